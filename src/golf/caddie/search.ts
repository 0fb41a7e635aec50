import { Correction } from "./correction.js";
import { CLEARED, type Course, type Draw, TABLEAUX } from "./course.js";
import { type Goal, logistic } from "./goals.js";
import { sample } from "./sample.js";

export const T: Record<string, number> = {
  root: 2,
  doubt: 1,
  ridge: 1,
  passes: 2,
  decay: 1,
  pow: 0.5,
  soft: 0,
  front: 1,
  wpow: 0,
};

/** The places to stop and draw that have the same number of cards in the stock. Each array has an entry a stop. */
export class Layer {
  readonly tableaux: number[] = [];
  readonly stocks: number[] = [];
  readonly guesses: number[] = [];
  /** How much play passes through the stop. */
  readonly flows: number[] = [];
  /** The stops from which the search goes on. */
  followed: number[] = [];
  /** The draws from those stops that lead to this layer. */
  readonly turns: Turn[] = [];
  readonly choices: number[] = [];

  add(tableau: number, stock: number, guess: number): number {
    this.stocks.push(stock);
    this.guesses.push(guess);
    this.flows.push(0);
    return this.tableaux.push(tableau) - 1;
  }

  isSettled(stop: number): boolean {
    return this.tableaux[stop] === CLEARED || this.stocks[stop] === 0 || this.guesses[stop] === -Infinity;
  }

  share(flow: number, first: number, doubt: number): void {
    const { choices, guesses, flows } = this;
    if (choices.length === first + 1) {
      flows[choices[first]] += flow;
      return;
    }
    let best = -Infinity;
    for (let i = first; i < choices.length; i++) best = Math.max(best, guesses[choices[i]]);
    if (!Number.isFinite(best)) return;
    let total = 0;
    for (let i = first; i < choices.length; i++) total += appeal((best - guesses[choices[i]]) / doubt);
    for (let i = first; i < choices.length; i++) {
      flows[choices[i]] += (flow / total) * appeal((best - guesses[choices[i]]) / doubt);
    }
  }
}

/** Falls off much like e^−gap, at a fraction of the cost. */
function appeal(gap: number): number {
  const root = 1 + gap / 8;
  const square = root * root;
  const fourth = square * square;
  return 1 / (fourth * fourth);
}

interface Turn {
  readonly from: number;
  readonly chance: number;
  readonly first: number;
  readonly end: number;
}

export interface Values {
  readonly values: Float64Array;
  readonly exact: Uint8Array;
}

export function search(
  course: Course,
  goal: Goal,
  ends: readonly number[],
  budget: number,
): Values & { found: boolean } {
  const root = new Layer();
  const guess = goal.guess(course.stock);
  for (const end of ends) root.choices.push(root.add(end, course.stock, guess(end)));
  root.share(1, 0, goal.doubt * T.root);

  const layers = [root];
  const slots = new Int32Array(TABLEAUX);
  let cost = 50;
  for (let draws = course.unseen.length; draws > 0; draws--) {
    const layer = layers[layers.length - 1];
    layer.followed = sample(layer, Math.max(1, Math.min(budget, (T.front * budget) / Math.max(1, draws - 1)) / cost));
    if (layer.followed.length === 0) break;
    const next = expand(course, goal, layer, slots);
    const work = next.turns.length + next.choices.length + next.tableaux.length;
    budget -= work;
    cost = work / layer.followed.length;
    layers.push(next);
  }

  const correction = new Correction();
  let later: Values = { values: new Float64Array(), exact: new Uint8Array() };
  for (let i = layers.length - 1; i >= 0; i--) later = backUp(layers[i], layers[i + 1], later, correction);
  return { ...later, found: layers.some(({ tableaux }) => tableaux.includes(CLEARED)) };
}

function expand(course: Course, goal: Goal, layer: Layer, slots: Int32Array): Layer {
  const byStock = new Map<number, { from: number; draw: Draw }[]>();
  let draws: Draw[] = [];
  let last = -1;
  for (const from of layer.followed) {
    if (layer.stocks[from] !== last) {
      last = layer.stocks[from];
      draws = course.draws(last);
    }
    for (const draw of draws) {
      const group = byStock.get(draw.rest);
      if (group) group.push({ from, draw });
      else byStock.set(draw.rest, [{ from, draw }]);
    }
  }
  const next = new Layer();
  for (const [stock, group] of byStock) {
    const guess = goal.guess(stock);
    const oldest = next.tableaux.length;
    for (const { from, draw } of group) {
      const first = next.choices.length;
      const ends = course.runEnds(layer.tableaux[from], draw.rank);
      for (const end of ends.includes(CLEARED) ? [CLEARED] : ends) {
        const slot = slots[end];
        if (slot < oldest || slot >= next.tableaux.length || next.tableaux[slot] !== end)
          slots[end] = next.add(end, stock, guess(end));
        if (next.guesses[slots[end]] > -Infinity) next.choices.push(slots[end]);
      }
      next.share(layer.flows[from] * draw.chance, first, goal.doubt * T.doubt);
      next.turns.push({ from, chance: draw.chance, first, end: next.choices.length });
    }
  }
  return next;
}

function backUp(layer: Layer, next: Layer | undefined, later: Values, correction: Correction): Values {
  const size = layer.tableaux.length;
  const values = new Float64Array(size);
  const exact = new Uint8Array(size);
  for (const stop of layer.followed) exact[stop] = 1;
  if (next) {
    for (const { from, chance, first, end } of next.turns) {
      let best = 0;
      let second = 0;
      let sure = 1;
      for (let i = first; i < end; i++) {
        const choice = next.choices[i];
        const value = later.values[choice];
        if (value > best) {
          second = best;
          best = value;
        } else if (value > second) second = value;
        sure &= later.exact[choice];
      }
      if (!sure && T.soft) {
        const s = T.soft * best * (1 - best);
        if (s > 0 && second > 0) best += s * 0.4 * appeal((1.5 * (best - second)) / s);
      }
      values[from] += chance * best;
      exact[from] &= sure;
    }
  }
  const correct = correction.fit(layer, values);
  for (let stop = 0, i = 0; stop < size; stop++) {
    if (stop === layer.followed[i]) i++;
    else if (layer.isSettled(stop)) {
      values[stop] = logistic(layer.guesses[stop]);
      exact[stop] = 1;
    } else values[stop] = logistic(layer.guesses[stop] + correct(layer.tableaux[stop], layer.stocks[stop]));
  }
  return { values, exact };
}
