import { type Move, PLAYS, topRank } from "../rules.js";
import { CLEARED, Course } from "./course.js";
import { scoring, winning } from "./goals.js";
import { search, type Verdict } from "./search.js";
import type { Sight } from "./sight.js";

/** Estimated odds this close are a tie. So a chance below this counts as no win found. */
const TOO_CLOSE_TO_CALL = 1e-4;

/** The score only breaks ties, so it gets this share of the work that the odds get. */
const SCORING_EFFORT = 0.4;

export interface Chance {
  readonly odds: number;
  readonly exact: boolean;
}

export interface Advice extends Chance {
  /** The plays to make before the next draw. */
  readonly run: string;
  /** The chance to win after a legal move. */
  readonly after: (move: Move) => Chance;
}

const CERTAIN: Chance = { odds: 1, exact: true };

const highest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** Compares every place where the run could stop: by the chance to win, and among equals by the expected score. */
export function advise(sight: Sight): Advice {
  const course = new Course(sight);
  const top = topRank(sight);
  const ends = course.runEnds(course.start, top);
  let verdict: Verdict | undefined;
  const weigh = (): Verdict => {
    verdict ??= search(course, winning(course), ends);
    return verdict;
  };
  const after = (move: Move): Chance => {
    const play = course.plays(course.start, top).find(({ column }) => PLAYS[column] === move);
    const open = new Set(play ? course.runEnds(play.rest, play.rank) : [course.start]);
    if (open.has(CLEARED)) return CERTAIN;
    const { values, exact } = weigh();
    return { odds: highest(values.filter((_, i) => open.has(ends[i]))), exact };
  };
  if (ends.includes(CLEARED)) return { ...CERTAIN, run: course.runTo(CLEARED, course.start, top), after };

  const { values, exact } = weigh();
  const odds = highest(values);
  const best = ends.filter((_, i) => values[i] >= odds - (exact ? 0 : TOO_CLOSE_TO_CALL));
  return { odds, exact, run: course.runTo(lowestScoring(course, best), course.start, top), after };
}

/** In a dead heat the longest run wins: the caddie never holds a card back for nothing. */
function lowestScoring(course: Course, candidates: readonly number[]): number {
  const ends = candidates.toSorted((a, b) => course.cards.of(a) - course.cards.of(b));
  if (ends.length === 1) return ends[0];
  const { values } = search(course, scoring(course), ends, SCORING_EFFORT);
  return ends[values.indexOf(highest(values))];
}
