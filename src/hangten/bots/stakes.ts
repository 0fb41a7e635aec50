// The expert plays for the match: a hole's result is worth the chance of winning that it leaves.
import type { BotView } from "../view.js";
import type { Hand } from "./hand.js";

/** In one hole: the spread of the gap between two players, and how far the expert expects to pull ahead. */
const SPREAD = 12;
const EDGE = 4;
/** Keeps the last hole's chances smooth, so that a near miss counts for something in a small sample. */
const BLUR = 2.5;
/** A logistic curve with a scale of 1 is close to a normal one with this spread. */
const LOGISTIC = 1.7;
/** What a point of lead is worth for its own sake, so that play stays sound when the match is as good as settled. */
const PRIDE = 0.0008;
/** The chance of winning that a point is worth in an open match. */
const USUAL = 0.006;

export interface Stakes {
  /** What the scores of a finished hole are worth, in points. */
  readonly worth: (hands: readonly Hand[]) => number;
  /** How much a point matters now, where 1 is usual. */
  readonly weight: number;
}

export function stakesOf({ seat, totals, hole, holes }: BotView): Stakes {
  const value = (scoreOf: (seat: number) => number, holesLeft: number): number => {
    const scale = Math.sqrt(holesLeft * SPREAD ** 2 + BLUR ** 2) / LOGISTIC;
    const own = totals[seat] + scoreOf(seat);
    let odds = 0;
    let lead = 0;
    for (let rival = 0; rival < totals.length; rival++) {
      if (rival === seat) continue;
      const gap = totals[rival] + scoreOf(rival) - own;
      odds += Math.exp(-(gap + EDGE * holesLeft) / scale);
      lead += gap;
    }
    return 1 / (1 + odds) + (PRIDE * lead) / (totals.length - 1);
  };
  const withThisHole = holes - hole + 1;
  const point = value((other) => (other === seat ? -1 : 0), withThisHole) - value(() => 0, withThisHole);
  return { worth: (hands) => value((other) => hands[other].score, holes - hole) / point, weight: point / USUAL };
}
