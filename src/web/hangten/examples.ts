import type { Card } from "../../cards/card.js";
import { PRESETS, type Rules } from "../../hangten/presets.js";
import type { Group } from "../../hangten/score.js";

export interface Example {
  readonly kind: Group["kind"];
  /** Row by row, as they would lie in a layout. */
  readonly cards: readonly Card[];
  readonly across: number;
  readonly text: string;
}

/** The groups that a preset has. */
export function examples(rules: Rules): Example[] {
  const { aligned, threes } = PRESETS[rules];
  const lying = (where: string): string => (aligned ? `, ${where}` : "");
  const all: Example[] = [
    { kind: "pair", cards: ["QH", "QS"], across: aligned ? 1 : 2, text: `Two of a rank${lying("filling a column")}` },
    { kind: "three", cards: ["8C", "8D", "8S"], across: 3, text: `Three of a rank${lying("side by side in a row")}` },
    {
      kind: "run",
      cards: ["3H", "4H", "5H"],
      across: 3,
      text: `A run of three in one suit, with the ace low${lying("in order along a row")}`,
    },
    {
      kind: "four",
      cards: ["6C", "6D", "6H", "6S"],
      across: aligned ? 2 : 4,
      text: `Four of a rank${lying("filling two neighbouring columns")}`,
    },
  ];
  return all.filter(({ cards }) => threes || cards.length !== 3);
}

/** A layout that has just been opened, as every preset allows. */
export const OPENING: readonly (Card | null)[] = ["4D", null, null, null, null, null, null, "JC", null, null];
