import { unwrap } from "../../cards/result.js";
import { DRAW, type Move, type Position, play } from "../rules.js";
import { advise, type Chance } from "./advice.js";
import { firstMove } from "./hint.js";
import { reasonFor } from "./reason.js";
import type { ReviewStep } from "./review.js";
import { sightOf } from "./sight.js";

/** How far an estimate of what a move loses may be out. */
const margin = ({ odds, exact }: Chance): number => (exact ? 0 : 0.005 + 0.05 * Math.sqrt(odds * (1 - odds)));

/**
 * Judges one move of a hole. Throws if it is not legal.
 *
 * Pass the hole's steps so far as `earlier`. A run that the caddie advised is then searched once, not for each card,
 * and is never held against the player if the caddie would change its mind on the way.
 */
export function reviewStep(position: Position, move: Move, earlier: readonly ReviewStep[] = []): ReviewStep {
  unwrap(play(position, move));
  const sight = sightOf(position);
  const thisRun = earlier.slice(earlier.findLastIndex((step) => step.move === DRAW) + 1);
  const step = (run: string, before: number, after: number, exact: boolean, marked = false): ReviewStep => {
    const best = { move: firstMove(run), run, reason: reasonFor(sight, run) };
    return { sight, move, before, after, loss: before - after, exact, marked, best };
  };

  const last = thisRun.at(-1);
  if (last && (last.best.run + DRAW).startsWith(last.move + move)) {
    return step(last.best.run.slice(1), last.after, last.after, last.exact);
  }
  const advice = advise(sight);
  const { run, odds } = advice;
  const { odds: after, exact } = move === firstMove(run) ? advice : advice.after(move);
  if (odds - after <= margin({ odds, exact })) return step(run, odds, after, exact);

  const played = thisRun.map((step) => step.move).join("") + move;
  for (const [i, { sight }] of thisRun.entries()) {
    const hinted = advise(sight).run;
    if ((hinted + DRAW).startsWith(played.slice(i))) return step(hinted.slice(thisRun.length - i), after, after, exact);
  }
  return step(run, odds, after, exact, true);
}
