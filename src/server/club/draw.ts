// Who sits with whom in a round of an evening.
import { below, type Random, shuffled } from "../../cards/random.js";

const USUAL_SIZE = 4;

/** How many swaps are tried for each person. bench/seating.js shows what that leaves. */
const TRIES = 200;

/** Members' ids, table by table. */
export type Seating = readonly (readonly number[])[];

/** Cuts a line of people into tables of about four, whose sizes differ by one at most. */
export function intoTables(people: readonly number[]): number[][] {
  const count = Math.max(Math.round(people.length / USUAL_SIZE), 1);
  const start = (table: number): number => Math.ceil((table * people.length) / count);
  return Array.from({ length: count }, (_, table) => people.slice(start(table), start(table + 1)));
}

/**
 * Seats people with those whom they have met least, by hill climbing from a random seating: two people swap tables
 * whenever that is no worse. A pair costs the square of its meetings, so two second meetings are better than one third.
 */
export function drawTables(people: readonly number[], earlier: Seating, random: Random): number[][] {
  const met = new Map(people.map((id) => [id, new Map<number, number>()]));
  for (const table of earlier) {
    for (const id of table) {
      const counts = met.get(id);
      for (const other of table) if (other !== id) counts?.set(other, (counts.get(other) ?? 0) + 1);
    }
  }
  /** What it costs for `id` to sit at this table, in the place of `replaced`. */
  const cost = (id: number, table: readonly number[], replaced: number): number =>
    table.reduce((sum, other) => (other === replaced ? sum : sum + (met.get(id)?.get(other) ?? 0) ** 2), 0);

  const tables = intoTables(shuffled(people, random));
  let total = tables.flatMap((table) => table.map((id) => cost(id, table, id))).reduce((a, b) => a + b, 0) / 2;
  for (let tries = TRIES * people.length; tries > 0 && total > 0; tries--) {
    const [here, there] = [tables[below(tables.length, random)], tables[below(tables.length, random)]];
    if (here === there) continue;
    const [i, j] = [below(here.length, random), below(there.length, random)];
    const [a, b] = [here[i], there[j]];
    const rise = cost(a, there, b) + cost(b, here, a) - cost(a, here, a) - cost(b, there, b);
    if (rise > 0) continue;
    here[i] = b;
    there[j] = a;
    total += rise;
  }
  return tables;
}
