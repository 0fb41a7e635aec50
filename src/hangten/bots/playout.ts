import { type Card, DECK } from "../../cards/card.js";
import { below, type Random } from "../../cards/random.js";
import { MAX_SEATS, type Seat } from "../../match/seats.js";
import { PACK } from "../hole.js";
import { LAYOUT_SIZE } from "../layout.js";
import type { BotView } from "../view.js";
import { DISCARD, Evaluator, NO_PILE, type Pile } from "./evaluator.js";
import { codeOf, Hand } from "./hand.js";
import type { PriceTable } from "./policies.js";
import { first, has } from "./shapes.js";

/** Stands on a pile for a face-down card that has just been swapped out: each playout has its own. */
export const UNSEEN = -1;

/** A view, as the playouts need it. */
export interface Position {
  readonly hands: readonly Hand[];
  /** Each seat's pile, and then the centre card as a pile that is nobody's. */
  readonly piles: readonly (Pile | null)[];
  readonly turn: Seat;
  /** The seat to move has chosen the deck. */
  readonly drawing: boolean;
}

const pileOf = (cards: readonly Card[]): Pile | null =>
  cards.reduce<Pile | null>((under, card) => ({ card: codeOf(card), under }), null);

export const positionOf = ({ rules, seat, layouts, piles, centre }: BotView): Position => ({
  hands: layouts.map((layout) => Hand.of(layout, rules)),
  piles: [...piles, centre ? [centre] : []].map(pileOf),
  turn: seat,
  drawing: false,
});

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

/** A playout that runs longer is scored as it stands. */
const MAX_PLAYOUT_TURNS = 160;

/** With fewer cards than this in the deck, the piles will soon be shuffled into it. */
const LOW_DECK = 12;

/** A shuffle costs as much as a playout, so it is read from several starts. A prime step gives each seat new cards. */
const STARTS = 12;
const STEP = 13;

/** Random orders of the cards that a seat has not seen. The current one is `cards`, from `offset` on. */
export class Determinisations {
  readonly cards = new Uint8Array(STARTS * STEP + MAX_SEATS * LAYOUT_SIZE + MAX_PLAYOUT_TURNS);
  offset = STARTS * STEP;

  private readonly count: number;
  private readonly random: Random;

  constructor(view: BotView, random: Random) {
    const piles = view.deck < LOW_DECK ? view.piles.map((pile) => pile.slice(-1)) : view.piles;
    const cards = unseenCards({ ...view, piles }).map(codeOf);
    this.cards.set(cards);
    this.count = cards.length;
    this.random = random;
  }

  next(): void {
    this.offset += STEP;
    if (this.offset < STARTS * STEP) return;
    this.offset = 0;
    const { cards, count, random } = this;
    for (let i = count - 1; i > 0; i--) {
      const j = below(i + 1, random);
      const card = cards[i];
      cards[i] = cards[j];
      cards[j] = card;
    }
    for (let i = count; i < cards.length; i++) cards[i] = cards[i - count];
  }
}

/** Plays a hole to its end, again and again, from positions that follow from one. */
export class Playout {
  /** The work done so far. */
  turns = 0;

  private readonly hands: readonly Hand[];
  private readonly piles: (Pile | null)[];
  private readonly evaluator = new Evaluator();
  /** Where each seat's face-down cards start in a determinisation, and then where the deck does. */
  private readonly starts = [0];

  constructor({ hands, piles }: Position) {
    this.hands = hands.map((hand) => new Hand(hand.shapes));
    this.piles = [...piles];
    for (const [seat, hand] of hands.entries()) this.starts.push(this.starts[seat] + hand.downCount);
  }

  /**
   * Each seat's score. Each turn has a card of its own in the determinisation, drawn or not, and each seat turns up its
   * cards in a set order. So two moves that meet the same one meet the same luck.
   */
  play(position: Position, { cards, offset }: Determinisations, policies: readonly PriceTable[]): number[] {
    const { hands, piles, evaluator, starts } = this;
    const players = hands.length;
    for (let seat = 0; seat < players; seat++) hands[seat].copy(position.hands[seat]);
    for (let seat = 0; seat <= players; seat++) {
      const pile = position.piles[seat];
      const hidden = pile !== null && pile.card === UNSEEN;
      piles[seat] = hidden ? { card: cards[offset + starts[seat] + hands[seat].downCount], under: pile.under } : pile;
    }

    const deck = offset + starts[players] + (position.drawing ? 0 : 1);
    let seat = position.turn;
    let turn = 0;
    // Play ends when it comes round to a seat with no card face down: the first such is the one that went out.
    for (; hands[seat].downCount > 0 && turn < MAX_PLAYOUT_TURNS; turn++) {
      const hand = hands[seat];
      evaluator.prepare(hands, seat, policies[seat]);
      const source = turn === 0 && position.drawing ? NO_PILE : evaluator.choosePile(piles, seat);
      let card = cards[deck + turn];
      if (source === NO_PILE) evaluator.hold(card);
      else {
        const pile = piles[source] as Pile;
        card = pile.card;
        piles[source] = pile.under;
      }
      const { place } = evaluator;
      if (place !== DISCARD) {
        const old = has(hand.down, place) ? cards[offset + starts[seat] + hand.downCount - 1] : hand.cards[place];
        hand.swap(place, card, evaluator.run);
        card = old;
      }
      piles[seat] = { card, under: piles[seat] };
      seat = seat + 1 === players ? 0 : seat + 1;
    }
    this.turns += turn + 2;

    for (seat = 0; seat < players; seat++) {
      const hand = hands[seat];
      while (hand.down) hand.swap(first(hand.down), cards[offset + starts[seat] + hand.downCount - 1], 0);
    }
    return hands.map((hand) => hand.score);
  }
}
