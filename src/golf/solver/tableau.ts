import { rankOf } from "../../cards/card.js";
import type { Rules } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS, type Position, topRank } from "../rules.js";

// Cards leave a column only from its end, so within one game a tableau is just its seven heights. They are written as
// one number, three base-6 digits to a byte. Playing a card is then a subtraction, and a tableau indexes an array.
//
//     | 18   16 | 15                    8 | 7                     0 |
//     |   h7    |   36·h6 + 6·h5 + h4     |   36·h3 + 6·h2 + h1     |

const HEIGHTS = COLUMN_HEIGHT + 1;
const GROUP = 3;

/** What one card in each column adds to a tableau's number. */
export const STRIDES = Array.from(
  { length: COLUMNS },
  (_, column) => (HEIGHTS ** (column % GROUP)) << (8 * Math.floor(column / GROUP)),
);

/** Every tableau's number is below this. */
export const TABLEAUX = HEIGHTS * STRIDES[COLUMNS - 1];

/** Columns as the solver sees them: suits never matter in Golf. */
export type Ranks = readonly (readonly number[])[];

/** A position as the solver sees it. A run is the cards played on one card of the stock. */
export interface Game {
  readonly rules: Rules;
  readonly columns: Ranks;
  /** The card under each run: the foundation's top card, then those to be drawn. */
  readonly stock: readonly number[];
}

export const gameOf = (position: Position): Game => ({
  rules: position.rules,
  columns: position.columns.map((column) => column.map(rankOf)),
  stock: [topRank(position), ...position.stock.map(rankOf)],
});

export const tableauOf = (columns: Ranks): number =>
  columns.reduce((tableau, ranks, column) => tableau + ranks.length * STRIDES[column], 0);

/** Calls `visit` with each tableau that has just `cards` of the cards in `columns`. */
export function forEachTableau(columns: Ranks, cards: number, visit: (tableau: number) => void): void {
  // `room` is how many cards the columns from this one on have.
  const choose = (column: number, tableau: number, left: number, room: number): void => {
    const { length } = columns[column];
    for (let height = Math.max(0, left + length - room); height <= Math.min(left, length); height++) {
      const next = tableau + height * STRIDES[column];
      if (height === left) visit(next);
      else choose(column + 1, next, left - height, room - length);
    }
  };
  choose(
    0,
    0,
    cards,
    columns.reduce((sum, { length }) => sum + length, 0),
  );
}

/** Any sum over a tableau's columns, in three look-ups: one for each byte of its number. */
export class ColumnSum {
  readonly sums = new Int32Array(2 * 256 + HEIGHTS);

  /** `term` is what a column adds when it has been played down to `height` cards. */
  fill(columns: Ranks, term: (ranks: readonly number[], height: number, column: number) => number): void {
    const { sums } = this;
    for (let column = 0, known = 1; column < COLUMNS; column++, known *= HEIGHTS) {
      const start = 256 * Math.floor(column / GROUP);
      if (column % GROUP === 0) {
        known = 1;
        sums[start] = 0;
      }
      // From the top down, so that the sums of the earlier columns are overwritten last.
      for (let height = columns[column].length; height >= 0; height--) {
        const value = term(columns[column], height, column);
        for (let i = start; i < start + known; i++) sums[i + height * known] = sums[i] + value;
      }
    }
  }

  of(tableau: number): number {
    const { sums } = this;
    return (sums[tableau & 255] + sums[256 + ((tableau >> 8) & 255)] + sums[512 + (tableau >> 16)]) | 0;
  }
}
