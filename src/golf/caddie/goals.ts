import type { Rules } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS, MAX_STOCK } from "../rules.js";
import { countingBound } from "./bound.js";
import { CLEARED, type Course, leftRow, rightRow, tabulate } from "./course.js";

/** What a search plays for: a value from 0 to 1, the higher the better. */
export interface Goal {
  /**
   * A first guess at the value of stopping to draw, as a logit.
   * It is the true value if the hole is over, or if it is −Infinity.
   */
  readonly guess: (stock: number) => (tableau: number) => number;
  /** About how far a guess errs in comparing two stops, in logits. */
  readonly doubt: number;
}

export const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

function cardCounter(): (tableau: number) => number {
  const table = tabulate(1, (_, height) => [height]);
  return (tableau) => table[leftRow(tableau)] + table[rightRow(tableau)];
}

/** The value is the chance to win. */
export function winning(rules: Rules, course: Course): Goal {
  const bound = countingBound(rules, course);
  const cardsIn = cardCounter();
  return {
    doubt: 0.25,
    guess(stock) {
      const mayWin = bound(stock);
      const draws = course.ranksIn(stock).length;
      return (tableau) => {
        if (tableau === CLEARED) return Infinity;
        return draws > 0 && mayWin(tableau) ? 0.3 * (2 * draws - cardsIn(tableau)) : -Infinity;
      };
    },
  };
}

const WORST_SCORE = COLUMNS * COLUMN_HEIGHT;

/** Roughly the share of the cards left that outlasts a draw. */
const SURVIVAL = 0.9;

/** The value falls evenly as the expected score rises. */
export function scoring(course: Course): Goal {
  const cardsIn = cardCounter();
  return {
    doubt: 0.05,
    guess(stock) {
      const draws = course.ranksIn(stock).length;
      const share = SURVIVAL ** draws;
      return (tableau) => {
        const score = tableau === CLEARED ? -draws : cardsIn(tableau) * share;
        return Math.log((WORST_SCORE + 1 - score) / (score + MAX_STOCK + 1));
      };
    },
  };
}
