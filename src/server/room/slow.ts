// The clock of a slow table. Its times are in milliseconds since 1970, and follow from the log alone.
import { accept } from "../../cards/result.js";
import type { Due } from "../store/due.js";
import type { Ruling, SeatDecision } from "./decision.js";
import { apply, inPlay, isDormant, personToMove, type Room } from "./room.js";

/** The work that each slow table has due: whatever its clock calls for next. */
export const CLOCK = "table-clock";

/** The longest that people who are present are waited for between holes. */
export const PAUSE_MS = 60_000;

/** A page that has not answered its turn for this long may be open with nobody in front of it. */
const FORGOTTEN_MS = 5 * 60_000;

/** A server with the table in memory makes the computers' moves. If it stops, another takes over after this long. */
const TAKEOVER_MS = 5000;

const DAY_SECONDS = 86_400;

/** When the person to move runs out of time. */
export function deadlineOf(room: Room): number | null {
  const { slow } = room.settings;
  return slow === null || personToMove(room) === null || isDormant(room) ? null : room.clockStarted + slow * 1000;
}

/** When the person to move is told of their turn, even though a page of theirs seems to be showing it. */
export const forgottenAt = ({ clockStarted }: Room): number => clockStarted + FORGOTTEN_MS;

/** A turn of a day or more has a reminder when a sixth of it is left, or one day if that is less. */
export function reminderAt({ clockStarted, settings }: Room): number {
  const slow = settings.slow ?? 0;
  return slow < DAY_SECONDS ? Infinity : clockStarted + (slow - Math.min(slow / 6, DAY_SECONDS)) * 1000;
}

/** When a server must next look at the table, if ever. `told` is whether the person to move has been told. */
export function nextLook(room: Room, now: number, told: boolean): number | null {
  if (room.settings.slow === null || !inPlay(room) || isDormant(room)) return null;
  const deadline = deadlineOf(room);
  if (deadline === null || deadline <= now || room.standIn) return now + TAKEOVER_MS;
  return Math.ceil(Math.min(deadline, ...[reminderAt(room), told ? 0 : forgottenAt(room)].filter((at) => at > now)));
}

/** The work to store with the change that led to `room`. A move within a turn leaves the clock's row as it is. */
export function clockWork(room: Room, isMove: boolean, now: number, told: boolean): Due[] {
  const at = isMove && room.turnBegan !== room.seq ? null : nextLook(room, now, told);
  return at === null ? [] : [{ kind: CLOCK, at }];
}

/** Writes the time into a change that starts a slow table's clock, so that every replay gives the same deadline. */
export function timed(room: Room, ruling: Ruling): Ruling {
  if (!ruling.ok || !ruling.value) return ruling;
  const after = ruling.after ?? apply(room, ruling.value);
  if (after.settings.slow === null || after.turnBegan !== after.seq)
    return ruling.after ? ruling : { ...ruling, after };
  const clockStarted = Date.now();
  return { ok: true, value: { ...ruling.value, clockStarted }, after: { ...after, clockStarted } };
}

/** Restarts a table that stopped because everyone kept missing turns, now that someone is back. */
export const wake: SeatDecision = (room, _, seat) => accept(isDormant(room) ? { kind: "wake", seat } : null);
