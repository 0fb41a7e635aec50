import { type Layer, T } from "./search.js";

export function sample(layer: Layer, width: number): number[] {
  const open: number[] = [];
  for (let stop = 0; stop < layer.tableaux.length; stop++) if (!layer.isSettled(stop)) open.push(stop);
  if (open.length <= width) return open;
  const stakes = new Float64Array(open.length);
  for (let i = 0; i < open.length; i++) {
    const e = Math.exp(layer.guesses[open[i]] / 2);
    const sd = e / (1 + e * e);
    stakes[i] = layer.flows[open[i]] * (T.pow === 1 ? sd * sd : sd);
  }
  let step = Infinity;
  for (let pass = 0; pass < 5; pass++) {
    let sure = 0;
    let rest = 0;
    for (let i = 0; i < stakes.length; i++) {
      if (stakes[i] >= step) sure++;
      else rest += stakes[i];
    }
    if (rest === 0 || sure >= width) break;
    step = rest / (width - sure);
  }
  const followed: number[] = [];
  let due = 0.5;
  for (let i = 0; i < open.length; i++) {
    const chance = Math.min(1, stakes[i] / step);
    due += chance;
    if (due >= 1) {
      due--;
      followed.push(open[i]);
      layer.flows[open[i]] /= chance;
    }
  }
  return followed;
}
