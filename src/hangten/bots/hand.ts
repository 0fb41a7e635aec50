import { type Card, DECK, RANKS } from "../../cards/card.js";
import { columnOf, LAYOUT_SIZE, type Layout, PLACES } from "../layout.js";
import type { Rules } from "../presets.js";
import { score } from "../score.js";
import { first, type Shapes, shapesOf, size, without } from "./shapes.js";

/** In the playouts a card is its index in `DECK`: its rank is `code >> 2`, and its suit `code & 3`. */
export const codeOf = (card: Card): number => DECK.indexOf(card);

/** A layout that can be changed and scored in a few operations. Once made, a run is set aside for good. */
export class Hand {
  readonly shapes: Shapes;
  /** By place, for the cards that are face up. */
  readonly cards = PLACES.map(() => 0);
  /** By rank. */
  readonly places = RANKS.map(() => 0);
  /** Sets of places: face down, in no group, and free to be given up. */
  down = 0;
  loose = 0;
  spare = 0;
  /** Sets of ranks: with a card in no group, and one card short of a four. */
  looseRanks = 0;
  nearFours = 0;
  downCount = 0;
  looseCount = 0;
  loosePoints = 0;
  /** What the groups score. */
  bonus = 0;

  constructor(shapes: Shapes) {
    this.shapes = shapes;
  }

  static of(layout: Layout, rules: Rules): Hand {
    const hand = new Hand(shapesOf(rules));
    const inRuns = score(layout, rules).groups.flatMap(({ kind, places }) => (kind === "run" ? places : []));
    for (const [place, card] of layout.entries()) {
      if (!card) hand.down |= 1 << place;
      else if (!inRuns.includes(place + 1)) hand.add(place, codeOf(card));
    }
    hand.downCount = size(hand.down);
    return hand;
  }

  copy(other: Hand): void {
    for (let place = 0; place < LAYOUT_SIZE; place++) this.cards[place] = other.cards[place];
    for (let rank = 0; rank < RANKS.length; rank++) this.places[rank] = other.places[rank];
    this.down = other.down;
    this.loose = other.loose;
    this.spare = other.spare;
    this.looseRanks = other.looseRanks;
    this.nearFours = other.nearFours;
    this.downCount = other.downCount;
    this.looseCount = other.looseCount;
    this.loosePoints = other.loosePoints;
    this.bonus = other.bonus;
  }

  /** Of the face-up cards. */
  get score(): number {
    return this.loosePoints + this.bonus;
  }

  /** Puts a card in a place. `run` is the two other places of a run that it makes there, if it does. */
  swap(place: number, card: number, run: number): void {
    if (this.down & (1 << place)) {
      this.down = without(this.down, place);
      this.downCount--;
    } else this.remove(place);
    if (run === 0) this.add(place, card);
    for (let rest = run; rest; rest &= rest - 1) this.remove(first(rest));
  }

  private add(place: number, card: number): void {
    this.cards[place] = card;
    this.reshape(card >> 2, this.places[card >> 2] | (1 << place));
  }

  private remove(place: number): void {
    const rank = this.cards[place] >> 2;
    this.reshape(rank, without(this.places[rank], place));
  }

  private reshape(rank: number, places: number): void {
    const { all, points } = this.shapes;
    const before = all[this.places[rank]];
    const after = all[places];
    this.places[rank] = places;
    this.loose ^= before.loose ^ after.loose;
    this.spare ^= before.spare ^ after.spare;
    this.looseRanks = without(this.looseRanks, rank) | (after.loose ? 1 << rank : 0);
    this.nearFours = without(this.nearFours, rank) | (after.prospect === "nearFour" ? 1 << rank : 0);
    this.looseCount += after.looseCount - before.looseCount;
    this.loosePoints += Math.imul(points[rank], after.looseCount - before.looseCount);
    this.bonus += after.bonus - before.bonus;
  }
}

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
