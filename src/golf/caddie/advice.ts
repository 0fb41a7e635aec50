import { DRAW, type Move, PLAYS, topRank } from "../rules.js";
import { CLEARED, Course, heightOf, STRIDES } from "./course.js";
import { scoring, winning } from "./goals.js";
import { search, T } from "./search.js";
import type { Sight } from "./sight.js";

/** The work that a search may do, counted in draws, choices and stops looked at. */
const BUDGET = 600_000;

/** Values this close differ only by rounding. */
export const ROUNDING = 1e-9;

export interface Advice {
  /** The plays to make before the next draw. */
  readonly run: string;
  readonly odds: number;
  readonly exact: boolean;
  /** The chance to win after a legal move. */
  readonly oddsAfter: (move: Move) => number;
}

/** Compares every place where the run could stop: by the chance to win, and among equals by the expected score. */
export function advise(sight: Sight): Advice {
  const course = new Course(sight);
  const ends = course.runEnds(course.tableau, topRank(sight));
  const { values, exact, found } = search(course, winning(sight.rules, course), ends, T.budget ?? BUDGET);
  const odds = new Map(ends.map((end, i) => [end, found ? Math.min(1, values[i]) : 0]));
  const bestOdds = (among: number[]): number => among.reduce((best, end) => Math.max(best, odds.get(end) ?? 0), 0);

  const best = bestOdds(ends);
  const equals = ends.filter((end) => bestOdds([end]) >= best * (1 - ROUNDING));
  return {
    run: runTo(course, topRank(sight), ends.includes(CLEARED) ? CLEARED : lowestScoring(course, equals)),
    odds: best,
    exact: ends.includes(CLEARED) || exact.every(Boolean),
    oddsAfter(move) {
      if (move === DRAW) return bestOdds([course.tableau]);
      return bestOdds(endsAfter(course, course.tableau, PLAYS.indexOf(move)));
    },
  };
}

function lowestScoring(course: Course, ends: number[]): number {
  if (ends.length === 1) return ends[0];
  const { values } = search(course, scoring(course), ends, BUDGET / 2);
  return ends[values.indexOf(values.reduce((a, b) => Math.max(a, b)))];
}

const exposedRank = (course: Course, tableau: number, column: number): number =>
  course.columns[column][heightOf(tableau, column) - 1];

const endsAfter = (course: Course, tableau: number, column: number): number[] =>
  course.runEnds(tableau - STRIDES[column], exposedRank(course, tableau, column));

/** The plays that lead to `end`. */
function runTo(course: Course, top: number, end: number): string {
  let run = "";
  for (let tableau = course.tableau; tableau !== end; ) {
    const reachable = course.runEnds(tableau, top);
    const column = STRIDES.findIndex(
      (stride, column) =>
        heightOf(tableau, column) > heightOf(end, column) &&
        reachable.includes(tableau - stride) &&
        endsAfter(course, tableau, column).includes(end),
    );
    run += PLAYS[column];
    top = exposedRank(course, tableau, column);
    tableau -= STRIDES[column];
  }
  return run;
}
