import { columnOf } from "../layout.js";
import { first } from "./bits.js";
import type { Hand } from "./hand.js";

/** The place of a loose card, or -1. */
function find({ cards, places, loose }: Hand, card: number): number {
  for (let rest = places[card >> 2] & loose; rest; rest &= rest - 1) {
    if (cards[first(rest)] === card) return first(rest);
  }
  return -1;
}

/** The places of two loose cards that this card would make a run with, or 0. */
export function runWith(hand: Hand, card: number): number {
  if (!hand.shapes.runs) return 0;
  // The lowest rank of each three in a row that has this card in it.
  const ranks = hand.looseRanks | (1 << (card >> 2));
  const starts = ranks & (ranks >> 1) & (ranks >> 2) & ((7 << (card >> 2)) >> 2);
  for (let rest = starts; rest; rest &= rest - 1) {
    const low = 4 * first(rest) + (card & 3);
    const a = find(hand, card === low ? low + 4 : low);
    const b = a < 0 ? -1 : find(hand, card === low + 8 ? low + 4 : low + 8);
    if (b >= 0) return (1 << a) | (1 << b);
  }
  return 0;
}

/** Would the card, put here, lie side by side and in order with the two cards of `run`? */
export function inLine({ cards }: Hand, run: number, card: number, place: number): boolean {
  const line = run | (1 << place);
  const left = first(line);
  if (line !== 7 << left || columnOf(left + 1) > 2) return false;
  const middle = place === left + 1 ? card : cards[left + 1];
  return 3 * middle === card + cards[first(run)] + cards[first(run & (run - 1))];
}
