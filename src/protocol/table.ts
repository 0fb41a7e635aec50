import type { AnyRules, AnyView, GameName } from "../games.js";
import type { PastTurn } from "../match/history.js";
import type { Level, Seat } from "../match/seats.js";

export interface Settings {
  readonly game: GameName;
  /** That game's rules, in full. */
  readonly rules: AnyRules;
  readonly holes: number;
  /** Seconds before a computer stands in for an absent person, or the next hole is dealt unasked. `null` is never. */
  readonly wait: number | null;
  /** Seconds that a person who is present has for a turn, before a computer finishes it. `null` is no limit. */
  readonly turnLimit: number | null;
  /** Seconds that a person has for a turn, present or not, in place of those two. `null` is a live table. */
  readonly slow: number | null;
  readonly coach: boolean;
  readonly title: string | null;
  /** Its matches count for a club's season. Guests must not learn that club's code, so a member asks by `findClub`. */
  readonly club?: true;
  /** It is one of the tables of that club's evening. It has no host, and plays one match. */
  readonly evening?: true;
}

export interface Player {
  /** No two at a table are alike: a second Sam is "Sam 2". */
  readonly name: string;
  /** `null` for a person. */
  readonly level: Level | null;
  /** Only if they have picked one. */
  readonly face?: number;
  /** Someone's program, which said so as it sat down. It holds a seat as a person does, so its `level` is `null`. */
  readonly program?: true;
  /** At a club's table, the id of the member for whom the seat counts. */
  readonly member?: number;
}

export interface Finisher extends Player {
  /** Whether they still have the seat that they finished in. */
  readonly seated: boolean;
  /** They are a person, and a computer made most of their seat's moves. */
  readonly stoodIn: boolean;
}

/** Someone who was removed from a table or a contest, and can be brought back. */
export interface Removed {
  readonly id: number;
  readonly name: string;
  readonly face?: number;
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
  /** Once the match is finished, who sat in each seat at its last move. */
  readonly finishers: readonly Finisher[] | null;
  /** How many matches each seat's player has won here. A tie counts for each, and a stand-in's win does not. */
  readonly wins: readonly number[];
  /** Oldest first. */
  readonly removed: readonly Removed[];
  /** At a slow table, when the person to move runs out of time, in milliseconds since 1970. */
  readonly due: number | null;
}

/** A table as one of its players is told of it without entering. */
export interface TableSummary extends Pick<Table, "seq" | "seats" | "settings" | "match" | "due"> {
  readonly seat: Seat;
  readonly stage: "lobby" | "playing" | "finished";
  /** As in a view, and `null` in the lobby. */
  readonly hole: number | null;
  readonly turn: Seat | null;
}

/** What a seat has missed of the match on the table, up to `seq`. */
export interface Recap {
  readonly seq: number;
  /** Oldest first. With `standIn`, a computer played it for a person, who may be the asker. */
  readonly turns: readonly (PastTurn & { readonly hole: number; readonly standIn: boolean })[];
  /** The last view of each hole that has ended and left the table, with every card face up. */
  readonly holes: readonly AnyView[];
  /** Whether they have made a move of their own since this hole's opening. If not, they may still look at their cards in four-card. */
  readonly moved: boolean;
}

export interface SeatPresence {
  /** A computer is always connected. */
  readonly connected: boolean;
  /** For an absent person in a match: the time until a computer stands in. It is 0 while one does. */
  readonly standIn: number | null;
}

export interface Watcher {
  readonly id: string;
  /** Giving a name asks for a seat. */
  readonly name: string | null;
  /** Their browser was removed from this table, so only the host can seat them. */
  readonly removed: boolean;
}

/**
 * Who is here, and what is being waited for. It is sent when it changes, after the `table` if that is the cause.
 * A time is in milliseconds from when it was sent, and is `null` if no such clock runs.
 */
export interface Presence {
  readonly seats: readonly SeatPresence[];
  readonly watchers: readonly Watcher[];
  /** Of the people present, the one who has been seated longest. A program is host only if no person is. At a slow table, of all the people. */
  readonly host: Seat | null;
  /** Until the person to move runs out of time. It is 0 while a computer finishes their turn. */
  readonly turnEnds: number | null;
  /** Between holes, until the next is dealt. */
  readonly nextDeal: number | null;
}

/** Why a token no longer holds its seat: given up, removed by the host, handed to a watcher, or moved to another device. */
export type Loss = "left" | "removed" | "handed" | "moved";

export const REACTIONS = ["nice-one", "your-turn", "ouch", "wow", "laugh", "thanks", "good-game"] as const;

export type Reaction = (typeof REACTIONS)[number];

export interface Remark {
  readonly seat: Seat;
  readonly reaction: Reaction;
}
