import type { Course } from "./course.js";
import type { Goal } from "./goals.js";
import { lastLayer, layerBefore, WORTHLESS } from "./layer.js";
import { likelyPlan, wholePlan } from "./plan.js";
import { stocksBySize } from "./stocks.js";

/** The work that a search may do. An exact one may do more, since it skips the stops that turn out to be lost. */
const BUDGET = { exact: 40e6, estimate: 25e6 };

export interface Verdict {
  /** The mean payoff of stopping at each of the ends. */
  readonly values: readonly number[];
  readonly exact: boolean;
}

/**
 * Values the `ends` of the present run, from the last draw back to the first. Every stock is always counted; the stops
 * are all counted if the budget allows, and else those that matter most. `effort` scales the budget.
 */
export function search(course: Course, goal: Goal, ends: readonly number[], effort = 1): Verdict {
  const question = { course, goal, ends, stocks: stocksBySize(course.unseen) };
  const plan = wholePlan(question, BUDGET.exact * effort) ?? likelyPlan(question, BUDGET.estimate * effort);
  let layer = lastLayer(question);
  while (layer.size < question.stocks.length - 1) layer = layerBefore(layer, question, plan);
  const values = ends.map((end) => {
    const row = layer.rowOf(plan.stops.at(end));
    // Rounding in a stand-in must not carry a value past the most that can be won.
    return row === WORTHLESS ? 0 : Math.min(layer.values[row] / layer.orders, goal.payoff(0, layer.size));
  });
  return { values, exact: plan.exact };
}
