import { DRAW, type Move, type Position } from "../rules.js";
import { reviewMove } from "./index.js";
import type { ReviewStep } from "./review.js";
import { sightOf } from "./sight.js";
import { formatAdvice } from "./words.js";

/** Judges one move of a hole by the chance to win. `earlier` is the hole's steps so far. */
export function reviewStep(position: Position, move: Move, earlier: readonly ReviewStep[] = []): ReviewStep {
  const sight = sightOf(position);
  const run = earlier.slice(earlier.findLastIndex((step) => step.move === DRAW) + 1);
  const { foundation, columns } = run[0]?.sight ?? sight;
  const moves = run.map((step) => step.move).join("") + move;
  const { before, after, best, marked } = reviewMove({ ...position, foundation, columns }, moves).win;
  const advice = { move: (best[0] ?? DRAW) as Move, run: best, reason: formatAdvice(sight, best) };
  return { sight, move, before, after, loss: before - after, exact: false, marked, best: advice };
}
