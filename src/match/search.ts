// The experts' search: flat Monte Carlo over determinisations, with successive elimination. docs/architecture.md
// follows one move through it.
import { EMPTY_TALLY, mean, standardError, sum, tally } from "../cards/statistics.js";
import type { BotView } from "./view.js";

/** One way to play the rest of a turn. A move that takes a shown card has one for each place that it might go to. */
export interface Candidate<Move extends string = string> {
  readonly move: Move;
  /** What the evaluator makes of it, in points, give or take a constant that all share. */
  readonly prior: number;
  /** The expert never plays it: it is the same as another, or it would drag out a long hole. */
  readonly pruned: boolean;
  /** Makes it, plays the hole to its end in the current determinisation, and gives each seat's score. */
  readonly playOut: () => readonly number[];
}

/** What a game gives the search, for one view. */
export interface Simulator<Move extends string = string> {
  /** At least one for each legal move. */
  readonly candidates: readonly Candidate<Move>[];
  /** Picks the unseen cards, and each opponent's policy, at random. */
  readonly determinise: () => void;
  /** The turns that have been played out so far, and the most that a move of usual importance may take. */
  readonly turns: () => number;
  readonly budget: number;
  /** How many playouts a prior is as good as. */
  readonly priorWeight: number;
  /** In one hole: the standard deviation of the gap between two players, and how far the expert expects to pull ahead. */
  readonly spread: number;
  readonly edge: number;
}

/** The points by which a seat beats the mean of the others. */
export const leadOf = (scores: readonly number[], seat: number): number =>
  (sum(scores) - scores[seat]) / (scores.length - 1) - scores[seat];

/** Keeps the last hole's chances smooth, so that a near miss counts for something in a small sample. */
const SMOOTHING = 2.5;
/** A logistic curve with a scale of 1 is close to a normal one with this standard deviation. */
const LOGISTIC = 1.7;
/** What a point of lead is worth for its own sake, so that play stays sound when the match is as good as settled. */
const LEAD_WORTH = 0.0008;
/** The chance of winning that a point is worth in an open match. */
const USUAL_POINT = 0.006;

/**
 * The expert plays for the match, so a hole's scores are worth the chance of winning that they leave, rescaled to points.
 * `importance` is how much a point matters now, where 1 is usual.
 */
function utilityOf({ seat, totals, hole, holes }: BotView, { spread, edge }: Simulator) {
  const chance = (scores: readonly number[], holesLeft: number): number => {
    const scale = Math.sqrt(holesLeft * spread ** 2 + SMOOTHING ** 2) / LOGISTIC;
    let odds = 0;
    for (let other = 0; other < totals.length; other++) {
      const gap = totals[other] + scores[other] - totals[seat] - scores[seat];
      if (other !== seat) odds += Math.exp(-(gap + edge * holesLeft) / scale);
    }
    return 1 / (1 + odds) + LEAD_WORTH * leadOf(scores, seat);
  };
  const level = totals.map(() => 0);
  const point = chance(level.with(seat, -1), holes - hole + 1) - chance(level, holes - hole + 1);
  return {
    utility: (scores: readonly number[]): number => chance(scores, holes - hole) / point,
    importance: point / USUAL_POINT,
  };
}

/** A candidate whose prior is this many points below the best is not played out, and nor are more than this many. */
const HOPELESS = 8;
const SHORTLIST = 7;

function shortlist<Move extends string>(candidates: readonly Candidate<Move>[]): Candidate<Move>[] {
  const ranked = candidates.toSorted((a, b) => b.prior - a.prior);
  return ranked.filter(
    ({ move, prior }, i) => prior > ranked[0].prior - HOPELESS && (i < SHORTLIST || move === "deck"),
  );
}

/** A candidate that is still in the running, and its utility in each determinisation so far. */
interface Arm<Move extends string> {
  readonly candidate: Candidate<Move>;
  readonly samples: number[];
}

/** The gaps between priors count as samples with this spread, so that a few playouts that happen to agree settle nothing. */
const PRIOR_SPREAD = 5;

