// What a club's connections are sent. It is built field by field, so no secret leaks by default.
import type { ClubMember, ClubPage, ClubResult, ClubScreen, Evening } from "../../protocol/club.js";
import { DAY_MS } from "../contest/contest.js";
import { type Club, whatIsOn } from "./club.js";
import { eveningStandings, isFinished } from "./evening.js";
import { tally, whoPlayed } from "./points.js";
import { byGame, resultsIn } from "./season.js";

const LATEST_RESULTS = 10;

const idsOf = ({ roster }: Club): number[] => roster.members.map(({ id }) => id);

function membersOf({ roster }: Club): ClubMember[] {
  const present = roster.members.map(({ id, name, face, organiser }) => ({ id, name, face, organiser }));
  const gone = roster.departures.flatMap(({ occupant: { id, name, face }, reason }) =>
    reason === "left" || reason === "removed" ? [{ id, name, face, gone: reason }] : [],
  );
  return [...present, ...gone].sort((a, b) => a.id - b.id);
}

function eveningOf(club: Club, now: number): Evening | null {
  if (!club.evening) return null;
  const { game, rules, holes, opened, endedAt = Infinity, checkedIn, sittingOut, rounds } = club.evening;
  if (now > endedAt + DAY_MS) return null;
  return {
    game,
    rules,
    holes,
    opened,
    ended: endedAt < Infinity,
    checkedIn,
    sittingOut,
    round: rounds.length,
    tables: (rounds.at(-1) ?? []).map((table) => ({ ...table, finished: isFinished(club, table) })),
    standings: whoPlayed(eveningStandings(club, idsOf(club))),
  };
}

/** Up to `count` results with ids below `before`, latest first. A contest that counts for nobody is left out. */
export const latestResults = ({ results }: Club, count: number, before = Infinity): ClubResult[] =>
  results
    .filter(({ id, finishes }) => id < before && finishes.length > 0)
    .slice(-count)
    .reverse()
    .map(({ evening: _, ...result }) => result);

export function pageOf(club: Club, now: number): ClubPage {
  const { title, open, weekly, season } = club;
  const listings = whatIsOn(club, now).reverse();
  return {
    title,
    open,
    members: membersOf(club),
    tables: listings.flatMap(({ table }) => table ?? []),
    contests: listings.flatMap(({ contest }) => contest ?? []),
    weekly: weekly && (({ played: _, ...shown }) => shown)(weekly),
    evening: eveningOf(club, now),
    season: { number: season.number, began: season.began },
    standings: byGame((game) => whoPlayed(tally(resultsIn(club, game), idsOf(club)))),
    results: latestResults(club, LATEST_RESULTS),
  };
}

export function screenOf({ title, open, members, evening }: ClubPage): ClubScreen {
  const { checkedIn = [], tables = [], standings = [] } = evening ?? {};
  const ids = new Set([...checkedIn, ...tables.flatMap((table) => table.members), ...standings.map(({ id }) => id)]);
  return { title, open, evening, members: members.filter(({ id }) => ids.has(id)) };
}
