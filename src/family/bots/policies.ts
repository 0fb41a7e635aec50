// A policy is the weights of an evaluator that looks one move ahead. They are in points.
import { sum } from "../../cards/statistics.js";
import type { Column, Scores } from "./hand.js";

export class Weights {
  // What an unknown card is taken to count, and how much more for each other that the player has.
  unknown = 0;
  unknownPerOther = 0;
  // A high card is likely to be replaced, so this share of its points above 5 is overlooked.
  highCard = 0;
  // The worth of a column that may yet be matched, and how much more for each of its points: with one unknown card to
  // fill, with two, or with a known card to replace.
  fillOne = 0;
  fillOnePerPoint = 0;
  fillTwo = 0;
  fillTwoPerPoint = 0;
  replace = 0;
  replacePerPoint = 0;
  // The worth of starting a second column of a matched rank, where that earns a bonus.
  twin = 0;
  // The cost of a discard to the next player: for each point that it is below 4, and for each point of a match.
  lowDiscard = 0;
  matchingDiscard = 0;
  // What the deck is expected to gain beyond the mean of its ranks.
  deck = 0;
  // The worth of going out, and how much more for each point of lead and each unknown card of an opponent.
  out = 0;
  outPerLead = 0;
  outPerUnknown = 0;
  // What it fears from the penalty for going out and being beaten. If that were all ten points, equals would wait for ever.
  penalty = 5;
  // It knocks when it expects to score less than this, less so much for each point that one more draw would gain.
  knock = 0;
  knockPerGain = 0;
}

/**
 * The clock is the fewest unknown cards that an opponent has, and 0 once somebody is out. In a game of memory it falls
 * by one every two rounds. A curve gives a weight when the clock is at 0, at 1 and at its highest.
 */
type Curve = readonly number[];
export const MAX_CLOCK = 4;

/** A weight that is left out is as `Weights` has it. */
export type Policy = Readonly<Partial<Record<keyof Weights, Curve>>>;

/** A policy at one moment of a hole. */
export class Prices extends Weights {
  /** By a column's number: what it is expected to score. */
  readonly costs: Float32Array;

  constructor(policy: Policy, { columns }: Scores, clock: number) {
    super();
    for (const [name, [last, late, early]] of Object.entries(policy)) {
      this[name as keyof Weights] = clock === 0 ? last : late + ((early - late) * (clock - 1)) / (MAX_CLOCK - 1);
    }
    this.costs = Float32Array.from(columns, (column) => this.cost(column));
  }

  private cost({ points, score, unknown, open, wants }: Column): number {
    const face = score + unknown * this.unknown - this.highCard * sum(points.map((each) => Math.max(0, each - 5)));
    const stake = Math.max(0, score);
    if (open && unknown === 1) return face - this.fillOne - this.fillOnePerPoint * stake;
    if (open) return face - this.fillTwo - this.fillTwoPerPoint * stake;
    return wants ? face - this.replace - this.replacePerPoint * stake : face;
  }
}

const priced = new WeakMap<Policy, Map<Scores, readonly Prices[]>>();

/** A policy's prices, by the clock. */
export function pricesOf(policy: Policy, scores: Scores): readonly Prices[] {
  const known = priced.get(policy) ?? new Map<Scores, readonly Prices[]>();
  const prices =
    known.get(scores) ?? Array.from({ length: MAX_CLOCK + 1 }, (_, clock) => new Prices(policy, scores, clock));
  priced.set(policy, known.set(scores, prices));
  return prices;
}

const always = (weight: number): Curve => [weight, weight, weight];

/** Keeps cards that may match while there is time, and would rather not go out behind. It minds only its own layout. */
export const SOUND: Policy = {
  unknown: [5.3, 5.5, 5.7],
  fillOnePerPoint: [0.07, 0.15, 0.35],
  fillTwoPerPoint: [0, 0, 0.1],
  outPerLead: always(0.1),
  knock: [0, 8, 9],
};

/** Sound, but a little too fond of a card that it can see, and a little quick to knock. */
export const CLUB: Policy = { ...SOUND, unknown: [6.2, 6.5, 6.5], deck: always(-1), knock: always(13) };

/** Counts cards at face value, is eager to turn them up, and takes the pile's card if it helps at all. */
export const CASUAL: Policy = { unknown: always(9.5), deck: always(-4), penalty: always(0), knock: always(20) };

const HASTY = { unknown: [5.3, 6.5, 7], outPerLead: always(0), knock: always(11) };
const PATIENT = { unknown: [5.3, 4.7, 4.7], outPerLead: always(0.3), knock: always(7) };
const HEEDLESS = { outPerLead: always(0), knock: always(9) };

/** Ways that an opponent may play. The expert cannot know which, so each determinisation picks anew. */
export const OPPONENTS: readonly Policy[] = [{}, HASTY, PATIENT, HEEDLESS].map((habits) => ({ ...SOUND, ...habits }));
