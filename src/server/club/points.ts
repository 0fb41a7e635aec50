// What results are worth, and what they add up to.
import type { ClubResult, Finish, HeadToHead, Tally } from "../../protocol/club.js";

/** The points for beating every other member. */
const FULL_POINTS = 10;

/** A member's part in a result. A lower `rank` is better. */
export type Ranked = Omit<Finish, "place" | "points"> & { readonly rank: number };

/** Best first. With fewer than two members, a result counts for nobody. */
export function finishesOf(members: readonly Ranked[]): Finish[] {
  const others = members.length - 1;
  if (others < 1) return [];
  const finishes = members.map(({ rank, ...member }) => {
    const better = members.filter((other) => other.rank < rank).length;
    const beaten = members.filter((other) => other.rank > rank).length;
    const tied = others - better - beaten;
    return { ...member, place: better + 1, points: (FULL_POINTS * (beaten + tied / 2)) / others };
  });
  return finishes.sort((a, b) => a.place - b.place);
}

const counted = (results: readonly ClubResult[]): ClubResult[] => results.filter(({ struck }) => !struck);

/** Thirds do not add up exactly, and must not break a tie. */
const tidy = (points: number): number => Math.round(points * 1e9) / 1e9;

/** The standings of the members with these ids, best first. */
export function tally(results: readonly ClubResult[], ids: readonly number[]): Tally[] {
  const rows = new Map(ids.map((id) => [id, { id, place: 0, played: 0, wins: 0, points: 0 }]));
  for (const { finishes } of counted(results)) {
    for (const { id, place, points } of finishes) {
      const row = rows.get(id);
      if (!row) continue;
      row.played++;
      row.wins += Number(place === 1);
      row.points += points;
    }
  }
  const compare = (a: Tally, b: Tally): number =>
    b.points - a.points || b.wins - a.wins || Number(b.played > 0) - Number(a.played > 0);
  const ranked = [...rows.values()].map((row) => ({ ...row, points: tidy(row.points) }));
  ranked.sort((a, b) => compare(a, b) || a.id - b.id);
  for (const [i, row] of ranked.entries()) {
    row.place = i > 0 && compare(ranked[i - 1], row) === 0 ? ranked[i - 1].place : i + 1;
  }
  return ranked;
}

export const whoPlayed = <Row extends Tally>(rows: readonly Row[]): Row[] => rows.filter(({ played }) => played > 0);

/** One member's record against each of the others whom they have played. */
export function headToHead(results: readonly ClubResult[], member: number): HeadToHead[] {
  const records = new Map<number, { id: number; won: number; tied: number; lost: number }>();
  for (const { finishes } of counted(results)) {
    const own = finishes.find(({ id }) => id === member);
    if (!own) continue;
    for (const { id, place } of finishes) {
      if (id === member) continue;
      const record = records.get(id) ?? { id, won: 0, tied: 0, lost: 0 };
      record[own.place < place ? "won" : own.place > place ? "lost" : "tied"]++;
      records.set(id, record);
    }
  }
  return [...records.values()].sort((a, b) => a.id - b.id);
}
