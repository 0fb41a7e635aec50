import { t } from "@lingui/core/macro";
import type { Card } from "../../../cards/card.js";
import { PRESETS, type Rules } from "../../../hangten/presets.js";
import type { Group } from "../../../hangten/score.js";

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
  const all: Example[] = [
    {
      kind: "pair",
      cards: ["QH", "QS"],
      across: aligned ? 1 : 2,
      text: aligned ? t`Two cards of the same rank, in one column` : t`Two cards of the same rank`,
    },
    {
      kind: "three",
      cards: ["8C", "8D", "8S"],
      across: 3,
      text: aligned ? t`Three cards of the same rank, side by side` : t`Three cards of the same rank`,
    },
    {
      kind: "run",
      cards: ["3H", "4H", "5H"],
      across: 3,
      text: aligned
        ? t`A run: three cards of one suit, side by side and in order (the ace is low)`
        : t`A run: three cards of one suit whose ranks follow each other (the ace is low)`,
    },
    {
      kind: "four",
      cards: ["6C", "6D", "6H", "6S"],
      across: aligned ? 2 : 4,
      text: aligned ? t`Four cards of the same rank, in a square` : t`Four cards of the same rank`,
    },
  ];
  return all.filter(({ cards }) => threes || cards.length !== 3);
}

/** A layout that has just been opened, as every preset allows. */
export const OPENING: readonly (Card | null)[] = ["4D", null, null, null, null, null, null, "JC", null, null];
