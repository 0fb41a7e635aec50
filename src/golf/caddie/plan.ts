import { sum } from "../../cards/statistics.js";
import { CLEARED, type Course } from "./course.js";
import type { Goal } from "./goals.js";
import type { Stocks } from "./stocks.js";
import { type Stop, Stops } from "./stops.js";

/** Which stops a search values. */
export interface Plan {
  readonly stops: Stops;
  /** For each size of the stock from 1 up, the stops to value with every stock of that size. */
  readonly layers: readonly Stop[][];
  /** No stop that could matter is left out. */
  readonly exact: boolean;
}

/** A question for the search: what is each of these `ends` of the present run worth? */
export interface Question {
  readonly course: Course;
  readonly goal: Goal;
  readonly stocks: readonly Stocks[];
  readonly ends: readonly number[];
}

const isOpen = (stop: Stop): boolean => stop.tableau !== CLEARED;

/** Every stop that can be reached, unless valuing them all takes more work than `budget`. */
export function wholePlan({ course, goal, stocks, ends }: Question, budget: number): Plan | undefined {
  const stops = new Stops(course, goal, (choices) => choices);
  const layers: Stop[][] = [];
  const reached = new Set(stops.among(ends).filter(isOpen));
  let fresh = [...reached];
  for (let size = stocks.length - 1; size > 0; size--) {
    layers[size] = [...reached];
    // The player may always draw again, so a stop is in every later layer too. It is paid for at once.
    for (const stop of fresh) {
      for (let later = size; later > 0; later--) budget -= stops.work(stop, stocks[later]);
      if (budget < 0) return undefined;
    }
    for (const stop of fresh) for (const next of stops.choices(stop).flat()) if (isOpen(next)) reached.add(next);
    fresh = [...reached].slice(layers[size].length);
  }
  return { stops, layers, exact: true };
}

/** After a draw, at most this many choices are weighed, and none more than this many draws behind the nearest. */
const SHORTLIST = { length: 6, behind: 3 };

/** The chance that a stop is the best choice falls by e for this much distance. Here and now, all get a hearing. */
const DOUBT = { now: 2, later: 0.35 };

/** A stop with less than this share of its layer's stakes is not worth the work. */
const LEAST_STAKE = 3e-6;

/** A layer's share of the work grows with its stocks, but more slowly, so layers with few stocks follow more stops. */
const claimOf = ({ count }: Stocks): number => (count + 60) ** 0.75;

function shortlist(choices: Stop[]): Stop[] {
  if (choices.length < 2) return choices;
  const [nearest] = choices.sort((a, b) => a.distance - b.distance);
  return choices.filter(({ distance }, i) => i < SHORTLIST.length && distance <= nearest.distance + SHORTLIST.behind);
}

/** How likely good play is to pass through a stop, in proportion to the others of its layer. */
interface Flow {
  readonly stop: Stop;
  amount: number;
}

/** Shares an amount of flow among choices, the most to the nearest. */
function pour(flows: Map<Stop, Flow>, amount: number, choices: readonly Stop[], doubt: number): void {
  const shares = choices.map(({ distance }) => Math.exp((choices[0].distance - distance) / doubt));
  const total = shares.reduce((a, b) => a + b, 0);
  for (let i = 0; i < choices.length; i++) {
    const stop = choices[i];
    const part = (amount * shares[i]) / total;
    const flow = flows.get(stop);
    if (flow) flow.amount += part;
    else if (isOpen(stop)) flows.set(stop, { stop, amount: part });
  }
}

/** The flows that are worth following, with the most at stake first. */
function byStake(flows: Map<Stop, Flow>, goal: Goal, size: number): Flow[] {
  const stakes = Array.from(flows.values(), (flow) => ({
    flow,
    stake: flow.amount * goal.promise(flow.stop.distance, size),
  }));
  const least = LEAST_STAKE * sum(stakes.map(({ stake }) => stake));
  return stakes
    .filter(({ stake }) => stake > least)
    .sort((a, b) => b.stake - a.stake)
    .map(({ flow }) => flow);
}

/** As many stops as `budget` pays for, of those that good play is likely to reach with hope left. */
export function likelyPlan({ course, goal, stocks, ends }: Question, budget: number): Plan {
  const stops = new Stops(course, goal, shortlist);
  const layers: Stop[][] = [];
  const copies = course.stockRanks.map((rank) => course.unseen[rank - 1]);
  let flows = new Map<Stop, Flow>();
  pour(flows, 1, stops.among(ends), DOUBT.now);

  for (let size = stocks.length - 1; size > 0; size--) {
    const claims = sum(stocks.slice(1, size + 1).map(claimOf));
    const reserve = budget * (1 - claimOf(stocks[size]) / claims);
    const queue = byStake(flows, goal, size);
    layers[size] = [];
    flows = new Map();
    for (const { stop, amount } of queue) {
      layers[size].push(stop);
      budget -= stops.work(stop, stocks[size]);
      const choices = stops.choices(stop);
      for (let rank = 0; rank < copies.length; rank++) pour(flows, amount * copies[rank], choices[rank], DOUBT.later);
      if (budget < reserve) break;
    }
  }
  return { stops, layers, exact: false };
}
