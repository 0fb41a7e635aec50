import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import { CLEARED } from "./course.js";
import type { Plan, Question } from "./plan.js";
import { addDraws } from "./stocks.js";
import type { Choices, Stop } from "./stops.js";

/**
 * The values of the stops, for one size of the stock. A value is the payoff under best play, summed over every order
 * of a stock. That is a whole number, so exact odds are rounded only once, and a tie is a tie.
 */
export interface Layer {
  readonly size: number;
  /** How many orders a stock of this size has. */
  readonly orders: number;
  /** Rows, each with a value for every stock of this size. */
  readonly values: Float64Array;
  /** Where a stop's row starts, or `WORTHLESS`. */
  readonly rowOf: (stop: Stop) => number;
}

export const WORTHLESS = -1;
const NOT_YET_ASKED = -2;

/** A stop that the plan leaves out takes the mean row of this many that are about as distant: its stand-in. */
const GROUP = 8;

/** With the stock empty, the hole is over. */
export function lastLayer({ course, goal }: Question): Layer {
  const values = Float64Array.from({ length: COLUMNS * COLUMN_HEIGHT + 1 }, (_, cards) => goal.payoff(cards, 0));
  return { size: 0, orders: 1, values, rowOf: ({ tableau }) => course.cards.of(tableau) };
}

/** One step of expectimax: the layer with one more card in the stock than `later`. */
export function layerBefore(later: Layer, { goal, stocks }: Question, plan: Plan): Layer {
  const size = later.size + 1;
  const orders = later.orders * size;
  const { count: width, draws } = stocks[size];
  const followed = plan.layers[size].toSorted((a, b) => a.distance - b.distance);
  const groups = plan.exact ? 0 : Math.ceil(followed.length / GROUP);

  // First come the rows of the stops that are followed, then the stand-ins, then the cleared tableau's.
  const standIns = followed.length * width;
  const cleared = standIns + groups * width;
  const values = new Float64Array(cleared + width).fill(goal.payoff(0, size) * orders, cleared);
  const rows = new Int32Array(plan.stops.count).fill(NOT_YET_ASKED);
  const scratch = new Int32Array(plan.stops.count);
  for (const [i, stop] of followed.entries()) {
    const pays = fillRow(values, i * width, draws, plan.stops.choices(stop), later, scratch);
    rows[stop.id] = pays ? i * width : WORTHLESS;
  }

  const farthest = Array.from({ length: groups }, (_, group) => {
    const end = Math.min((group + 1) * GROUP, followed.length);
    averageRows(values, standIns + group * width, group * GROUP * width, end - group * GROUP, width);
    return followed[end - 1].distance;
  });
  const standIn = ({ distance }: Stop): number => {
    const group = farthest.findIndex((limit) => distance - goal.optimism <= limit);
    return group < 0 ? WORTHLESS : standIns + group * width;
  };
  const rowOf = (stop: Stop): number => {
    if (rows[stop.id] === NOT_YET_ASKED) rows[stop.id] = stop.tableau === CLEARED ? cleared : standIn(stop);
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
