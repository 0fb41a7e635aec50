import type { Refusal } from "../cards/result.js";
import type { AnyMoveRefusal, AnyRecord, AnyRules } from "../games.js";
import type { Level, Seat } from "../match/seats.js";
import type { Presence, Settings, Table } from "./table.js";

/** docs/protocol.md says when each is given. */
export type RefusalCode =
  | AnyMoveRefusal
  | "bad-request"
  | "bad-name"
  | "bad-code"
  | "no-room"
  | "bad-token"
  | "already-seated"
  | "not-seated"
  | "not-host"
  | "full"
  | "too-few"
  | "started"
  | "not-started"
  | "not-finished"
  | "bad-seat"
  | "no-watcher"
  | "not-your-turn"
  | "stale"
  | "rate-limited"
  | "unavailable";

/** All that a page needs to draw a room that it has just entered. */
export interface Arrival extends Table {
  readonly room: string;
  readonly presence: Presence;
}

export interface SeatedArrival extends Arrival {
  readonly seat: Seat;
  /** The key to the seat, for `resume`. */
  readonly token: string;
}

/** The room's `seq` once the change is durable. */
export interface Changed {
  readonly seq: number;
}

type Nothing = Record<never, never>;

/** What each request sends, and what it is acknowledged with. */
interface Exchanges {
  create: [{ name: string; rules: AnyRules; holes: number }, SeatedArrival];
  /** In the lobby only. A watcher may join too. */
  join: [{ room: string; name: string }, SeatedArrival];
  resume: [{ room: string; token: string }, SeatedArrival];
  /** Send it again to give a name. */
  watch: [{ room: string; name?: string }, Arrival];
  /** Gives up the seat for good, and goes on watching. Once a match has begun, a computer takes the seat. */
  leave: [Nothing, Changed];
  move: [{ seq: number; move: string }, Changed];
  /** After a match, what replays it. The cards that nobody drew are in no true order. `seat` is the one that the asker finished it in. */
  record: [Nothing, { record: AnyRecord; seat: Seat | null }];

  // The rest are the host's.
  addBot: [{ level: Level }, Changed];
  setLevel: [{ seat: Seat; level: Level }, Changed];
  /** Once a match has begun, a computer takes the seat. With `name`, it is `stale` if someone else now sits there. */
  removeSeat: [{ seat: Seat; name?: string }, Changed];
  /** `rules` and `holes` cannot change while a match is being played. */
  configure: [Partial<Settings>, Changed];
  start: [Nothing, Changed];
  /** After a match, deals another to the same seats. */
  rematch: [Nothing, Changed];
  /** After a match, goes back to the lobby with the same seats, so that others can join. */
  reopen: [Nothing, Changed];
  /** Gives a computer's or an absent person's seat to a watcher, named by id. */
  handSeat: [{ seat: Seat; watcher: string }, Changed];
}

export type RequestName = keyof Exchanges;
export type Request<Name extends RequestName> = Exchanges[Name][0];
export type Answer<Name extends RequestName> = ({ readonly ok: true } & Exchanges[Name][1]) | Refusal<RefusalCode>;

/** A client is a `Socket<ServerEvents, ClientEvents>`, with `transports: ["websocket"]`. */
export type ClientEvents = {
  [Name in RequestName]: (request: Request<Name>, acknowledge: (answer: Answer<Name>) => void) => void;
};

export interface ServerEvents {
  table: (table: Table) => void;
  presence: (presence: Presence) => void;
  /** The host has handed this watcher a seat. A `table` follows. */
  seated: (seat: { seat: Seat; token: string }) => void;
  /** This connection's seat is gone and its token is dead. It goes on as a watcher, and a `table` follows. */
  unseated: () => void;
}

/** The answer to `GET health`. */
export interface Health {
  /** Whether the database answers. If not, the status is 503. */
  readonly ok: boolean;
  readonly name: "underpar";
  /** Told only to a browser on the server's own machine: the URL for phones, or `null` if it listens on no network. */
  readonly network?: string | null;
}
