// A policy is the weights of an evaluator that looks one move ahead: what things are worth, in points, and how that
// changes as the hole runs out.
import { LAYOUT_SIZE } from "../layout.js";
import type { Rules } from "../presets.js";
import { type Shapes, shapesOf } from "./shapes.js";

export class Weights {
  // A card in no group costs this much, and this share of its points.
  loose = 0;
  loosePerPoint = 0;
  // Two such cards in a column cost more, where pairs are columns: only one of them can be paired.
  blocked = 0;
  blockedPerPoint = 0;
  // What each prospect is worth, and how much more for each point of its rank.
  pair = 0;
  pairPerPoint = 0;
  nearFour = 0;
  nearFourPerPoint = 0;
  diagonal = 0;
  diagonalPerPoint = 0;
  nearThree = 0;
  nearThreePerPoint = 0;
  // How much of what a run saves is noticed.
  runs = 0;
  // The worth of being rid of a face-down card. It speeds the end, so it depends on how each player would fare then.
  down = 0;
  downPerLoose = 0;
  downPerPoint = 0;
  downPerNearFour = 0;
  downPerOpponentDown = 0;
  downPerOpponentPoint = 0;
  // The cost of a discard that lets an opponent make a pair, or a four.
  feed = 0;
  feedPerPoint = 0;
  feedFour = 0;
  // The worth of taking such a card before the opponent can, which is also the cost of uncovering one.
  deny = 0;
  denyPerPoint = 0;
  denyFour = 0;
  // What the deck is expected to gain, given the most that a swap can shed, and the points that lie loose.
  deck = 0;
  deckPerRemoval = 0;
  deckPerPoint = 0;
}

type Weight = keyof Weights;

const WEIGHTS = Object.keys(new Weights()) as readonly Weight[];

/**
 * The clock is the fewest face-down cards that an opponent has, and 0 once somebody is out.
 * A curve gives a weight when the clock is at 0, 1, 3 and 6 or more. While nobody is out, two more numbers
 * may add to it: one in step with the player's own face-down cards, and one when only one of those is left.
 */
type Curve = readonly number[];

/** A weight that is left out is 0. */
export type Policy = Readonly<Partial<Record<Weight, Curve>>>;

export const MAX_CLOCK = 6;

/** The weights of a face-down card and of the deck count from these, so that each can change without the others. */
export const USUAL = { down: 4, loose: 2, points: 10, removal: 7 } as const;

function weightAt(curve: Curve, clock: number, down: number): number {
  const [out, late, middle, early, perDown = 0, lastDown = 0] = curve;
  if (clock === 0) return out;
  const timed = clock < 3 ? late + ((middle - late) * (clock - 1)) / 2 : middle + ((early - middle) * (clock - 3)) / 3;
  return timed + (perDown * (down - USUAL.down)) / USUAL.down + (down === 1 ? lastDown : 0);
}

/** Prices are whole numbers, which are quicker to work with. This many make a point. */
export const POINT = 128;

/** A policy at one moment of a hole. */
export class Prices extends Weights {
  /** What the cards of a rank cost, at `shape.row + rank`. */
  readonly costs: number[] = [];
  /** Does it care what it leaves on the piles? Most policies do not, and are spared the work. */
  readonly denies: boolean;

  constructor(policy: Policy, { kinds, points }: Shapes, clock: number, down: number) {
    super();
    for (const name of WEIGHTS) {
      if (policy[name]) this[name] = Math.round(POINT * weightAt(policy[name], clock, down)) | 0;
    }
    this.denies = Boolean(policy.deny);
    for (const { looseCount, bonus, prospect } of kinds) {
      const hope = prospect ? this[prospect] : 0;
      const hopePerPoint = prospect ? this[`${prospect}PerPoint`] : 0;
      const fixed = POINT * bonus + looseCount * this.loose - hope;
      const perPoint = looseCount * this.loosePerPoint - hopePerPoint;
      for (const amount of points) this.costs.push((fixed + perPoint * amount) | 0);
    }
  }
}

/** A policy's prices, by the clock and then by the player's own face-down cards. */
export type PriceTable = readonly (readonly Prices[])[];

const known = new WeakMap<Policy, Partial<Record<Rules, PriceTable>>>();

export function pricesOf(policy: Policy, rules: Rules): PriceTable {
  const tables = known.get(policy) ?? {};
  known.set(policy, tables);
  tables[rules] ??= Array.from({ length: MAX_CLOCK + 1 }, (_, clock) =>
    Array.from({ length: LAYOUT_SIZE + 1 }, (_, down) => new Prices(policy, shapesOf(rules), clock, down)),
  );
  return tables[rules];
}

const always = (weight: number): Curve => [weight, weight, weight, weight];

/** From its worth on the last turn to its worth at the start of a hole. */
const fading = (last: number, early: number): Curve => [0, 0.25, 0.6, 1].map((time) => last + (early - last) * time);

/** Sound and unadventurous: keeps cards that may pair while there is time, and minds only its own layout. */
export const CLUB: Policy = {
  loosePerPoint: fading(1, 0.55),
  blockedPerPoint: fading(0, 0.22),
  pair: fading(0, 1.5),
  nearFour: fading(0, 4),
  runs: always(1),
  down: fading(6, 7),
  deck: fading(4, 4.5),
  deckPerRemoval: always(0.85),
  deckPerPoint: fading(0.15, 0.09),
};

/** Counts cards at face value from the first turn to the last, and sees no runs. */
export const CASUAL: Policy = {
  loosePerPoint: always(1),
  down: always(6),
  deck: always(4),
  deckPerRemoval: always(1),
};

const HASTY = { down: fading(6, 8.5) };
const PATIENT = { down: fading(5, 6.5) };
const FOND_OF_HIGH_CARDS = { loosePerPoint: fading(1, 0.25), deck: fading(4, 5.5) };

/** Ways that an opponent may play. The expert cannot know which, so each determinisation picks anew. */
export const OPPONENTS: readonly Policy[] = [
  {},
  HASTY,
  PATIENT,
  FOND_OF_HIGH_CARDS,
  { ...HASTY, ...FOND_OF_HIGH_CARDS },
].map((habits) => ({ ...CLUB, ...habits }));
