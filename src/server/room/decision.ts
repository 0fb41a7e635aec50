import { refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Seat } from "../../match/seats.js";
import type { Ruling as AnyRuling } from "../replica.js";
import type { Presence } from "./presence.js";
import { type Change, type Room, seatOf } from "./room.js";

export type Ruling = AnyRuling<Room, Change>;

/** Judges a request against the room as it stands. It has no effect, and is run again if the room moves on. */
export type Decision = (room: Room, presence: Presence) => Ruling;

/** A decision that depends on who asks. */
export type SeatDecision = (room: Room, presence: Presence, asker: Seat) => Ruling;

export const NOT_SEATED = refuse("not-seated", sentence("You have no seat at a table."));
export const STARTED = refuse("started", sentence("The match has begun."));

export const asSeat =
  (key: string, decide: SeatDecision): Decision =>
  (room, presence) => {
    const seat = seatOf(room, key);
    return seat === null ? NOT_SEATED : decide(room, presence, seat);
  };

export const hostOnly =
  (decide: Decision): SeatDecision =>
  (room, presence, asker) =>
    asker === presence.host ? decide(room, presence) : refuse("not-host", sentence("Only the host can do that."));
