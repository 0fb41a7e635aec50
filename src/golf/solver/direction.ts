import { ACE, KING } from "../../cards/card.js";
import { EMPTY, fits, type Rules } from "../presets.js";
import type { Game } from "./game.js";
import type { Watch } from "./surplus.js";
import { ColumnSum, STRIDES } from "./tableau.js";

// Here a set of columns, or a rank for each column, is one integer with four bits to a column.
const EACH_COLUMN = 0x1111111;
const NO_RANK = 15;

/** The columns whose four bits are not all zero. Only the lowest bit of each has a meaning. */
function nonZero(columns: number): number {
  const pairs = columns | (columns >> 2);
  return pairs | (pairs >> 1);
}

/** The tables for going through a game one way: forwards, playing cards, or backwards, putting them back. */
export class Direction {
  /** The rank of the card that each column would move next, or zero if it has none. */
  readonly cards = new ColumnSum();
  /** What a move in each column adds to the tableau's number. */
  readonly strides = new Int32Array(STRIDES.length);
  /** Which of a tableau's marks are this direction's. */
  readonly lane: number;
  /** What a tableau adds to the margin, and what moving a card of each rank then adds. */
  readonly margin = new ColumnSum();
  readonly gains = new Int32Array(KING + 1);
  /** For each rank, the two ranks that can be moved after it, repeated for every column. */
  private readonly followers = new Int32Array(2 * (KING + 1));
  private rules?: Rules;

  constructor(private readonly forwards: boolean) {
    this.strides.set(STRIDES.map((stride) => (forwards ? -stride : stride)));
    this.lane = forwards ? 0 : 1;
  }

  load({ rules, columns }: Game, { needs, takes }: Watch): void {
    const { forwards } = this;
    if (rules !== this.rules) this.loadRules(rules);
    this.cards.fill(columns, (ranks, height, column) => {
      if (height === (forwards ? 0 : ranks.length)) return 0;
      return ranks[forwards ? height - 1 : height] << (4 * column);
    });
    // Going backwards, the cards that count are those not yet put back.
    this.margin.fill(columns, (ranks, height) => {
      let sum = 0;
      for (let i = 0; i < ranks.length; i++) if (i < height === forwards) sum += takes[ranks[i]] - needs[ranks[i]];
      return sum;
    });
    // A card that is played needs nothing more, and one that is put back takes nothing more.
    for (let rank = ACE; rank <= KING; rank++) this.gains[rank] = forwards ? needs[rank] : 0 - takes[rank];
  }

  private loadRules(rules: Rules): void {
    this.rules = rules;
    this.followers.fill(NO_RANK * EACH_COLUMN);
    for (let last = ACE; last <= KING; last++) {
      for (let rank = ACE, i = 2 * last; rank <= KING; rank++) {
        if (this.forwards ? fits(rules, last, rank) : fits(rules, rank, last)) this.followers[i++] = rank * EACH_COLUMN;
      }
    }
  }

  /** The columns whose card can be moved after one of rank `last`: all seven are compared at once. */
  movable(cards: number, last: number): number {
    if (last === EMPTY) return nonZero(cards) & EACH_COLUMN;
    const { followers } = this;
    return ~(nonZero(cards ^ followers[2 * last]) & nonZero(cards ^ followers[2 * last + 1])) & EACH_COLUMN;
  }
}
