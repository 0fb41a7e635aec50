import { expose } from "comlink";
import { unwrap } from "../../../cards/result.js";
import { hint, playByHints, reviewingMove, type Sight, sightOf } from "../../../golf/caddie/index.js";
import type { Goal, Step } from "../../../golf/review.js";
import { type Position, replay, score } from "../../../golf/rules.js";

/** The score to expect from a deal, and what the hints score on it. */
function rate(start: Position): { expected: number; score: number } {
  const { expected } = hint(sightOf(start), "score");
  return { expected, score: score(unwrap(replay(start, playByHints(start))).at(-1) as Position) };
}

/** How long a review works before it asks the page again whether it may go on. */
const SLICE_MS = 5;

async function judge(from: Position, moves: string, mayGoOn: () => Promise<void>): Promise<Step[]> {
  const steps: Step[] = [];
  let asked = -Infinity;
  while (steps.length < moves.length) {
    const work = reviewingMove(from, moves.slice(0, steps.length + 1));
    let progress = work.next();
    for (; !progress.done; progress = work.next()) {
      if (performance.now() - asked < SLICE_MS) continue;
      await mayGoOn();
      asked = performance.now();
    }
    steps.push(progress.value);
  }
  return steps;
}

let queue: Promise<unknown> = Promise.resolve();

/** One run at a time, since its moves share a search that another run's would replace. */
function reviewRun(...question: Parameters<typeof judge>): Promise<Step[]> {
  const verdict = queue.then(() => judge(...question));
  queue = Promise.allSettled([verdict]);
  return verdict;
}

const api = { rate, reviewRun, hint: (sight: Sight, goal: Goal) => hint(sight, goal) };
export type Caddie = typeof api;
expose(api);
