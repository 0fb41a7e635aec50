// Puzzles are found in the reviews of recent holes. One is stored only once it has been tried.
import { sum } from "../../../cards/statistics.js";
import type { Step } from "../../../golf/review.js";
import { allHoles } from "../../base/storage/archive.js";
import type { HoleSummary } from "../../base/storage/database.js";
import type { Puzzle } from "../../base/storage/formats.js";
import { puzzleKey, puzzles } from "../../base/storage/shelves.js";
import { keptReview, runsOf } from "../review/reviewer.js";

/** The start of a run that went wrong. */
export type CostlyRun = Pick<Puzzle, "rules" | "deal" | "moves" | "cost">;

const RECENT_HOLES = 54;
const MINUTE = 60_000;
/** A puzzle that is missed comes back soon, and once it is solved, again the next day. */
const AFTER_A_MISS = 5 * MINUTE;
const AFTER_MENDING = 20 * 60 * MINUTE;

/** The strokes that the marked moves gave away. */
export const markedCost = (steps: readonly Step[]): number =>
  sum(steps.map(({ score }) => (score.marked ? score.after - score.before : 0)));

/** The runs of recent holes, the costliest first, and the holes that still wait for their review. */
export async function recentCostlyRuns(): Promise<{ runs: CostlyRun[]; unreviewed: HoleSummary[] }> {
  const holes = await allHoles();
  const unreviewed = holes.slice(-RECENT_HOLES).filter(({ cost }) => cost === undefined);
  const recent = holes.filter(({ cost }) => cost).slice(-RECENT_HOLES);
  const runs = recent.map(async ({ id, rules, deal, moves }) => {
    const steps = (await keptReview(id)) ?? [];
    return runsOf({ rules, deal, moves }).flatMap(({ at, moves: run }) => {
      const cost = markedCost(steps.slice(at, at + run.length));
      return cost > 0 ? [{ rules, deal, moves: moves.slice(0, at), cost }] : [];
    });
  });
  return { runs: (await Promise.all(runs)).flat().sort((a, b) => b.cost - a.cost), unreviewed };
}

/** What is due, then what is new, and then what was missed a moment ago. */
export function queueOf(runs: readonly CostlyRun[], tried: readonly Puzzle[]): CostlyRun[] {
  const isDue = ({ due }: Puzzle): boolean => due !== undefined && due <= Date.now();
  const oldestFirst = tried.toSorted((a, b) => a.triedAt - b.triedAt);
  const known = new Set(tried.map(puzzleKey));
  return [
    ...oldestFirst.filter(isDue),
    ...runs.filter((costlyRun) => !known.has(puzzleKey(costlyRun))),
    ...oldestFirst.filter((puzzle) => puzzle.missed && !isDue(puzzle)),
  ];
}

export function recordTry({ rules, deal, moves, cost }: CostlyRun, missed: boolean): void {
  const puzzle = { rules, deal, moves, cost, missed, triedAt: Date.now() };
  const wait = missed ? AFTER_A_MISS : puzzles.find(puzzleKey(puzzle))?.missed ? AFTER_MENDING : undefined;
  puzzles.put({ ...puzzle, due: wait && puzzle.triedAt + wait });
}
