import type { Command } from "commander";
import type { AnyCard } from "../cards/card.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import { sum } from "../cards/statistics.js";
import { formatScore } from "../cards/words.js";
import type { AnyGame, AnyRules } from "../games.js";
import { parseLayout } from "../match/input.js";
import { placesOf } from "../match/move.js";
import { inRows, showCard } from "./shared/cards.js";
import { gameRulesOption } from "./shared/game.js";
import { answerLines } from "./shared/lines.js";
import { fail, jsonlOption, jsonOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";

interface Options {
  readonly rules: AnyRules;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export function addScore(parent: Command, game: AnyGame): void {
  parent
    .command("score")
    .description("score a layout, and show its groups")
    .argument("[cards...]", "the layout's cards, row by row, such as 3H QS 10D")
    .addOption(gameRulesOption(game))
    .addOption(jsonOption())
    .addOption(jsonlOption())
    .action(async (words: string[], { rules, json, jsonl }: Options, command: Command) => {
      if (jsonl) {
        if (words.length > 0) fail("--jsonl reads layouts from standard input, so give no cards with it.");
        const chosen = command.getOptionValueSource("rules") === "default" ? undefined : rules;
        return answerLines((line) => scoreLine(game, chosen, line));
      }
      // People quote a whole layout, put commas between its cards, and a slash between its rows.
      const cards = words.flatMap((word) => word.match(/[^\s,/]+/g) ?? []);
      const layout = unwrap(parseCards(game, rules, cards));
      await (json ? printJson(game.score(layout, rules)) : print(showScoring(game, rules, layout)));
    });
}

function parseCards(game: AnyGame, rules: AnyRules, cards: unknown): Result<readonly AnyCard[]> {
  const layout = parseLayout(game, rules, cards);
  if (!layout.ok) return layout;
  return layout.value.every((card) => card !== null)
    ? accept(layout.value)
    : refuse("unknown-card", "null is not a card. A layout is scored with every card face up.");
}

/** A line is an array of cards, or `{rules, layout}`. */
function scoreLine(game: AnyGame, chosen: AnyRules | undefined, line: unknown): Result<unknown> {
  const own = (Array.isArray(line) ? { layout: line } : (line ?? {})) as { rules?: unknown; layout?: unknown };
  const rules = game.parseRules(chosen ?? own.rules ?? game.defaultRules);
  if (!rules.ok) return rules;
  const layout = parseCards(game, rules.value, own.layout);
  return layout.ok ? accept(game.score(layout.value, rules.value)) : layout;
}

function showScoring(game: AnyGame, rules: AnyRules, layout: readonly AnyCard[]): string {
  const { score, groups } = game.score(layout, rules);
  const line = (name: string, amount: number, places: readonly number[] = []): string =>
    `${name.padEnd(6)}${formatScore(amount).padStart(4)}  ${places.map((place) => showCard(layout[place - 1])).join(" ")}`.trimEnd();
  const alone = placesOf(layout.length).filter((place) => !groups.some((group) => group.places.includes(place)));
  return [
    ...inRows(layout.map(showCard), game.grid(rules).columns),
    "",
    ...groups.map((group) => line(group.kind, group.score, group.places)),
    ...(alone.length > 0 ? [line("alone", score - sum(groups.map((group) => group.score)), alone)] : []),
    line("Score", score),
  ].join("\n");
}
