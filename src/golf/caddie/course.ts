import { KING, rankOf } from "../../cards/card.js";
import { fits } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import type { Sight } from "./sight.js";

/** How many heights a column can have. */
export const HEIGHTS = COLUMN_HEIGHT + 1;

/** A tableau is its column heights, as a number in base six. Playing from a column takes away its stride. */
export const STRIDES = Array.from({ length: COLUMNS }, (_, column) => HEIGHTS ** column);
export const TABLEAUX = HEIGHTS ** COLUMNS;
export const CLEARED = 0;

export const heightOf = (tableau: number, column: number): number => ((tableau / STRIDES[column]) | 0) % HEIGHTS;

const LEFT_COLUMNS = 3;
const LEFT_ROWS = HEIGHTS ** LEFT_COLUMNS;
const RIGHT_ROWS = TABLEAUX / LEFT_ROWS;

export const leftRow = (tableau: number): number => tableau % LEFT_ROWS;
export const rightRow = (tableau: number): number => LEFT_ROWS + ((tableau / LEFT_ROWS) | 0);

/**
 * A table of sums over the columns, of `width` numbers that depend on a column and its height. A tableau's sums are
 * its `leftRow` plus its `rightRow`: two look-ups in place of seven.
 */
export function tabulate(width: number, terms: (column: number, height: number) => ArrayLike<number>): Float64Array {
  const table = new Float64Array((LEFT_ROWS + RIGHT_ROWS) * width);
  for (let column = 0; column < COLUMNS; column++) {
    const left = column < LEFT_COLUMNS;
    const first = left ? 0 : LEFT_ROWS * width;
    const size = STRIDES[left ? column : column - LEFT_COLUMNS] * width;
    // Height 0 comes last, since it overwrites the rows that the others are built on.
    for (let height = COLUMN_HEIGHT; height >= 0; height--) {
      const term = Float64Array.from(terms(column, height));
      for (let row = first; row < first + size; row += width) {
        for (let i = 0; i < width; i++) table[row + height * size + i] = table[row + i] + term[i];
      }
    }
  }
  return table;
}

const TOPS = KING + 1;

/** Everything that can follow from a sight, as small numbers that are quick to search. */
export class Course {
  /** The ranks in each column, the exposed card last. */
  readonly columns: readonly (readonly number[])[];
  /** The rank of each unseen card, in rising order. A stock is a set of these, one bit for each. */
  readonly unseen: readonly number[];
  readonly tableau: number;
  readonly stock: number;

  /** For each top card, the columns that can be played on it, one bit for each. */
  private readonly playable: Int32Array;
  /** The exposed ranks, four bits for each column. */
  private readonly exposed: Int32Array;
  /** The top cards with which `runEnds` has reached each tableau. */
  private readonly reached = new Uint16Array(TABLEAUX);

  constructor({ rules, columns, unseen }: Sight) {
    this.columns = columns.map((column) => column.map(rankOf));
    this.unseen = unseen.flatMap((copies, i) => Array<number>(copies).fill(i + 1));
    this.tableau = columns.reduce((sum, cards, column) => sum + cards.length * STRIDES[column], 0);
    this.stock = 2 ** this.unseen.length - 1;

    const rankAt = (column: number, height: number): number => this.columns[column][height - 1] ?? 0;
    this.exposed = new Int32Array(tabulate(1, (column, height) => [rankAt(column, height) << (4 * column)]));
    this.playable = new Int32Array(
      tabulate(TOPS, (column, height) => {
        const rank = rankAt(column, height);
        return Array.from({ length: TOPS }, (_, top) => (rank && fits(rules, top, rank) ? 1 << column : 0));
      }),
    );
  }

  /** The ranks of the cards in a stock, in rising order. */
  ranksIn(stock: number): number[] {
    return this.unseen.filter((_, card) => stock & (1 << card));
  }

  /** Each rank that can be drawn. Its last copy goes first, so that equal stocks are equal numbers. */
  draws(stock: number): Draw[] {
    const ranks = this.ranksIn(stock);
    const draws: Draw[] = [];
    for (let first = 0, next = 1; first < ranks.length; next++) {
      const rank = ranks[first];
      if (ranks[next] === rank) continue;
      const copies = next - first;
      draws.push({
        rank,
        chance: copies / ranks.length,
        rest: stock ^ (1 << (this.unseen.indexOf(rank) + copies - 1)),
      });
      first = next;
    }
    return draws;
  }

  /** Every tableau at which a run on a `top` card can stop. The first is `tableau` itself: playing nothing. */
  runEnds(tableau: number, top: number): number[] {
    const ends = [tableau];
    this.extend(tableau, top, ends);
    for (let i = 1; i < ends.length; i++) this.reached[ends[i]] = 0;
    return ends;
  }

  private extend(tableau: number, top: number, ends: number[]): void {
    const { playable, exposed, reached } = this;
    const left = leftRow(tableau);
    const right = rightRow(tableau);
    for (let columns = playable[left * TOPS + top] | playable[right * TOPS + top]; columns; columns &= columns - 1) {
      const column = 31 - Math.clz32(columns & -columns);
      const rank = ((exposed[left] | exposed[right]) >> (4 * column)) & 15;
      const next = tableau - STRIDES[column];
      if (reached[next] & (1 << rank)) continue;
      if (reached[next] === 0) ends.push(next);
      reached[next] |= 1 << rank;
      this.extend(next, rank, ends);
    }
  }
}

export interface Draw {
  readonly rank: number;
  readonly chance: number;
  /** The stock that is left. */
  readonly rest: number;
}
