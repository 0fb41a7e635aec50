// What a seat can see of the cards that it might get.
import { type Card, DECK } from "../../cards/card.js";
import { PACK } from "../hole.js";
import type { Source } from "../move.js";
import type { BotView } from "../view.js";

/** A face-up card that a seat may take. */
export interface Shown {
  readonly card: Card;
  readonly source: Source;
  /** The seat whose pile it tops. The centre counts as a seat after the last. */
  readonly pile: number;
}

export function shownCards({ seat, piles, centre }: BotView): Shown[] {
  const tops = piles.flatMap((cards, pile): Shown[] =>
    pile === seat || cards.length === 0 ? [] : [{ card: cards[cards.length - 1], source: `take ${pile}`, pile }],
  );
  return centre ? [...tops, { card: centre, source: "centre", pile: piles.length }] : tops;
}

/** The cards that are in the deck or face down, in the order of `DECK`. */
export function unseenCards({ layouts, piles, centre, held }: BotView): Card[] {
  const left = new Map(DECK.map((card) => [card, PACK.length / DECK.length]));
  for (const cards of [...layouts, ...piles, [centre, held]]) {
    for (const card of cards) if (card) left.set(card, (left.get(card) ?? 0) - 1);
  }
  const unseen: Card[] = [];
  for (const [card, copies] of left) for (let copy = 0; copy < copies; copy++) unseen.push(card);
  return unseen;
}
