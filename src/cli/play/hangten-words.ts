import { formatCard } from "../../cards/card.js";
import type { Advice } from "../../hangten/bots/index.js";
import { COMPUTER_NAMES } from "../../hangten/bots/names.js";
import { openingRule } from "../../hangten/layout.js";
import { type Move, type Seat, splitMove } from "../../hangten/move.js";
import { PRESETS, type Rules } from "../../hangten/presets.js";
import type { View } from "../../hangten/view.js";

/** The player's seat. So an opponent's seat is also the number that takes from their pile. */
export const YOU: Seat = 0;

export const NAMES: readonly string[] = ["You", ...COMPUTER_NAMES];

function sourceName(source: Move): string {
  const [verb, seat] = splitMove(source);
  if (verb !== "take") return `the ${verb}`;
  return seat === YOU ? "your pile" : `${NAMES[seat]}'s pile`;
}

/** A sentence on the latest move, if it ended a turn. */
export function describeMove({ last, turns, phase }: View): string[] {
  const turn = last && phase !== "place" && turns[last.seat];
  if (!turn) return [];
  const took = `${NAMES[last.seat]} took ${formatCard(turn.taken)} from ${sourceName(turn.source)}`;
  return [turn.place ? `${took}, and swapped out ${formatCard(turn.discarded)}.` : `${took}, and discarded it.`];
}

export function showAdvice({ move, reason }: Advice): string {
  const [verb, a, b] = splitMove(move);
  const actions: Partial<Record<string, string>> = {
    reveal: `turn up ${a} and ${b}`,
    swap: `swap it into place ${a}`,
    discard: "discard it",
  };
  return `Coach: ${actions[verb] ?? `take from ${sourceName(move)}`}. ${reason}`;
}

export function hangTenHelp(rules: Rules): string {
  const { aligned, threes, freeSevens } = PRESETS[rules];
  return [
    [
      `The lowest total wins. First turn up two cards that ${openingRule(rules)}.`,
      "On each turn take a card from the deck, the centre or an opponent's pile.",
      "Then swap it for any card of yours, face up or down, or discard it.",
      "Once someone has all ten face up, everyone else has one more turn.",
    ],
    [
      `An ace is 1, and a jack, queen or king is 10.${freeSevens ? " A seven is 0." : ""}`,
      threes ? "A pair, three of a rank, or a run of three in one suit scores 0." : "A pair scores 0.",
      "Four of a rank score −10.",
      aligned ? "A pair must fill a column, and four must fill two neighbouring columns." : "They may lie anywhere.",
      aligned && threes ? "Three must lie side by side, and a run in order." : [],
      "A * marks each card in a group.",
    ],
    ["Type your answer, then Enter. h asks the coach, and q quits."],
  ]
    .map((sentences) => sentences.flat().join(" "))
    .join("\n\n");
}
