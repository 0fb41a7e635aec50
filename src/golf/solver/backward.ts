import { KING } from "../../cards/card.js";
import { EMPTY } from "../presets.js";
import type { Direction } from "./direction.js";
import type { Front } from "./front.js";
import { holds } from "./surplus.js";
import { MAX_NODES, NONE, type Trail } from "./trail.js";

export interface BackwardStepper {
  /** Forgets the runs that wait. */
  clear(): void;
  /** How many of the front's tableaux have had no runs put back yet. */
  fresh(): number;
  /**
   * Takes one more card of the stock, which `ranks` fit on, and which costs `takes` of margin.
   * Stops at a tableau that the front in lane `goal` has reached, and gives its node.
   */
  step(ranks: readonly number[], takes: number, goal: number): number;
}

/** Backwards, a run begins with any card, and then waits for a card of the stock that it can have been played on. */
export function backwardStepper(trail: Trail, backwards: Direction, front: Front): BackwardStepper {
  const { live, lane } = front;
  // The runs that wait, as a linked list of nodes for each rank.
  const waiting = new Int32Array(KING + 1);
  const links = new Int32Array(MAX_NODES);
  let tried = 0;

  function putBackRuns(): void {
    const { width, offset } = front;
    const first = trail.size;
    // First the fresh tableaux, then each new node in turn.
    for (let i = tried - width; first + i < trail.size; i++) {
      const node = i < 0 ? live[width + i] : first + i;
      const rank = i < 0 ? EMPTY : trail.rank(node);
      trail.extend(node, rank, (offset + backwards.margin.of(trail.tableau(node))) | 0, backwards, lane);
      links[node] = waiting[rank];
      waiting[rank] = node;
    }
    tried = width;
  }

  function step(ranks: readonly number[], takes: number, goal: number): number {
    putBackRuns();
    const offset = (front.offset - takes) | 0;
    let { width } = front;
    for (const rank of ranks) {
      for (let node = waiting[rank]; node !== NONE; node = links[node]) {
        const tableau = trail.tableau(node);
        if (trail.hasReached(tableau, goal)) return node;
        live[width] = node;
        width += +trail.reach(tableau, lane) & +holds(offset + backwards.margin.of(tableau));
      }
      waiting[rank] = NONE;
    }
    front.offset = offset;
    front.width = width;
    return NONE;
  }

  function clear(): void {
    waiting.fill(NONE);
    tried = 0;
  }

  return { clear, fresh: () => front.width - tried, step };
}
