import type { Goal } from "../review.js";
import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import { distances } from "./distance.js";
import type { Runs } from "./runs.js";
import { TUNING, type Tuning } from "./tuning.js";

/** A goal as the search sees it: a payoff whose mean is to be as high as can be. */
export interface Objective {
  readonly tuning: Tuning;
  /** What a finished hole pays, from the cards left in the columns and in the stock. It is never below 0. */
  readonly payoff: (cards: number, stock: number) => number;
  /** A mean payoff as people know it: the chance to win, or the expected score. */
  readonly figure: (payoff: number) => number;
  /** A guess at how good a tableau is, in draws: the lower the better. At Infinity it is sure to pay nothing. */
  readonly distance: (tableau: number) => number;
  /** How much hangs on a tableau at this distance, with this many cards in the stock: 0 to 1. */
  readonly weight: (distance: number, stock: number) => number;
  /** The payoff that is lost with each draw of distance beyond the farthest stop that is searched. */
  readonly slope: number;
}

const WORST_SCORE = COLUMNS * COLUMN_HEIGHT;

export const OBJECTIVES: Readonly<Record<Goal, (runs: Runs) => Objective>> = {
  win: (runs) => ({
    tuning: TUNING.win,
    payoff: (cards) => (cards === 0 ? 1 : 0),
    figure: (payoff) => payoff,
    distance: distances(runs, TUNING.win),
    weight: (distance, stock) => 1 / (1 + (distance / (TUNING.win.evenOdds * stock + 1)) ** TUNING.win.steepness),
    slope: Infinity,
  }),
  score: (runs) => ({
    tuning: TUNING.score,
    payoff: (cards, stock) => WORST_SCORE - (cards || -stock),
    figure: (payoff) => WORST_SCORE - payoff,
    distance: distances(runs, TUNING.score),
    weight: () => 1,
    slope: TUNING.score.strokesPerDraw,
  }),
};
