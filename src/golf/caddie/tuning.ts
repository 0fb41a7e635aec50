// Every constant of the caddie that was fitted and not derived. None can make an exact answer wrong.
//
// To fit them again, solve positions with `npm run -s bench:exact -- 1..20 > FILE`, and measure a change with
// `npm run bench:hints -- FILE --set score.optimism=0.5`. Choose on `--half first`, and confirm on `--half second`.
// Fit `optimism` last, until the bias is near 0: it moves with all the others.

/** What is fitted for each goal. Distances are in draws: see distance.ts. */
export interface Tuning {
  /** The work that an exact search may do, and else an estimate. An exact one skips the stops that are lost. */
  readonly exactWork: number;
  readonly work: number;
  /** In the relaxed game, what each draw and each card that is left in the columns multiply the prize by. */
  readonly drawDiscount: number;
  readonly cardDiscount: number;
  /** After a draw, at most this many choices are weighed, and none that is further than this behind the nearest. */
  readonly shortlist: number;
  readonly behind: number;
  /** The softmax temperatures of the policy that predicts good play. The present choices must all get a hearing. */
  readonly rootTemperature: number;
  readonly temperature: number;
  /** How many searched stops are averaged in one bucket. */
  readonly bucket: number;
  /** How much nearer a stop is taken to be when it is left out, to make up for the choices that are never seen. */
  readonly optimism: number;
  /** A review marks a loss that is larger than this, and than the error of an estimate for each card in the stock. */
  readonly trifle: number;
  readonly errorPerCard: number;
}

export const TUNING = {
  win: {
    exactWork: 40e6,
    work: 25e6,
    drawDiscount: 0.85,
    cardDiscount: 0,
    shortlist: 6,
    behind: 3,
    rootTemperature: 2,
    temperature: 0.35,
    bucket: 8,
    optimism: 0.7,
    trifle: 0.005,
    /** In units of √(p(1 − p)). */
    errorPerCard: 0.006,
    /** The odds are even at a distance of this many draws for each card in the stock, and fall with this power. */
    evenOdds: 0.9,
    steepness: 5,
  },
  score: {
    exactWork: 12e6,
    work: 12e6,
    drawDiscount: 0.8,
    cardDiscount: 0.65,
    shortlist: 4,
    behind: 2,
    rootTemperature: 1.5,
    temperature: 0.2,
    bucket: 2,
    optimism: 0.5,
    trifle: 0.1,
    errorPerCard: 0.015,
    /** What a draw of distance costs, beyond the farthest stop that is searched. */
    strokesPerDraw: 1,
  },
  search: {
    /** The work of finding the end of a run, and of starting on a row. The unit is one value read from a row. */
    workPerEnd: 40,
    workPerRow: 12,
    /** A stop with less than this share of its layer's priority is not worth the work. */
    leastPriority: 3e-6,
    /** A layer's share of the work is (stocks + base) ^ power, so layers with few stocks search more stops. */
    shareBase: 60,
    sharePower: 0.75,
  },
} as const;
