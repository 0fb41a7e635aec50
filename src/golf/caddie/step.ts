import { unwrap } from "../../cards/result.js";
import { DRAW, type Move, type Position, play } from "../rules.js";
import { advise, type Chance } from "./advice.js";
import { firstMove } from "./hint.js";
import { reasonFor } from "./reason.js";
import type { ReviewStep } from "./review.js";
import { type Sight, sightOf, stockSize } from "./sight.js";

/** A loss below this is too small to learn from, even when it is exact. */
const TRIFLE = 0.005;

/** An estimated loss is seldom out by more than this for each card of the stock, in units of √(p(1 − p)). */
const ERROR_A_CARD = 0.006;

const margin = (sight: Sight, { odds, exact }: Chance): number =>
  TRIFLE + (exact ? 0 : ERROR_A_CARD * stockSize(sight) * Math.sqrt(odds * (1 - odds)));

/** What is left of a hinted `run` at the last of `moves`, if they all keep to it. */
const restOf = (run: string, moves: string): string | undefined =>
  (run + DRAW).startsWith(moves) ? run.slice(moves.length - 1) : undefined;

/**
 * Judges one move of a hole. Throws if it is not legal.
 *
 * Pass the hole's steps so far as `earlier`. A run that the caddie advises is then searched once, not for each card,
 * and is never held against the player if the caddie would change its mind on the way.
 */
export function reviewStep(position: Position, move: Move, earlier: readonly ReviewStep[] = []): ReviewStep {
  unwrap(play(position, move));
  const sight = sightOf(position);
  const step = (run: string, before: number, { odds: after, exact }: Chance, marked = false): ReviewStep => {
    const best = { move: firstMove(run), run, reason: reasonFor(sight, run) };
    return { sight, move, before, after, loss: before - after, exact, marked, best };
  };

  const thisRun = earlier.slice(earlier.findLastIndex((step) => step.move === DRAW) + 1);
  const last = thisRun.at(-1);
  if (last) {
    const rest = restOf(last.best.run, last.move + move);
    if (rest !== undefined) return step(rest, last.after, { odds: last.after, exact: last.exact });
  }

  const advice = advise(sight);
  const { run, odds } = advice;
  const chosen = move === firstMove(run) ? advice : advice.after(move);
  if (odds - chosen.odds <= margin(sight, advice.exact ? chosen : advice)) return step(run, odds, chosen);

  // The move looks costly, but the player may be keeping to a hint from earlier in the run.
  const moves = thisRun.map((step) => step.move).join("") + move;
  for (const [i, asked] of thisRun.entries()) {
    const rest = restOf(advise(asked.sight).run, moves.slice(i));
    if (rest !== undefined) return step(rest, chosen.odds, chosen);
  }
  return step(run, odds, chosen, true);
}
