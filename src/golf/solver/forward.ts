import type { Direction } from "./direction.js";
import type { Front } from "./front.js";
import { holds } from "./surplus.js";
import { NONE, type Trail } from "./trail.js";

/**
 * Plays every run on one more card of the stock, which costs `takes` of margin.
 * Stops at a tableau that the front in lane `goal` has reached, and gives its node.
 */
export type StepForward = (front: Front, card: number, takes: number, goal: number) => number;

/** A closure, so that the compiler can treat the trail's arrays and the direction's tables as constants. */
export const forwardStepper =
  (trail: Trail, forwards: Direction): StepForward =>
  (front, card, takes, goal) => {
    const { live, lane, width } = front;
    const offset = (front.offset - takes) | 0;
    const first = trail.size;
    let kept = 0;
    // First the tableaux that were there before the draw, then each new node in turn.
    for (let i = 0 - width; first + i < trail.size; i++) {
      const drawn = i < 0;
      const node = drawn ? live[width + i] : first + i;
      const tableau = trail.tableau(node);
      if (trail.hasReached(tableau, goal)) return node;
      const margin = (offset + forwards.margin.of(tableau)) | 0;
      trail.extend(node, drawn ? card : trail.rank(node), margin, forwards, lane);
      // A run may stop after any card.
      live[kept] = node;
      kept += (+trail.reach(tableau, lane) | +drawn) & +holds(margin);
    }
    front.offset = offset;
    front.width = kept;
    return NONE;
  };
