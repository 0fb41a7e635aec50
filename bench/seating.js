// How often two people meet again in an evening: with the club's seating, and with seats drawn at random.
//   npm run bench:seating -- [--evenings N] [--rounds N]
import { parseArgs } from "node:util";
import { seededRandom, shuffled } from "../dist/cards/random.js";
import { drawTables, intoTables } from "../dist/server/club/draw.js";

const SIZES = [9, 13, 16, 24, 40, 200];

const { values } = parseArgs({
  options: { evenings: { type: "string", default: "100" }, rounds: { type: "string", default: "5" } },
});
const [evenings, rounds] = [values.evenings, values.rounds].map(Number);

const atRandom = (people, _, random) => intoTables(shuffled(people, random));

const pairsAt = (table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : [])));

/** A repeat is a meeting of two people who have met already. */
function simulate(seat, size) {
  const [random, people] = [seededRandom(size), Array.from({ length: size }, (_, id) => id)];
  let [meetings, repeats] = [0, 0];
  for (let evening = 0; evening < evenings; evening++) {
    const tables = [];
    for (let round = 0; round < rounds; round++) tables.push(...seat(people, tables, random));
    const pairs = tables.flatMap(pairsAt);
    meetings = pairs.length;
    repeats += pairs.length - new Set(pairs).size;
  }
  return { meetings, repeats: repeats / evenings };
}

console.log(`Repeats in ${rounds} rounds, as the mean of ${evenings} evenings. None can have fewer than the bound.`);
console.table(
  SIZES.map((people) => {
    const [ours, random] = [drawTables, atRandom].map((seat) => simulate(seat, people));
    const bound = Math.max(ours.meetings - (people * (people - 1)) / 2, 0);
    return { people, meetings: ours.meetings, bound, ours: ours.repeats, random: random.repeats };
  }),
);
