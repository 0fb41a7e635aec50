import type { Card } from "../cards/card.js";
import type { Rules } from "../golf/presets.js";
import type { Position } from "../golf/rules.js";
import type { Removed } from "./table.js";

/** An entrant's own hole, as far as they may know it. It is over when `scores` has its score. */
export interface Play {
  /** How many strokes they have sent, `next` included. */
  readonly seq: number;
  /** From 1. */
  readonly hole: number;
  readonly foundation: Card | null;
  readonly columns: Position["columns"];
  /** How many cards it holds. */
  readonly stock: number;
  /** This hole's, so far. */
  readonly moves: string;
  readonly scores: readonly number[];
}

/** A hole that its receiver has finished: the whole deal, and how they played it. */
export interface FinishedHole {
  readonly position: Position;
  readonly moves: string;
}

export interface Standing {
  readonly id: number;
  readonly name: string;
  readonly face?: number;
  /** One for each finished hole. */
  readonly scores: readonly number[];
  readonly toPar: number;
  /** A tie is shared. It is `null` until they have finished a hole. */
  readonly place: number | null;
  /** The server cannot read all of their scorecard. `scores` are those that it can. */
  readonly damaged?: true;
  /** In a club's contest, the id of the member for whom the entry counts. */
  readonly member?: number;
}

/** A contest as anyone may see it. */
export interface Standings {
  readonly contest: string;
  readonly title: string;
  /** It counts for a club's season. A member asks for that club's code by `findClub`. */
  readonly club?: true;
  readonly rules: Rules;
  readonly holes: number;
  /** Times are in milliseconds since 1970. */
  readonly opened: number;
  /** When it closes, or did close. */
  readonly closes: number;
  /** When it was to close, even if the organiser closed it sooner. */
  readonly due: number;
  /** From then on, no stroke is accepted or counted. */
  readonly closed: boolean;
  readonly entriesOpen: boolean;
  /** The results can be read until then, at least. */
  readonly keptUntil: number;
  /** The organiser's `id`. One who stays out of the field is not among the `entrants`. */
  readonly organiser: number;
  /** Best first. */
  readonly entrants: readonly Standing[];
  /** Only the organiser is told, and the organisers of its club. Oldest first. */
  readonly removed?: readonly Removed[];
}

/** All that a page needs to draw a contest that it has begun to follow. */
export interface Following {
  readonly standings: Standings;
  /** The server's clock, by which the contest closes. */
  readonly now: number;
}

/** All that a page needs to draw a contest that it has just entered. */
export interface Entry extends Following {
  readonly contest: string;
  /** The key to the entry, for `resumeContest`. */
  readonly token: string;
  readonly id: number;
  readonly play: Play;
}
