// The caddie's engine. A page that only shows its results imports sight.ts and words.ts, which are light.
import { unwrap } from "../../cards/result.js";
import { type Goal, type Judgement, rounded, type Step } from "../review.js";
import { cardsLeft, DRAW, legalMoves, legalPlays, type Move, outcome, type Position, replay } from "../rules.js";
import { Analysis, type Value } from "./analysis.js";
import { afterPlays, type Sight, sightOf, stockSize } from "./sight.js";
import { TUNING } from "./tuning.js";
import { formatAdvice } from "./words.js";
import { finish, type Work } from "./work.js";

export { type Sight, sightOf };

/** A hint that plays to win. */
export interface Hint {
  /** The best move, or `null` when the hole is over. */
  readonly move: Move | null;
  /** The chance to win from here, 0 to 1, with every order of the stock equally likely and no hindsight. */
  readonly odds: number;
  /** The figure is exact, not an estimate. */
  readonly exact: boolean;
  /** Every play to make before the next draw, such as "274". It is empty when the advice is to draw. */
  readonly run: string;
  /** The advice in words, and why. */
  readonly reason: string;
}

/** A hint that plays for the lowest score. */
export interface ScoreHint extends Omit<Hint, "odds"> {
  /** The expected final score, with best play from here. */
  readonly expected: number;
}

/** The best move for a player who cannot see the stock's order. The same sight always gets the same hint. */
export function hint(sight: Sight, goal?: "win"): Hint;
export function hint(sight: Sight, goal: "score"): ScoreHint;
export function hint(sight: Sight, goal?: Goal): Hint | ScoreHint;
export function hint(sight: Sight, goal: Goal = "win"): Hint | ScoreHint {
  const { run, figure, exact } = analysisOf(sight).advice(goal);
  const over = !run && (cardsLeft(sight) === 0 || stockSize(sight) === 0);
  const move = over ? null : ((run[0] ?? DRAW) as Move);
  return {
    move,
    ...(goal === "win" ? { odds: figure } : { expected: figure }),
    exact,
    run,
    reason: formatAdvice(sight, run),
  };
}

/** Plays a hole to its end by the hints, asking once for each run, and gives the moves. */
export function playByHints(start: Position, goal: Goal = "score"): string {
  let moves = "";
  for (let position = start; outcome(position) === "playing"; position = endOf(start, moves)) {
    if (legalPlays(position).length > 0) moves += analysisOf(sightOf(position)).advice(goal).run;
    if (legalMoves(endOf(start, moves)).includes(DRAW)) moves += DRAW;
  }
  return moves;
}

/**
 * Judges the last of a hole's `moves`, from what the player could see. Throws if one is not legal.
 * The moves of one run share a search, so a play starts from just the figure at which the move before it ended.
 */
export const reviewMove = (start: Position, moves: string): Step => finish(reviewingMove(start, moves));

/** The same, a step at a time. */
export function* reviewingMove(start: Position, moves: string): Work<Step> {
  const positions = unwrap(replay(start, moves));
  const began = moves.slice(0, -1).lastIndexOf(DRAW) + 1;
  const sight = sightOf(positions[began]);
  const run = moves.slice(began);
  return { score: yield* judge(sight, run, "score"), win: yield* judge(sight, run, "win") };
}

/** Judges the last of the `moves` that were made since a run began at `sight`. */
function* judge(sight: Sight, moves: string, goal: Goal): Work<Judgement> {
  const analysis = analysisOf(sight);
  yield* analysis.evaluating(goal);
  const plays = moves.slice(0, -1);
  const before = analysis.advice(goal, plays);
  const after = moves.endsWith(DRAW) ? analysis.drawing(goal, plays) : analysis.advice(goal, moves);
  const costly = Math.abs(before.figure - after.figure) > margin(goal, before.exact ? after : before, stockSize(sight));
  return {
    before: rounded(before.figure, goal),
    after: rounded(after.figure, goal),
    best: before.run,
    marked: costly && !(yield* keepsToHint(sight, moves, goal)),
  };
}

/** The largest loss that is too small to learn from, or that may be no more than the error of an estimate. */
function margin(goal: Goal, { figure, exact }: Value, stock: number): number {
  const { trifle, errorPerCard } = TUNING[goal];
  const spread = goal === "win" ? Math.sqrt(figure * (1 - figure)) : 1;
  return trifle + (exact ? 0 : errorPerCard * stock * spread);
}

/** A hint that is asked for within a run has its own search. If that sees things otherwise, the player is not to blame. */
function* keepsToHint(sight: Sight, moves: string, goal: Goal): Work<boolean> {
  for (let asked = 1; asked < moves.length; asked++) {
    const analysis = new Analysis(afterPlays(sight, moves.slice(0, asked)));
    yield* analysis.evaluating(goal);
    if ((analysis.advice(goal).run + DRAW).startsWith(moves.slice(asked))) return true;
  }
  return false;
}

const endOf = (start: Position, moves: string): Position => unwrap(replay(start, moves))[moves.length];

let latest: { readonly key: string; readonly analysis: Analysis } | undefined;

/** The latest analysis is kept, since a hint and the review of each move in its run all ask for the same one. */
function analysisOf(sight: Sight): Analysis {
  const key = JSON.stringify([sight.rules, sight.foundation, sight.columns, sight.unseen]);
  if (latest?.key !== key) latest = { key, analysis: new Analysis(sight) };
  return latest.analysis;
}
