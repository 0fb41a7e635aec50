// A style is what a player thinks things are worth, in points, and how that changes as the hole runs out.

export class Weights {
  // A card in no group costs this much, and this share of its points.
  loose = 0;
  loosePerPoint = 0;
  // Two such cards in a column cost more, where pairs are columns: only one of them can be paired.
  jam = 0;
  jamPerPoint = 0;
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
  downPerRivalDown = 0;
  downPerRivalPoint = 0;
  // The cost of a discard that lets a rival make a pair, or a four.
  feed = 0;
  feedPerPoint = 0;
  feedFour = 0;
  // The worth of taking such a card before the rival can, which is also the cost of uncovering one.
  deny = 0;
  denyPerPoint = 0;
  denyFour = 0;
  // What the deck is expected to gain, given the most that a swap can shed, and the points that lie loose.
  deck = 0;
  deckPerRelief = 0;
  deckPerPoint = 0;
}

export type Weight = keyof Weights;

export const WEIGHTS = Object.keys(new Weights()) as readonly Weight[];

/**
 * The clock is the fewest face-down cards that a rival has, and 0 once somebody is out.
 * A curve gives a weight when the clock is at 0, 1, 3 and 6 or more. While nobody is out, two more numbers
 * may add to it: one in step with the player's own face-down cards, and one when only one of those is left.
 */
export type Curve = readonly number[];

/** A weight that is left out is 0. */
export type Style = Readonly<Partial<Record<Weight, Curve>>>;

export const MAX_CLOCK = 6;

/** The weights of a face-down card and of the deck count from these, so that each can change without the others. */
export const USUAL = { down: 4, loose: 2, points: 10, relief: 7 } as const;

export function weightAt(curve: Curve, clock: number, down: number): number {
  const [out, late, middle, early, perDown = 0, lastDown = 0] = curve;
  if (clock === 0) return out;
  const timed = clock < 3 ? late + ((middle - late) * (clock - 1)) / 2 : middle + ((early - middle) * (clock - 3)) / 3;
  return timed + (perDown * (down - USUAL.down)) / USUAL.down + (down === 1 ? lastDown : 0);
}
