// What is different about a table that belongs to a club.
import { refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { MAX_WAIT } from "../../protocol/limits.js";
import type { SettingsAsked } from "../../protocol/messages.js";
import { asSeat, type Decision, hostOnly } from "./decision.js";
import { type Change, inPlay, type Room, type RoomSettings } from "./room.js";

/** The work of telling the club how its table stands. */
export const TABLE_REPORT = "club-table";

const ORGANISERS_ONLY = refuse(
  "not-organiser",
  sentence("This match counts for the club's season, so only an organiser can do that."),
);

/** Whether the club must hear of the change that led to `room`. Of an evening's table, it needs only the result. */
export function isNewsToClub({ settings, finishers }: Room, { kind }: Change): boolean {
  if (!settings.club) return false;
  return kind === "move" ? finishers !== null : !settings.evening && kind !== "ready";
}

/** Whether these settings would leave anyone less time. No limit at a live table is longer than `MAX_WAIT`. */
export function shortensTime(old: RoomSettings, asked: SettingsAsked): boolean {
  const { slow = old.slow, wait = old.wait, turnLimit = old.turnLimit } = asked;
  const isLess = (seconds: number | null, before: number | null): boolean =>
    (seconds ?? Infinity) < (before ?? Infinity);
  // A slow table keeps these two, for when it is made live again.
  if (isLess(wait, old.wait) || isLess(turnLimit, old.turnLimit)) return true;
  return slow === null ? old.slow !== null : slow < (old.slow ?? MAX_WAIT);
}

/**
 * A host's request at a club's table. During a match, an organiser may make it from any seat or none, and the host
 * may not if it `couldCheat`.
 */
export const refereed =
  (key: string, isOrganiser: boolean, decide: Decision, couldCheat: (room: Room) => boolean): Decision =>
  (room, presence) => {
    const counts = inPlay(room) && !room.settings.evening;
    if (counts && isOrganiser) return decide(room, presence);
    return asSeat(key, hostOnly(counts && couldCheat(room) ? () => ORGANISERS_ONLY : decide))(room, presence);
  };
