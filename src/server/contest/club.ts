// What is different about a contest that belongs to a club.
import { NOT_ORGANISER } from "../club/decision.js";
import { removalsOf } from "../roster.js";
import { type Change, type Contest, type EntrantDecision, isPlaying, ORGANISER } from "./contest.js";

/** Whether a member has entered, other than the one who opened it. Until then, nobody can be cheated. */
const hasRival = ({ roster }: Contest): boolean =>
  [...roster.members, ...removalsOf(roster).map(({ occupant }) => occupant)].some(
    ({ id, member }) => id !== ORGANISER && member !== undefined,
  );

/** A new title, more time and more players are harmless. To stop playing would hide a bad score. */
function couldCheat({ closes, roster }: Contest, change: Change): boolean {
  if (change.kind === "entries") return !change.open;
  if (change.kind === "close") return change.at < closes;
  if (change.kind !== "configure") return true;
  const played = roster.members.some((entrant) => entrant.id === ORGANISER && isPlaying(entrant));
  return change.closes < closes || (played && change.organiser?.plays === false);
}

/** A request from the member who opened a club's contest, if they are not an organiser of the club. */
export const refereed =
  (decide: EntrantDecision): EntrantDecision =>
  (contest, now, asker) => {
    const ruling = decide(contest, now, asker);
    return ruling.ok && ruling.value && hasRival(contest) && couldCheat(contest, ruling.value) ? NOT_ORGANISER : ruling;
  };
