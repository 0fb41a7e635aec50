// An evening names ordinary tables, and reads their results.
import { shuffled } from "../../cards/random.js";
import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { EveningTable, Tally } from "../../protocol/club.js";
import type { Outcome } from "../replica.js";
import { secureRandom } from "../secrets.js";
import { type Attendance, type Club, type Evening, listingOf, memberWithId } from "./club.js";
import { type Decision, type MemberDecision, NO_MEMBER, NOT_ORGANISER, set } from "./decision.js";
import { drawTables, intoTables, type Seating } from "./draw.js";
import { tally } from "./points.js";

export const NO_EVENING = refuse("no-evening", sentence("The club has no evening just now."));
export const EVENING_ON = refuse("evening-on", sentence("End this evening first."));

export const runningEvening = ({ evening }: Club): Evening | undefined =>
  evening && evening.endedAt === undefined ? evening : undefined;

export const isFinished = (club: Club, { room }: EveningTable): boolean => listingOf(club, room) !== undefined;

export const isOfEvening = ({ evening }: Club, code: string): boolean =>
  evening?.rounds.some((tables) => tables.some(({ room }) => room === code)) === true;

/** The tables of the latest round whose results the club has yet to hear. */
export const unfinishedTables = (club: Club): EveningTable[] =>
  (club.evening?.rounds.at(-1) ?? []).filter((table) => !isFinished(club, table));

export function eveningStandings({ results, evening }: Club, ids: readonly number[]): Tally[] {
  const own = results.filter((result) => result.evening === evening?.opened);
  return tally(own, ids);
}

export const openEvening =
  ({ game, rules, holes }: Pick<Evening, "game" | "rules" | "holes">): Decision =>
  (club, now) => {
    if (runningEvening(club)) return EVENING_ON;
    // Results name their evening by this time, so no two may share it.
    const opened = Math.max(now, (club.evening?.opened ?? 0) + 1);
    return set(club, { evening: { game, rules, holes, opened, checkedIn: [], sittingOut: [], rounds: [] } });
  };

/** A match that is still being played goes on, and counts. */
export const endEvening: Decision = (club, now) => {
  if (!club.evening) return NO_EVENING;
  return set(club, { evening: { endedAt: now, ...club.evening } });
};

export const attend =
  (attendance: Attendance, whom?: number): MemberDecision =>
  (club, _, asker) => {
    const evening = runningEvening(club);
    const id = whom ?? asker.id;
    if (!evening) return NO_EVENING;
    if (id !== asker.id && !asker.organiser) return NOT_ORGANISER;
    if (!memberWithId(club, id)) return NO_MEMBER;
    const before = evening.sittingOut.includes(id) ? "sitting-out" : evening.checkedIn.includes(id) ? "in" : "out";
    return accept(attendance === before ? null : { kind: "attend", id, attendance });
  };

/** Who is to sit with whom next. By standing, the leaders have the first table. */
export function planRound(
  club: Club,
  { checkedIn, sittingOut, rounds }: Evening,
  byStanding = false,
): Outcome<Seating> {
  if (unfinishedTables(club).length > 0) return refuse("not-finished", sentence("Some tables are still playing."));
  const people = checkedIn.filter((id) => !sittingOut.includes(id));
  if (people.length < 2) return refuse("too-few", sentence("A round needs two people or more who have checked in."));
  const earlier = rounds.flat().map(({ members }) => members);
  if (!byStanding) return accept(drawTables(people, earlier, secureRandom));
  const ranked = shuffled(eveningStandings(club, people), secureRandom).sort((a, b) => a.place - b.place);
  return accept(intoTables(ranked.map(({ id }) => id)));
}

/** Of two organisers who plan the same round, one is `stale`. */
export const beginRound =
  (planned: Evening, tables: readonly EveningTable[]): Decision =>
  (club) => {
    const evening = runningEvening(club);
    if (evening?.opened !== planned.opened) return NO_EVENING;
    return evening.rounds.length === planned.rounds.length
      ? accept({ kind: "round", tables })
      : refuse("stale", sentence("That round has already begun."));
  };
