import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import type { Objective } from "./objective.js";
import { type Choices, type Plan, planFor, type Question, type Stop } from "./plan.js";
import { CLEARED, type Runs } from "./runs.js";
import { addDraws, stocksBySize } from "./stocks.js";
import type { Work } from "./work.js";

interface Evaluation {
  /** The mean payoff of stopping at each of the ends. */
  readonly values: readonly number[];
  readonly exact: boolean;
}

/**
 * Values the `ends` of the present run by expectimax, from the last draw back to the first. Every stock is always
 * counted; the stops are all counted if the budget allows, and else those that matter most.
 */
export function* search(runs: Runs, objective: Objective, ends: readonly number[]): Work<Evaluation> {
  const question = { runs, objective, ends, stocks: stocksBySize(runs.unseen) };
  yield;
  const plan = yield* planFor(question);
  let layer = lastLayer(question);
  while (layer.size < question.stocks.length - 1) layer = yield* layerBefore(layer, question, plan);
  const values = ends.map((end) => {
    const row = layer.rowOf(plan.stops.at(end));
    const value = row === WORTHLESS ? 0 : layer.values[row] / layer.orders;
    // An estimate is no worse than playing no more cards, and no better than clearing the columns now.
    return Math.min(Math.max(value, objective.payoff(runs.cards.of(end), 0)), objective.payoff(0, layer.size));
  });
  return { values, exact: plan.exact };
}

/**
 * The values of the stops, for one size of the stock. A value is the payoff under best play, summed over every order
 * of a stock. That is a whole number, so exact odds are rounded only once, and a tie is a tie.
 */
interface Layer {
  readonly size: number;
  /** How many orders a stock of this size has. */
  readonly orders: number;
  /** Rows, each with a value for every stock of this size. */
  readonly values: Float64Array;
  /** Where a stop's row starts, or `WORTHLESS`. */
  readonly rowOf: (stop: Stop) => number;
}

const WORTHLESS = -1;
const NOT_YET_ASKED = -2;

/** Beyond the farthest stop that is searched, there are buckets at these further distances. */
const BEYOND = [0.5, 1, 1.5, 2, 3, 4, 6, 8];

/** With the stock empty, the hole is over. */
function lastLayer({ runs, objective }: Question): Layer {
  const values = Float64Array.from({ length: COLUMNS * COLUMN_HEIGHT + 1 }, (_, cards) => objective.payoff(cards, 0));
  return { size: 0, orders: 1, values, rowOf: ({ tableau }) => runs.cards.of(tableau) };
}

/**
 * One step of expectimax: the layer with one more card in the stock than `later`. A stop that the plan leaves out
 * takes the row of its bucket, which is the mean of a few searched stops that are about as distant.
 */
function* layerBefore(later: Layer, { objective, stocks }: Question, plan: Plan): Work<Layer> {
  const size = later.size + 1;
  const orders = later.orders * size;
  const { count: width, draws } = stocks[size];
  const searched = plan.layers[size].toSorted((a, b) => a.distance - b.distance);
  const { bucket: most } = objective.tuning;
  const means = plan.exact ? 0 : Math.ceil(searched.length / most);
  const beyond = means > 0 && objective.slope < Infinity ? BEYOND : [];

  // First come the rows of the stops that are searched, then the buckets, then the cleared tableau's.
  const buckets = searched.length * width;
  const cleared = buckets + (means + beyond.length) * width;
  const values = new Float64Array(cleared + width).fill(objective.payoff(0, size) * orders, cleared);
  const rows = new Int32Array(plan.stops.count).fill(NOT_YET_ASKED);
  const scratch = new Int32Array(plan.stops.count);
  for (const [i, stop] of searched.entries()) {
    const pays = fillRow(values, i * width, draws, plan.stops.choices(stop), later, scratch);
    rows[stop.id] = pays ? i * width : WORTHLESS;
    yield;
  }

  // The greatest distance in each bucket.
  const limits = Array.from({ length: means }, (_, bucket) => {
    const end = Math.min((bucket + 1) * most, searched.length);
    averageRows(values, buckets + bucket * width, bucket * most * width, end - bucket * most, width);
    return searched[end - 1].distance;
  });
  for (const further of beyond) {
    const [from, to] = [means - 1, limits.length].map((bucket) => buckets + bucket * width);
    const loss = further * objective.slope * orders;
    for (let stock = 0; stock < width; stock++) values[to + stock] = values[from + stock] - loss;
    limits.push(further === beyond.at(-1) ? Infinity : limits[means - 1] + further);
  }

  const bucketOf = ({ distance }: Stop): number => {
    const bucket = limits.findIndex((limit) => distance - objective.tuning.optimism <= limit);
    return bucket < 0 ? WORTHLESS : buckets + bucket * width;
  };
  const rowOf = (stop: Stop): number => {
    if (rows[stop.id] === NOT_YET_ASKED) rows[stop.id] = stop.tableau === CLEARED ? cleared : bucketOf(stop);
    return rows[stop.id];
  };
  return { size, orders, values, rowOf };
}

/** Sums the best choice after each draw. Says if there was any that pays. */
function fillRow(
  values: Float64Array,
  row: number,
  draws: readonly Int32Array[],
  choices: Choices,
  later: Layer,
  rows: Int32Array,
): boolean {
  let pays = false;
  for (let rank = 0; rank < draws.length; rank++) {
    let count = 0;
    for (const choice of choices[rank]) {
      rows[count] = later.rowOf(choice);
      if (rows[count] !== WORTHLESS) count++;
    }
    if (count === 0) continue;
    addDraws(draws[rank], values, row, later.values, rows, count);
    pays = true;
  }
  return pays;
}

function averageRows(values: Float64Array, mean: number, first: number, count: number, width: number): void {
  for (let stock = 0; stock < width; stock++) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += values[first + i * width + stock];
    values[mean + stock] = sum / count;
  }
}
