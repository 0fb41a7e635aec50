// Finds the best of a few options from noisy trials, and spends the trials where the choice is still in doubt.

interface Runner {
  /** A guess at its worth in points, give or take a constant that all share. */
  readonly gain: number;
}

interface Entry<Item> {
  readonly runner: Item;
  readonly results: number[];
}

interface Track<Item> {
  /** Tries each runner once, on the same luck, and adds its worth to its results. */
  readonly trial: (field: readonly Entry<Item>[]) => void;
  /** The share of the budget that is left. */
  readonly left: () => number;
  /** Is there nothing left to choose between these? */
  readonly settled: (field: readonly Entry<Item>[]) => boolean;
  /** A difference too small to matter. */
  readonly tolerance: number;
}

/** The guess counts as this many trials, whose gaps have this spread. So a few trials that happen to agree settle nothing. */
const GUESS_TRIALS = 8;
const GUESS_SPREAD = 5;

/** The field is first cut after this many trials, and again whenever they have grown by this factor. */
const FIRST_CUT = 24;
const GROWTH = 1.3;

/** A runner is cut once it is this many standard errors behind, or fewer as the budget runs out. */
const CONFIDENCE = 2.6;

export function race<Item extends Runner>(runners: readonly Item[], track: Track<Item>): Item {
  let field = runners.map((runner): Entry<Item> => ({ runner, results: [] }));
  for (let trials = FIRST_CUT; !track.settled(field) && track.left() > 0; trials *= GROWTH) {
    while (field[0].results.length < trials && track.left() > 0) track.trial(field);
    field = cut(field, track.tolerance, CONFIDENCE * track.left());
  }
  return field[0].runner;
}

/** The leader, and then those that may yet be better. */
function cut<Item extends Runner>(field: readonly Entry<Item>[], tolerance: number, confidence: number): Entry<Item>[] {
  const trials = field[0].results.length + GUESS_TRIALS;
  const worths = field.map(
    ({ runner, results }) => results.reduce((a, b) => a + b, GUESS_TRIALS * runner.gain) / trials,
  );
  const best = Math.max(...worths);
  const leader = field[worths.indexOf(best)];
  const chasing = field.filter((entry, i) => {
    const behind = best - worths[i];
    // Most of the luck cancels between two runners in the same trial.
    const squares = entry.results.reduce(
      (sum, result, trial) => sum + (leader.results[trial] - result - behind) ** 2,
      GUESS_TRIALS * GUESS_SPREAD ** 2,
    );
    return entry !== leader && behind + tolerance < (confidence * Math.sqrt(squares)) / trials;
  });
  return [leader, ...chasing];
}
