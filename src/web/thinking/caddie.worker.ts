import { expose } from "comlink";
import { unwrap } from "../../cards/result.js";
import { hint, playByHints, reviewMove, type Sight, sightOf } from "../../golf/caddie/index.js";
import type { Goal, Step } from "../../golf/review.js";
import { type Position, replay, score } from "../../golf/rules.js";

/** The score to expect from a deal, and what the hints score on it. */
function rate(start: Position): { expected: number; score: number } {
  const { expected } = hint(sightOf(start), "score");
  return { expected, score: score(unwrap(replay(start, playByHints(start))).at(-1) as Position) };
}

const reviewRun = (from: Position, moves: string): Step[] =>
  [...moves].map((_, i) => reviewMove(from, moves.slice(0, i + 1)));

const api = { rate, reviewRun, hint: (sight: Sight, goal: Goal) => hint(sight, goal) };
export type Caddie = typeof api;
expose(api);
