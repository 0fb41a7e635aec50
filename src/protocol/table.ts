import type { AnyRules, AnyView } from "../games.js";
import type { Level, Seat } from "../match/seats.js";

export interface Settings {
  readonly rules: AnyRules;
  readonly holes: number;
  /** Seconds before a computer stands in for an absent person, or the next hole is dealt unasked. `null` is never. */
  readonly wait: number | null;
  readonly coach: boolean;
}

export interface Player {
  /** No two at a table are alike: a second Sam is "Sam 2". */
  readonly name: string;
  /** `null` for a person. */
  readonly level: Level | null;
}

/** A room as one connection may see it. It is sent after every change, and `seq` counts the changes. */
export interface Table {
  readonly seq: number;
  /** The receiver's seat, which shifts when an earlier one is removed. A watcher's is `null`. */
  readonly seat: Seat | null;
  /** `null` in the lobby. */
  readonly view: AnyView | null;
  readonly seats: readonly Player[];
  readonly settings: Settings;
  /** How many matches have been started here. */
  readonly match: number;
  /** Between holes, the seats that have sent `next`. */
  readonly ready: readonly Seat[];
}

export interface Attendance {
  /** A computer always is. */
  readonly connected: boolean;
  /**
   * For an absent person in a match: milliseconds, from when this was sent, until a computer stands in.
   * It is 0 while one does, and `null` if none will.
   */
  readonly standIn: number | null;
}

export interface Watcher {
  readonly id: string;
  /** Only a watcher with a name can be handed a seat. */
  readonly name: string | null;
}

/** Who is here. It is sent when it changes, after the `table` if a change to the seats is the cause. */
export interface Presence {
  readonly seats: readonly Attendance[];
  readonly watchers: readonly Watcher[];
  /** Of the people present, the one who has been seated longest. */
  readonly host: Seat | null;
}
