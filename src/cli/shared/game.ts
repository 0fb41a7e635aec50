// The options of the commands that every game for several players has.
import { Option } from "commander";
import { unwrap } from "../../cards/result.js";
import { oneOf, quote } from "../../cards/words.js";
import type { AnyGame, AnyRules } from "../../games.js";
import { presetOf } from "../../match/game.js";
import { fail, numberOption } from "./options.js";

function readRules(game: AnyGame, text: string): AnyRules {
  let value: unknown = text;
  try {
    if (text.trimStart().startsWith("{")) value = JSON.parse(text);
  } catch {
    fail(`--rules ${quote(text)} is not JSON. Put it in single quotes, and its names in double quotes.`);
  }
  return unwrap(game.parseRules(value));
}

export function gameRulesOption(game: AnyGame): Option {
  const usual = presetOf(game.defaultRules);
  const json = usual === game.defaultRules ? "" : `; or JSON, such as '{"preset":"${usual}","jokers":-2}'`;
  return new Option("--rules <rules>", oneOf(Object.keys(game.presets)) + json)
    .argParser((text) => readRules(game, text))
    .default(game.defaultRules, usual);
}

export const holesOption = ({ holes }: AnyGame): Option =>
  numberOption("--holes <number>", "the length of a match", 1, holes.max).default(holes.usual);

export const presetName = (game: AnyGame, rules: AnyRules): string => game.presets[presetOf(rules)].name;
