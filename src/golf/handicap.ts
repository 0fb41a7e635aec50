import { sum } from "../cards/statistics.js";
import { ROUND_HOLES } from "./round.js";

/** A handicap is first given after this many holes, and is taken over the latest of these many. */
export const MIN_HOLES = 3;
export const HANDICAP_HOLES = 3 * ROUND_HOLES;

export interface Handicap {
  /** What the player's choices cost over nine holes, to a tenth of a stroke. */
  readonly strokes: number;
  /** How many holes it is taken over. */
  readonly holes: number;
  /** How it has changed in the last nine holes: below 0 is better. It is `null` if there was none then. */
  readonly trend: number | null;
}

function tenths(costs: readonly number[]): number | null {
  const recent = costs.slice(-HANDICAP_HOLES);
  return recent.length < MIN_HOLES ? null : Math.round((10 * ROUND_HOLES * sum(recent)) / recent.length);
}

/** From the `costOf` each unassisted hole, oldest first. It is `null` until there are enough. */
export function handicap(costs: readonly number[]): Handicap | null {
  const [now, then] = [costs, costs.slice(0, -ROUND_HOLES)].map(tenths);
  if (now === null) return null;
  const holes = Math.min(costs.length, HANDICAP_HOLES);
  return { strokes: now / 10, holes, trend: then === null ? null : (now - then) / 10 };
}
