import type { Command } from "commander";
import { type Card, parseCard } from "../cards/card.js";
import { accept, all, type Result, refuse, unwrap } from "../cards/result.js";
import { sum } from "../cards/statistics.js";
import { asText, formatScore } from "../cards/words.js";
import { LAYOUT_SIZE, PLACES, ROW } from "../hangten/layout.js";
import * as presets from "../hangten/presets.js";
import { points, score } from "../hangten/score.js";
import { showCard } from "./shared/cards.js";
import { answerLines } from "./shared/lines.js";
import { fail, jsonlOption, jsonOption, rulesOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";

interface Options {
  readonly rules: presets.Rules;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export function addScore(hangten: Command): void {
  hangten
    .command("score")
    .description("score a layout, and show its groups")
    .argument("[cards...]", "ten cards, top row first, such as 3H 4H 5H QS 7C 9D 2S KC QD AH")
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(jsonOption())
    .addOption(jsonlOption())
    .action(async (words: string[], { rules, json, jsonl }: Options) => {
      if (jsonl) {
        if (words.length > 0) fail("--jsonl reads layouts from standard input, so give no cards with it.");
        return answerLines((line) => {
          const layout = parseLayout(line);
          return layout.ok ? accept(score(layout.value, rules)) : layout;
        });
      }
      // People quote a whole layout, put commas between its cards, and a slash between its rows.
      const layout = unwrap(parseLayout(words.flatMap((word) => word.match(/[^\s,/]+/g) ?? [])));
      await (json ? printJson(score(layout, rules)) : print(showScoring(layout, rules)));
    });
}

function parseLayout(cards: unknown): Result<Card[]> {
  if (!Array.isArray(cards)) return refuse("bad-layout", "A layout is an array of ten cards.");
  if (cards.length !== LAYOUT_SIZE) return refuse("bad-layout", `A layout has ten cards, not ${cards.length}.`);
  return all(cards.map((card) => parseCard(asText(card))));
}

function showScoring(layout: readonly Card[], rules: presets.Rules): string {
  const scoring = score(layout, rules);
  const show = (places: readonly number[]): string => places.map((place) => showCard(layout[place - 1])).join(" ");
  const line = (name: string, amount: number, places: readonly number[] = []): string =>
    `${name.padEnd(6)}${formatScore(amount).padStart(3)}  ${show(places)}`.trimEnd();
  const alone = PLACES.filter((place) => !scoring.groups.some((group) => group.places.includes(place)));
  const loose = sum(alone.map((place) => points(layout[place - 1], rules)));
  return [
    show(PLACES.slice(0, ROW)),
    show(PLACES.slice(ROW)),
    "",
    ...scoring.groups.map((group) => line(group.kind, group.score, group.places)),
    ...(alone.length > 0 ? [line("alone", loose, alone)] : []),
    line("Score", scoring.score),
  ].join("\n");
}
