// The steps of an evening that reach from the club's log into those of its tables.
import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { EveningTable } from "../../protocol/club.js";
import type { Request } from "../../protocol/messages.js";
import { tryNewCodes } from "../client.js";
import type { Outcome } from "../replica.js";
import { cover, dealEvening, followMember } from "../room/evening.js";
import { LiveRoom } from "../room/live-room.js";
import type { Venues } from "../venues.js";
import { type Club, type Member, memberWithId } from "./club.js";
import { beginRound, NO_EVENING, planRound, runningEvening, unfinishedTables } from "./evening.js";
import type { LiveClub } from "./live-club.js";
import { reportTable } from "./work.js";

/**
 * Deals a round's tables, and only then names them in the club's log. After a crash in between, nobody knows their
 * codes, so they never play, and they expire.
 */
export async function nextRound(
  venues: Venues,
  live: LiveClub,
  { byStanding, round }: Request<"nextRound">,
): Promise<Outcome<readonly EveningTable[]>> {
  // A table may have finished a moment ago, with its report still on the way.
  await Promise.all(unfinishedTables(live.state).map(({ room }) => reportTable(venues, room)));
  const club = live.state;
  const evening = runningEvening(club);
  if (!evening) return NO_EVENING;
  const begun = round && evening.rounds[round - 1];
  if (begun) return accept(begun);
  const seating = planRound(club, evening, byStanding);
  if (!seating.ok) return seating;

  const dealt = await Promise.all(
    seating.value.map(async (members) => {
      const people = members.map((id) => memberWithId(club, id) as Member);
      const deal = dealEvening(live.code, evening, people);
      return { members, ...(await tryNewCodes((code) => venues.get(LiveRoom, code).decide(deal))) };
    }),
  );
  for (const { reply } of dealt) if (!reply.ok) return reply;
  const tables = dealt.map(({ code, members }) => ({ room: code, members }));
  const outcome = await live.decide(beginRound(evening, tables));
  if (outcome.ok) return accept(tables);
  return outcome.code === "stale" && round ? nextRound(venues, live, { round }) : outcome;
}

export async function playFor(venues: Venues, club: Club, { room, id }: Request<"playFor">): Promise<Outcome<unknown>> {
  if (!unfinishedTables(club).some((table) => table.room === room)) {
    return refuse("not-started", sentence("That table is not playing in this round."));
  }
  const table = venues.get(LiveRoom, room);
  await table.follow();
  // Who is away is known once the other servers have said who is connected to them.
  await venues.sync(table);
  return table.decide(cover(id));
}

/** Makes a member's seat in this round agree with the club: it has their latest token, or is a computer's. */
export async function updateSeat(venues: Venues, club: Club, id: number): Promise<void> {
  const table = unfinishedTables(club).find(({ members }) => members.includes(id));
  if (table) await venues.get(LiveRoom, table.room).decide(followMember(id, memberWithId(club, id)));
}
