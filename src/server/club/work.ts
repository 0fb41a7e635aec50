// What is done for clubs that may be in no server's memory. Each step reads the logs as they are, and is safe to repeat.
import { refuse } from "../../cards/result.js";
import { tryNewCodes } from "../client.js";
import { CONTEST_REPORT, closeIfDue, openWeekly } from "../contest/contest.js";
import { LiveContest } from "../contest/live-contest.js";
import type { Outcome, Replica } from "../replica.js";
import { TABLE_REPORT } from "../room/club.js";
import type { FinishedMatch } from "../room/history.js";
import { LiveRoom } from "../room/live-room.js";
import { finishedMatches } from "../room/room.js";
import type { Database } from "../store/database.js";
import { deleteRoom } from "../store/deletion.js";
import type { DueWork } from "../store/due.js";
import type { Venues } from "../venues.js";
import { isGone, listingOf } from "./club.js";
import type { Decision } from "./decision.js";
import { ERASE, KEEP, WEEKLY } from "./due.js";
import { isOfEvening } from "./evening.js";
import { LiveClub } from "./live-club.js";
import { hearContest, hearTable } from "./reports.js";
import { closingTime, numberedTitle, openWeeklies, stopIfIdle } from "./weekly.js";

/** Work that throws is tried again. */
function must<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(`A club has work due, which was refused as ${outcome.code}.`);
  return outcome.value;
}

/** Gives nothing for a damaged log. Trying again would not help, and would keep it from ever expiring. */
async function load<State extends { readonly seq: number }>(
  replica: Replica<State, unknown>,
): Promise<State | undefined> {
  const loaded = await replica.load();
  return replica.damaged ? undefined : must(loaded);
}

const codeIn = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The club with this code, unless it has been deleted. */
async function loadClub(venues: Venues, code: string | undefined): Promise<LiveClub | undefined> {
  const club = code === undefined ? undefined : venues.get(LiveClub, code);
  return club && !isGone(must(await club.load())) ? club : undefined;
}

/** The end of a season drops listings, so a report that was being made at that moment is made again. */
const inSeason =
  (number: number, decide: Decision): Decision =>
  (club, now) =>
    club.season.number === number ? decide(club, now) : refuse("stale", "The season has ended.");

/** Tells a table's club how it stands, and of every match that has yet to be counted. */
export async function reportTable(venues: Venues, code: string): Promise<void> {
  const table = venues.get(LiveRoom, code);
  const first = await load(table);
  // An evening's table has nothing to say but its result.
  const club = first?.settings.evening && !first.finishers ? undefined : await loadClub(venues, first?.settings.club);
  if (!club) return;
  // The table is read after the club, so it has come at least as far as the club has heard.
  const { state } = club;
  const room = must(await table.load());
  const mayHaveCounted = finishedMatches(room) > 0 && !isOfEvening(state, code);
  const earlier = listingOf(state, code) ?? (mayHaveCounted ? await club.pastListing(code) : undefined);
  const matches: FinishedMatch[] = [];
  for (let counted = earlier?.matches ?? 0; counted < finishedMatches(room); counted++) {
    matches.push(await table.finishedMatch(counted + 1));
  }
  must(await club.decide(inSeason(state.season.number, hearTable(code, room, matches, earlier))));
}

/** Tells a contest's club how it stands. Gives its closing time, if that is still to come. */
async function reportContest(venues: Venues, code: string): Promise<number | null> {
  const live = venues.get(LiveContest, code);
  const club = await loadClub(venues, (await load(live))?.club);
  if (!club) return null;
  const { state } = club;
  const name = live.stream.room;
  const contest = must(await live.decide(closeIfDue));
  const final = contest.closeLogged ? must(await live.standings()) : undefined;
  const earlier = listingOf(state, name) ?? (final && (await club.pastListing(name)));
  must(await club.decide(inSeason(state.season.number, hearContest(name, code, contest, final, earlier))));
  return final ? null : contest.closes;
}

/** Opens this week's contest if it is time. The club moves on to the next week when it hears of the contest. */
async function openWeeklyContest(venues: Venues, code: string): Promise<number | null> {
  const club = await loadClub(venues, code);
  if (!club) return null;
  // Last week's closes at the same moment, and shows whether anyone still plays.
  for (const contest of openWeeklies(club.state)) await reportContest(venues, contest);
  const { weekly, weeks } = must(await club.decide(stopIfIdle));
  const now = Date.now();
  if (!weekly?.next || now < weekly.next) return weekly?.next ?? null;

  const week = weeks + 1;
  const settings = { ...weekly, title: numberedTitle(weekly.title, week), closes: closingTime(weekly, now) };
  const opened = await tryNewCodes((free) => venues.get(LiveContest, free).decide(openWeekly(code, week, settings)));
  must(opened.reply);
  await reportContest(venues, opened.code);
  return club.state.weekly?.next ?? null;
}

export function handleClubWork(due: DueWork, venues: Venues, database: Database): void {
  due.handle(TABLE_REPORT, ({ subject }) => reportTable(venues, subject).then(() => null));
  due.handle(CONTEST_REPORT, ({ subject }) => reportContest(venues, codeIn(subject)));
  due.handle(WEEKLY, ({ subject }) => openWeeklyContest(venues, codeIn(subject)));
  due.handle(ERASE, ({ subject }) => deleteRoom(database, subject).then(() => null));
  due.handle(KEEP, async () => null);
}
