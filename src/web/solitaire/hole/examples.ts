import type { Card } from "../../../cards/card.js";

/** A run that every preset allows. */
export const RUN: readonly Card[] = ["7H", "8S", "9D", "8C", "7S"];

/** Where the presets differ: a foundation, then a card that may or may not go on it. */
export const CORNERS: readonly (readonly [Card, Card])[] = [
  ["KS", "QH"],
  ["KD", "AC"],
  ["AH", "KC"],
];