/** The leader, and then the arms that may yet beat it by more than `tolerance`. */
function eliminate<Move extends string>(
  arms: readonly Arm<Move>[],
  priorWeight: number,
  tolerance: number,
  confidence: number,
): Arm<Move>[] {
  const size = arms[0].samples.length + priorWeight;
  const means = arms.map(({ candidate, samples }) => (sum(samples) + priorWeight * candidate.prior) / size);
  const best = Math.max(...means);
  const leader = arms[means.indexOf(best)];
  const chasing = arms.filter((arm, i) => {
    const behind = best - means[i];
    // The samples are paired: most of the luck cancels between two arms in the same determinisation.
    const squares = arm.samples.reduce(
      (total, sample, n) => total + (leader.samples[n] - sample - behind) ** 2,
      priorWeight * PRIOR_SPREAD ** 2,
    );
    return arm !== leader && behind + tolerance < (confidence * Math.sqrt(squares)) / size;
  });
  return [leader, ...chasing];
}

/** Arms are first eliminated after this many samples, and again whenever the samples have grown by this factor. */
const FIRST_ROUND = 24;
const GROWTH = 1.3;
/** An arm goes once it is this many standard errors behind, or fewer as the budget runs out. */
const CONFIDENCE = 2.6;
/** A difference too small to matter, in points. */
const TOLERANCE = 0.15;
/** How far the budget shrinks when the match is as good as settled, and grows when it is close. */
const LEAST_IMPORTANCE = 0.2;
const MOST_IMPORTANCE = 2;

/** The best of some candidates. Those that `same` holds for need not be told apart. */
function bestOf<Move extends string>(
  candidates: readonly Candidate<Move>[],
  view: BotView,
  simulator: Simulator<Move>,
  effort: number,
  same: (a: Candidate<Move>, b: Candidate<Move>) => boolean,
): Candidate<Move> {
  const { utility, importance } = utilityOf(view, simulator);
  const care = Math.min(MOST_IMPORTANCE, Math.max(LEAST_IMPORTANCE, importance));
  const start = simulator.turns();
  const left = (): number => 1 - (simulator.turns() - start) / (simulator.budget * care * effort);

  let arms = shortlist(candidates).map((candidate): Arm<Move> => ({ candidate, samples: [] }));
  const settled = (): boolean => arms.every(({ candidate }) => same(candidate, arms[0].candidate));
  for (let size = FIRST_ROUND; !settled() && left() > 0; size *= GROWTH) {
    while (arms[0].samples.length < size && left() > 0) {
      simulator.determinise();
      for (const { candidate, samples } of arms) samples.push(utility(candidate.playOut()));
    }
    arms = eliminate(arms, simulator.priorWeight, TOLERANCE / care, CONFIDENCE * left());
  }
  return arms[0].candidate;
}

/** The move that leaves the best chances. `effort` scales the budget. Most moves are plain long before it is spent. */
export function search<Move extends string>(view: BotView, simulator: Simulator<Move>, effort: number): Move {
  const candidates = simulator.candidates.filter(({ pruned }) => !pruned);
  return bestOf(candidates, view, simulator, effort, (a, b) => a.move === b.move).move;
}

/** A mean difference, and the margin within which it is known. */
export interface Gap {
  readonly mean: number;
  readonly error: number;
}

/** Two moves are compared on this many determinisations. */
const COMPARISONS = 400;

/**
 * How much better one move is than another, each with its best sequel: in points of lead, and in utility.
 * The playouts are fresh, since those that chose a move flatter it.
 */
export function compare<Move extends string>(
  view: BotView,
  simulator: Simulator<Move>,
  moves: readonly [Move, Move],
): { lead: Gap; utility: Gap } {
  const [first, second] = moves.map((move) => {
    const sequels = simulator.candidates.filter((candidate) => candidate.move === move);
    return bestOf(sequels, view, simulator, 1, (a, b) => a === b);
  });
  const { utility } = utilityOf(view, simulator);
  let leads = EMPTY_TALLY;
  let utilities = EMPTY_TALLY;
  while (leads.count < COMPARISONS) {
    simulator.determinise();
    const [a, b] = [[...first.playOut()], second.playOut()];
    leads = tally(leads, leadOf(a, view.seat) - leadOf(b, view.seat));
    utilities = tally(utilities, utility(a) - utility(b));
  }
  const [lead, inUtility] = [leads, utilities].map((gaps) => ({
    mean: mean(gaps),
    error: CONFIDENCE * standardError(gaps),
  }));
  return { lead, utility: inUtility };
}
