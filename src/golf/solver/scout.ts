import type { Direction } from "./direction.js";
import type { StepForward } from "./forward.js";
import { Front } from "./front.js";
import { ColumnSum, type Ranks } from "./tableau.js";
import { NONE, type Trail } from "./trail.js";

/** A scout prefers short columns, and even ones, which leave it more cards to choose from. */
const BURDEN_OF_HEIGHT = [0, 1, 4, 10, 20, 35];
const SCOUT_LANE = 2;

export interface Scout {
  load(columns: Ranks): void;
  /** Takes the `width` most promising tableaux across `gap`, and gives a node that `goal` has reached, if it finds one. */
  send(from: Front, gap: readonly number[], takes: readonly number[], goal: Front, width: number): number;
}

/** A narrow copy of the forward front. It finds most of the lines that exist cheaply, but its failure proves nothing. */
export function createScout(trail: Trail, forwards: Direction, step: StepForward): Scout {
  const scout = new Front(trail, forwards, SCOUT_LANE);
  const { live } = scout;
  const burden = new ColumnSum();
  const counts = new Int32Array(256);

  function narrow(width: number): void {
    if (scout.width <= width) return;
    counts.fill(0);
    for (let i = 0; i < scout.width; i++) counts[burden.of(trail.tableau(live[i]))]++;
    let limit = 0;
    let ties = width;
    while (counts[limit] < ties) ties -= counts[limit++];
    for (let i = 0, kept = 0; kept < width; i++) {
      const own = burden.of(trail.tableau(live[i]));
      live[kept] = live[i];
      kept += +(own < limit) | +(own === limit && ties-- > 0);
    }
    scout.width = width;
  }

  return {
    load: (columns) => burden.fill(columns, (_, height) => BURDEN_OF_HEIGHT[height]),

    send(from, gap, takes, goal, width) {
      const { size } = trail;
      live.set(from.live.subarray(0, from.width));
      scout.width = from.width;
      scout.offset = from.offset;
      for (const card of gap) {
        narrow(width);
        const node = step(scout, card, takes[card], goal.lane);
        if (node !== NONE) return node;
      }
      for (let i = 0; i < from.width; i++) trail.unmark(from.live[i], SCOUT_LANE);
      while (trail.size > size) trail.unmark(--trail.size, SCOUT_LANE);
      return NONE;
    },
  };
}
