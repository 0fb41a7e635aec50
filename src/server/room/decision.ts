import { type Result, refuse } from "../../cards/result.js";
import type { Seat } from "../../match/seats.js";
import type { RefusalCode } from "../../protocol/messages.js";
import type { Roll } from "./register.js";
import { type Change, type Room, seatOf } from "./room.js";

/** The change to log, `null` if none is needed, or a refusal. */
export type Verdict = Result<Change | null, RefusalCode>;

/** Judges a request against the room as it stands. It has no effect, and is run again if the room moves on. */
export type Decision = (room: Room, roll: Roll) => Verdict;

/** A decision that depends on who asks. */
export type SeatDecision = (room: Room, roll: Roll, asker: Seat) => Verdict;

export const NOT_SEATED = refuse("not-seated", "You have no seat at a table.");
export const STARTED = refuse("started", "The match has begun.");

export const asSeat =
  (key: string, decide: SeatDecision): Decision =>
  (room, roll) => {
    const seat = seatOf(room, key);
    return seat === null ? NOT_SEATED : decide(room, roll, seat);
  };

export const hostOnly =
  (decide: Decision): SeatDecision =>
  (room, roll, asker) =>
    asker === roll.presence.host ? decide(room, roll) : refuse("not-host", "Only the host can do that.");
