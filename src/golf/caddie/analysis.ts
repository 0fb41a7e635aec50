import type { Goal } from "../review.js";
import { PLAYS, topRank } from "../rules.js";
import { OBJECTIVES } from "./objective.js";
import { CLEARED, Runs } from "./runs.js";
import { search } from "./search.js";
import { type Sight, stockSize } from "./sight.js";
import { finish, type Work } from "./work.js";

/** Estimated odds this close are a tie. So a chance below this counts as no win found. */
const TOO_CLOSE_TO_CALL = 1e-4;

/** What a place in a run is worth: the chance to win, or the expected score. */
export interface Value {
  readonly figure: number;
  readonly exact: boolean;
}

export interface Advice extends Value {
  /** The plays to make before the next draw. */
  readonly run: string;
}

interface Evaluated {
  readonly payoffs: ReadonlyMap<number, number>;
  readonly figureOf: (payoff: number) => number;
  readonly exact: boolean;
}

/**
 * Every place where the run from a sight could stop, with one search for each goal, made when it is first needed.
 * So all the choices of one run are judged on the same figures. `plays` are those made since the sight.
 */
export class Analysis {
  private readonly runs: Runs;
  private readonly evaluated: Partial<Record<Goal, Evaluated>> = {};

  constructor(private readonly sight: Sight) {
    this.runs = new Runs(sight);
  }

  /** The best way on. Among equal odds it is the lowest expected score, and in a dead heat the longest run. */
  advice(goal: Goal, plays = ""): Advice {
    const { runs } = this;
    const { tableau, top } = this.after(plays);
    const ends = runs.ends(tableau, top);
    if (ends.includes(CLEARED)) {
      const figure = goal === "win" ? 1 : 0 - stockSize(this.sight);
      return { figure, exact: true, run: runs.playsTo(CLEARED, tableau, top) };
    }
    const { best, value } = this.bestOf(ends, goal);
    const tied = goal === "win" && best.length > 1 ? this.bestOf(best, "score").best : best;
    const [end] = tied.toSorted((a, b) => runs.cards.of(a) - runs.cards.of(b));
    return { ...value, run: runs.playsTo(end, tableau, top) };
  }

  /** The value of stopping to draw, before the card is seen. */
  drawing(goal: Goal, plays: string): Value {
    return this.bestOf([this.after(plays).tableau], goal).value;
  }

  /** The search for a goal. Whoever wants to pause it runs it before asking anything. */
  *evaluating(goal: Goal): Work<Evaluated> {
    if (this.evaluated[goal]) return this.evaluated[goal];
    const { runs } = this;
    const objective = OBJECTIVES[goal](runs);
    yield;
    const ends = runs.ends(runs.start, topRank(this.sight));
    const { values, exact } = yield* search(runs, objective, ends);
    const payoffs = new Map(ends.map((end, i) => [end, values[i]]));
    this.evaluated[goal] = { payoffs, figureOf: objective.figure, exact };
    return this.evaluated[goal];
  }

  private after(plays: string): { tableau: number; top: number } {
    let at = { tableau: this.runs.start, top: topRank(this.sight) };
    for (const move of plays) {
      const [{ rest, rank }] = this.runs.plays(at.tableau, at.top).filter(({ column }) => PLAYS[column] === move);
      at = { tableau: rest, top: rank };
    }
    return at;
  }

  private bestOf(ends: readonly number[], goal: Goal): { best: number[]; value: Value } {
    const { payoffs, figureOf, exact } = finish(this.evaluating(goal));
    const own = ends.map((end) => payoffs.get(end) as number);
    const highest = own.reduce((a, b) => Math.max(a, b));
    const best = ends.filter((_, i) => own[i] >= highest - (exact ? 0 : TOO_CLOSE_TO_CALL));
    return { best, value: { figure: figureOf(highest), exact } };
  }
}
