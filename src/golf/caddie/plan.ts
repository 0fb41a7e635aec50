import { sum } from "../../cards/statistics.js";
import type { Objective } from "./objective.js";
import { CLEARED, type Runs } from "./runs.js";
import type { Stocks } from "./stocks.js";
import { TUNING, type Tuning } from "./tuning.js";
import type { Work } from "./work.js";

// Chooses the stops that a search values. Work is counted, never timed, so that a sight always gets the same answer.

/** A question for the search: what is each of these `ends` of the present run worth? */
export interface Question {
  readonly runs: Runs;
  readonly objective: Objective;
  readonly stocks: readonly Stocks[];
  readonly ends: readonly number[];
}

export interface Plan {
  readonly stops: Stops;
  /** For each size of the stock from 1 up, the stops to value with every stock of that size. */
  readonly layers: readonly Stop[][];
  /** No stop that could matter is left out. */
  readonly exact: boolean;
}

export function* planFor(question: Question): Work<Plan> {
  return (yield* exhaustivePlan(question)) ?? (yield* beamPlan(question));
}

/** A tableau at which a run ends, so that the player draws. */
export interface Stop {
  /** Stops are numbered from 0, as they are met. */
  readonly id: number;
  readonly tableau: number;
  readonly distance: number;
}

/** For each of the `stockRanks`, the stops to choose from if it is drawn. */
export type Choices = readonly (readonly Stop[])[];

/** The stops and the runs between them, found as they are asked for. */
class Stops {
  private readonly byTableau = new Map<number, Stop>();
  private readonly known = new Map<Stop, Choices>();
  private endsFound = 0;

  /** `shortlist` picks the choices to keep, from all those after a draw. */
  constructor(
    private readonly runs: Runs,
    private readonly objective: Objective,
    private readonly shortlist: (choices: Stop[]) => Stop[],
  ) {}

  get count(): number {
    return this.byTableau.size;
  }

  at(tableau: number): Stop {
    let stop = this.byTableau.get(tableau);
    if (!stop) {
      stop = { id: this.count, tableau, distance: this.objective.distance(tableau) };
      this.byTableau.set(tableau, stop);
    }
    return stop;
  }

  /** The stops among `ends` that can pay anything. */
  among(ends: readonly number[]): Stop[] {
    const stops: Stop[] = [];
    for (const end of ends) {
      const stop = this.at(end);
      if (stop.distance < Infinity) stops.push(stop);
    }
    return stops;
  }

  choices(stop: Stop): Choices {
    let choices = this.known.get(stop);
    if (!choices) {
      choices = this.runs.stockRanks.map((rank) => {
        const ends = this.runs.ends(stop.tableau, rank);
        this.endsFound += ends.length;
        // Nothing beats clearing the columns.
        return this.shortlist(this.among(ends.includes(CLEARED) ? [CLEARED] : ends));
      });
      this.known.set(stop, choices);
    }
    return choices;
  }

  /** The work of valuing a stop with each of `stocks`, and of finding its choices if that was still to do. */
  work(stop: Stop, { draws }: Stocks): number {
    const before = this.endsFound;
    const valuing = this.choices(stop).reduce(
      (sum, { length }, rank) => sum + length * (draws[rank].length + TUNING.search.workPerRow),
      0,
    );
    return valuing + (this.endsFound - before) * TUNING.search.workPerEnd;
  }
}

const isOpen = (stop: Stop): boolean => stop.tableau !== CLEARED;

/** Every stop that can be reached, unless valuing them all is too much work. */
function* exhaustivePlan({ runs, objective, stocks, ends }: Question): Work<Plan | undefined> {
  let budget = objective.tuning.exactWork;
  const stops = new Stops(runs, objective, (choices) => choices);
  const layers: Stop[][] = [];
  const reached = new Set(stops.among(ends).filter(isOpen));
  let fresh = [...reached];
  for (let size = stocks.length - 1; size > 0; size--) {
    layers[size] = [...reached];
    // The player may always draw again, so a stop is in every later layer too. It is paid for at once.
    for (const stop of fresh) {
      for (let later = size; later > 0; later--) budget -= stops.work(stop, stocks[later]);
      if (budget < 0) return undefined;
      yield;
    }
    for (const stop of fresh) for (const next of stops.choices(stop).flat()) if (isOpen(next)) reached.add(next);
    fresh = [...reached].slice(layers[size].length);
  }
  return { stops, layers, exact: true };
}

/** A beam search: in each layer, the stops that good play is likeliest to reach, as many as the budget pays for. */
function* beamPlan({ runs, objective, stocks, ends }: Question): Work<Plan> {
  const { tuning } = objective;
  const stops = new Stops(runs, objective, (choices) => shortlist(choices, tuning));
  const layers: Stop[][] = [];
  const copies = runs.stockRanks.map((rank) => runs.unseen[rank - 1]);
  const shares = stocks.map(({ count }) => (count + TUNING.search.shareBase) ** TUNING.search.sharePower);
  let budget = tuning.work;
  let frontier: Frontier = new Map();
  spread(frontier, 1, stops.among(ends), tuning.rootTemperature);

  for (let size = stocks.length - 1; size > 0; size--) {
    const reserve = budget * (1 - shares[size] / sum(shares.slice(1, size + 1)));
    const queue = byPriority(frontier, objective, size);
    layers[size] = [];
    frontier = new Map();
    for (const { stop, probability } of queue) {
      layers[size].push(stop);
      budget -= stops.work(stop, stocks[size]);
      const choices = stops.choices(stop);
      for (let rank = 0; rank < copies.length; rank++) {
        spread(frontier, probability * copies[rank], choices[rank], tuning.temperature);
      }
      if (budget < reserve) break;
      yield;
    }
  }
  return { stops, layers, exact: false };
}

function shortlist(choices: Stop[], { shortlist, behind }: Tuning): Stop[] {
  if (choices.length < 2) return choices;
  const [nearest] = choices.sort((a, b) => a.distance - b.distance);
  return choices.filter(({ distance }, i) => i < shortlist && distance <= nearest.distance + behind);
}

/** A stop's reach probability: how likely good play is to pass through it, in proportion to the others of its layer. */
interface Reach {
  readonly stop: Stop;
  probability: number;
}

type Frontier = Map<Stop, Reach>;

/** Shares a probability among choices, by a softmax of their distances. */
function spread(frontier: Frontier, probability: number, choices: readonly Stop[], temperature: number): void {
  const shares = choices.map(({ distance }) => Math.exp((choices[0].distance - distance) / temperature));
  const total = shares.reduce((a, b) => a + b, 0);
  for (let i = 0; i < choices.length; i++) {
    const stop = choices[i];
    const part = (probability * shares[i]) / total;
    const reach = frontier.get(stop);
    if (reach) reach.probability += part;
    else if (isOpen(stop)) frontier.set(stop, { stop, probability: part });
  }
}

/** The stops that are worth searching, best first. A priority is a reach probability times a weight. */
function byPriority(frontier: Frontier, objective: Objective, size: number): Reach[] {
  const ranked = Array.from(frontier.values(), (reach) => ({
    reach,
    priority: reach.probability * objective.weight(reach.stop.distance, size),
  }));
  const least = TUNING.search.leastPriority * sum(ranked.map(({ priority }) => priority));
  return ranked
    .filter(({ priority }) => priority > least)
    .sort((a, b) => b.priority - a.priority)
    .map(({ reach }) => reach);
}
