import { COLUMNS, MAX_STOCK } from "../rules.js";
import { HEIGHTS, heightOf, leftRow, rightRow, tabulate } from "./course.js";
import { logistic } from "./goals.js";
import { type Layer, T } from "./search.js";

const FACTORS = 1 + COLUMNS + MAX_STOCK;

function level(factor: number, tableau: number, stock: number): number {
  if (factor === 0) return 0;
  return factor <= COLUMNS ? heightOf(tableau, factor - 1) : (stock >> (factor - 1 - COLUMNS)) & 1;
}

export class Correction {
  private readonly terms = Array.from({ length: FACTORS }, () => new Float64Array(HEIGHTS));

  private current(): (tableau: number, stock: number) => number {
    const { terms } = this;
    const table = tabulate(1, (column, height) => [terms[1 + column][height]]);
    let last = -1;
    let base = 0;
    return (tableau, stock) => {
      if (stock !== last) {
        last = stock;
        base = terms[0][0];
        for (let factor = 1 + COLUMNS; factor < FACTORS; factor++) base += terms[factor][level(factor, 0, stock)];
      }
      return base + table[leftRow(tableau)] + table[rightRow(tableau)];
    };
  }

  fit(layer: Layer, values: Float64Array): (tableau: number, stock: number) => number {
    const { followed, tableaux, stocks, guesses } = layer;
    const n = followed.length;
    for (const terms of this.terms) for (let i = 0; i < HEIGHTS; i++) terms[i] *= T.decay;
    const old = this.terms.map((terms) => terms.slice());
    const errors = new Float64Array(n);
    const slopes = new Float64Array(n);
    const levels = new Uint8Array(n * FACTORS);
    for (let f = 0; f < FACTORS; f++)
      for (let i = 0; i < n; i++) levels[f * n + i] = level(f, tableaux[followed[i]], stocks[followed[i]]);
    for (let pass = 0; pass < T.passes; pass++) {
      const correct = this.current();
      for (let i = 0; i < n; i++) {
        const stop = followed[i];
        const value = logistic(guesses[stop] + correct(tableaux[stop], stocks[stop]));
        const g = logistic(guesses[stop]);
        const w = T.wpow ? (4 * g * (1 - g) + 1e-4) ** -T.wpow : 1;
        errors[i] = w * (values[stop] - value);
        slopes[i] = w * Math.max(value * (1 - value), Math.abs(values[stop] - value) / 2);
      }
      for (let f = 0; f < FACTORS; f++) {
        const terms = this.terms[f];
        const ridge = f === 0 ? 1e-6 : f <= COLUMNS ? T.ridge : T.ridge * (T.sr ?? 1);
        const pull = terms.map((term, i) => ridge * (old[f][i] - term));
        const mass = terms.map(() => ridge);
        for (let i = 0; i < n; i++) {
          pull[levels[f * n + i]] += errors[i];
          mass[levels[f * n + i]] += slopes[i];
        }
        for (let i = 0; i < HEIGHTS; i++) {
          pull[i] /= mass[i];
          terms[i] += pull[i];
        }
        for (let i = 0; i < n; i++) errors[i] -= slopes[i] * pull[levels[f * n + i]];
      }
    }
    return this.current();
  }
}
