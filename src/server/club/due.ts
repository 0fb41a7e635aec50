// The work that a club's changes cause.
import { sentence } from "../../cards/sentence.js";
import { GAMES } from "../../games.js";
import type { ClubTable } from "../../protocol/club.js";
import { CLUB_DAYS } from "../../protocol/limits.js";
import type { ClubPush } from "../../protocol/push.js";
import { DAY_MS } from "../contest/contest.js";
import { type Notice, telling } from "../push/push.js";
import type { Due } from "../store/due.js";
import type { Change, Club } from "./club.js";

/** Nothing that has work due expires. This work is only a time, after which the club expires as a table does. */
export const KEEP = "club-keep";
export const WEEKLY = "club-weekly";
export const ERASE = "club-erase";

const HOUR_MS = DAY_MS / 24;

function tableNotice(code: string, { title, roster, seq }: Club, table: ClubTable, now: number): Notice {
  const [{ name }] = table.seats;
  const data: Omit<ClubPush, "title" | "body" | "language"> = { kind: "club-table", club: code, room: table.room };
  const others = roster.members.filter(({ id }) => !table.seats.some(({ member }) => member === id));
  return {
    holders: others.map(({ key }) => key),
    number: seq,
    expires: now + (table.slow === null ? HOUR_MS : DAY_MS),
    title,
    body: sentence("{name} has started a table of {game}.", { name, game: sentence(GAMES[table.game].title) }),
    data,
  };
}

/** The work to store with the change that led to `club`. */
export function workFor(code: string, club: Club, change: Change, now: number): Due[] {
  if (club.deleted) return [{ kind: ERASE, at: now }];
  // A visit is noted only once a day, so the last one may be a day later than this.
  const work: Due[] = [{ kind: KEEP, at: now + (CLUB_DAYS + 1) * DAY_MS }];
  const next = change.kind === "set" && change.fields.weekly?.next;
  if (next) work.push({ kind: WEEKLY, at: next });
  const table = change.kind === "report" && change.isNew && change.listing.table;
  if (table && table.free > 0) work.push(telling(tableNotice(code, club, table, now)));
  return work;
}
