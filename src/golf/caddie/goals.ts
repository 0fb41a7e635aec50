import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import type { Course } from "./course.js";
import { drawsToClear } from "./distance.js";

/** What a search plays for. */
export interface Goal {
  /** What a finished hole pays, from the cards left in the columns and in the stock. It is never below 0. */
  readonly payoff: (cards: number, stock: number) => number;
  /** A guess at how good a tableau is, in draws: the lower the better. At Infinity it is sure to pay nothing. */
  readonly distance: (tableau: number) => number;
  /** How much hangs on a tableau at this distance, with this many cards in the stock: 0 to 1. */
  readonly promise: (distance: number, stock: number) => number;
  /**
   * How much nearer than its distance a stop is taken to be when the search leaves it out. It makes up for the choices
   * that the search never sees, and is set so that estimates are as often high as low.
   */
  readonly optimism: number;
}

/** The mean payoff is the chance to win. */
export const winning = (course: Course): Goal => ({
  payoff: (cards) => (cards === 0 ? 1 : 0),
  distance: drawsToClear(course),
  // Even odds when the stock is about as long as the distance.
  promise: (distance, stock) => 1 / (1 + (distance / (0.9 * stock + 1)) ** 5),
  optimism: 0.7,
});

/** A draw clears about this many cards. */
const CARDS_A_DRAW = 2;

/** The mean payoff rises as the expected score falls. */
export const scoring = (course: Course): Goal => ({
  payoff: (cards, stock) => COLUMNS * COLUMN_HEIGHT - (cards || -stock),
  distance: (tableau) => course.cards.of(tableau) / CARDS_A_DRAW,
  promise: () => 1,
  optimism: 0,
});
