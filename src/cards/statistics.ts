export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Where the true value lies, with 95% confidence. */
export type Interval = readonly [low: number, high: number];

/** A normal variable lies within this many standard deviations of its mean 95% of the time. */
const Z = 1.959964;

/** Wilson's interval for a share, which stays within 0 to 1 and is sound for few trials. */
export function shareInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + Z ** 2 / 2;
  const margin = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return [Math.max(0, (centre - margin) / scale), Math.min(1, (centre + margin) / scale)];
}

/** All that a mean and its interval need to know of some values, so that the values need not be kept. */
export interface Tally {
  readonly count: number;
  readonly sum: number;
  readonly squares: number;
}

export const EMPTY_TALLY: Tally = { count: 0, sum: 0, squares: 0 };

export const tally = ({ count, sum, squares }: Tally, value: number): Tally => ({
  count: count + 1,
  sum: sum + value,
  squares: squares + value ** 2,
});

export const mean = ({ count, sum }: Tally): number => sum / count;

/** Of the mean. One value says nothing of the spread, so its error is endless. */
export const standardError = ({ count, sum, squares }: Tally): number =>
  count < 2 ? Infinity : Math.sqrt(Math.max(0, squares - sum ** 2 / count) / (count - 1) / count);

/** The normal interval for a mean. */
export function meanInterval(values: Tally): Interval {
  if (values.count === 0) return [-Infinity, Infinity];
  const margin = Z * standardError(values);
  return [mean(values) - margin, mean(values) + margin];
}
