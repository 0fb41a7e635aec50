import { sum } from "../../cards/statistics.js";
import type { Move } from "../rules.js";
import type { Sight } from "./sight.js";

/** One move of a hole, as the caddie judges it. Odds are chances to win, from 0 to 1. */
export interface ReviewStep {
  /** What the player saw before the move. */
  readonly sight: Sight;
  readonly move: Move;
  /** The odds before the move. */
  readonly before: number;
  /** The odds after the choice. For a draw, that is before the card is seen. */
  readonly after: number;
  /** What the choice gave away: `before` less `after`, and never below 0. */
  readonly loss: number;
  /** The odds are exact, not estimates. */
  readonly exact: boolean;
  /** The loss is larger than the estimate's own error. */
  readonly marked: boolean;
  /** What the caddie would have done. `run` is every play before the next draw, and is empty for a draw. */
  readonly best: { readonly move: Move; readonly run: string; readonly reason: string };
}

/** Where a result came from: `start + choices + luck` is `end`. */
export interface ReviewTotals {
  /** The odds before the first move. */
  readonly start: number;
  /** What the player's choices gave away: 0 or less. */
  readonly choices: number;
  readonly luck: number;
  readonly end: number;
}

/**
 * How far the odds moved after each choice: the luck of a draw. After a play it is at most the caddie's second
 * thoughts, which count as luck too, since they are not the player's doing.
 *
 * `end` is 1 for a hole that was won and 0 for one that was lost. Leave it out while steps are still to come.
 */
export const luckOf = (steps: readonly ReviewStep[], end?: number): number[] =>
  steps.map(({ after }, i) => (steps[i + 1]?.before ?? end ?? after) - after);

/** Totals the steps of a hole. `end` is as for `luckOf`. */
export function reviewTotals(steps: readonly ReviewStep[], end?: number): ReviewTotals {
  return {
    start: steps[0]?.before ?? end ?? 0,
    choices: sum(steps.map(({ loss }) => -loss)),
    luck: sum(luckOf(steps, end)),
    end: end ?? steps.at(-1)?.after ?? 0,
  };
}
