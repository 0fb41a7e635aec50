// What a club makes of news from its tables and contests. No transaction spans two logs, so a report may come twice,
// or late. Each says how far its source had come, and the club takes only what it has not yet heard.
// `earlier` is what it had heard before the report was made, which may be from a past season.
import { accept } from "../../cards/result.js";
import { GAMES } from "../../games.js";
import type { ClubTable, Finish } from "../../protocol/club.js";
import type { Standings } from "../../protocol/contest.js";
import type { Contest } from "../contest/contest.js";
import type { FinishedMatch } from "../room/history.js";
import { playerOf, type Room, stageOf } from "../room/room.js";
import { type Listing, listingOf, type Result } from "./club.js";
import type { Decision } from "./decision.js";
import { isOfEvening } from "./evening.js";
import { finishesOf } from "./points.js";

function clubTable(code: string, room: Room): ClubTable | undefined {
  const { game, holes, slow, title, evening } = room.settings;
  const people = room.seats.filter(({ level }) => level === null).length;
  if (evening || room.finishers || people === 0) return undefined;
  const free = room.match ? 0 : GAMES[game].players.max - people;
  return { room: code, game, holes, slow, title, stage: stageOf(room), seats: room.seats.map(playerOf), free };
}

function matchFinishes({ result, finishers, members }: FinishedMatch): Finish[] {
  const ranked = members.map((id) => {
    // A seat that was moved to a program is one that its member did not finish.
    const seat = finishers.findIndex(({ member, program }) => member === id && !program);
    const score = seat < 0 ? null : result.totals[seat];
    return score === null || result.stoodIn[seat]
      ? { id, score, rank: Infinity, forfeit: true as const }
      : { id, score, rank: score };
  });
  return finishesOf(ranked);
}

/** `matches` are the table's latest finished ones, from the first that the club may not have counted. */
export const hearTable =
  (code: string, room: Room, matches: readonly FinishedMatch[], earlier?: Listing): Decision =>
  (club, now) => {
    const before = listingOf(club, code) ?? earlier;
    if (before && before.seq >= room.seq) return accept(null);
    const counted = before?.matches ?? 0;
    const evening = isOfEvening(club, code) ? club.evening?.opened : undefined;
    const shared = { room: code, title: room.settings.title, evening };
    const results = matches
      .map((finished) => ({ ...finished.result, finishes: matchFinishes(finished) }))
      .filter(({ match, finishes }) => match > counted && finishes.length > 0)
      .map(({ match, game, finishedAt: at, finishes }, i) => {
        return { id: club.lastResult + 1 + i, ...shared, match, game, at, finishes };
      });
    const total = Math.max(counted, matches.at(-1)?.result.match ?? 0);
    const listing = { name: code, seq: room.seq, at: now, table: clubTable(code, room), matches: total };
    return accept({ kind: "report", listing, results, isNew: !before });
  };

const contestFinishes = ({ entrants }: Standings): Finish[] =>
  finishesOf(
    entrants.flatMap(({ member: id, place: rank, toPar: score }) => (id && rank !== null ? [{ id, rank, score }] : [])),
  );

/** `final` are the standings of a contest that has closed. A later report corrects its result, until the season ends. */
export const hearContest =
  (
    name: string,
    code: string,
    { seq, title, deals, closes, week }: Contest,
    final?: Standings,
    earlier?: Listing,
  ): Decision =>
  (club, now) => {
    const before = listingOf(club, name) ?? earlier;
    // Two servers, or one that crashed, may each have opened this week's contest. The first to be heard is the club's.
    if (before ? before.seq >= seq : week !== undefined && week <= club.weeks) return accept(null);

    const wasPlayed = final?.entrants.some(({ scores }) => scores.length > 0);
    const weekly = club.weekly && {
      ...club.weekly,
      ...(!before && { next: closes }),
      ...(wasPlayed && { played: Math.max(closes, club.weekly.played) }),
    };
    const fields = week === undefined ? undefined : { weekly, weeks: Math.max(week, club.weeks) };
    if (!final) {
      const contest = { contest: code, title, rules: deals[0].rules, holes: deals.length, closes, week };
      return accept({ kind: "report", listing: { name, seq, at: now, contest }, results: [], fields });
    }

    const id = before?.result ?? club.lastResult + 1;
    const struck = club.results.find((result) => result.id === id)?.struck;
    const finishes = contestFinishes(final);
    const result: Result = { id, game: "golf", at: closes, title, contest: code, finishes, struck };
    return accept({ kind: "report", listing: { name, seq, at: now, result: id }, results: [result], fields });
  };
