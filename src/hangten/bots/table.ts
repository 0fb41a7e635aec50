import type { Card } from "../../cards/card.js";
import type { Seat } from "../move.js";
import type { BotView } from "../view.js";
import { codeOf, Hand } from "./hand.js";

/** A pile from its top down. It is never changed, so playouts can share it. */
export interface Pile {
  readonly card: number;
  readonly under: Pile | null;
}

/** Stands on a pile for a face-down card that has just been swapped out: each playout has its own. */
export const UNSEEN = -1;

/** A view, as the playouts need it. */
export interface Table {
  readonly hands: readonly Hand[];
  /** Each seat's pile, and then the centre card as a pile that is nobody's. */
  readonly piles: readonly (Pile | null)[];
  readonly turn: Seat;
  /** The seat to move has chosen the deck. */
  readonly drawing: boolean;
}

const pileOf = (cards: readonly Card[]): Pile | null =>
  cards.reduce<Pile | null>((under, card) => ({ card: codeOf(card), under }), null);

export const tableOf = ({ rules, seat, layouts, piles, centre }: BotView): Table => ({
  hands: layouts.map((layout) => Hand.of(layout, rules)),
  piles: [...piles, centre ? [centre] : []].map(pileOf),
  turn: seat,
  drawing: false,
});
