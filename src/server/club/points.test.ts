import { expect, test } from "vitest";
import { below, seededRandom } from "../../cards/random.js";
import { shortensTime } from "../room/club.js";
import { drawTables, intoTables } from "./draw.js";
import { finishesOf, headToHead, tally } from "./points.js";
import { nextOpening, numberedTitle } from "./weekly.js";

const resultOf = (...ranks) => ({ finishes: finishesOf(ranks.map((rank, i) => ({ id: i + 1, score: rank, rank }))) });
const idsUpTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test("a member gets a share of ten points for those beaten, and half a share for those tied", () => {
  const { finishes } = resultOf(7, 3, 3, Infinity, Infinity);
  expect(finishes.map(({ id, place, points }) => [id, place, points])).toEqual([
    [2, 1, 8.75],
    [3, 1, 8.75],
    [1, 3, 5],
    [4, 4, 1.25],
    [5, 4, 1.25],
  ]);
  expect(resultOf(7).finishes).toEqual([]);
});

test("every result gives out five points a member", () => {
  const random = seededRandom(1);
  for (let size = 2; size < 30; size++) {
    const { finishes } = resultOf(...idsUpTo(size).map(() => below(5, random)));
    expect(finishes.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(5 * size);
  }
});

test("standings and records leave out what is struck out, and thirds do not break a tie", () => {
  const results = [resultOf(1, 2, 3, 4), resultOf(3, 2, 4, 1), resultOf(3, 4, 2, 1), resultOf(4, 3, 1, 2)];
  const struck = [...results, { ...resultOf(1, 2, 3, 4), struck: true }];
  expect(tally(struck, idsUpTo(5)).map(({ id, place, played, wins }) => [id, place, played, wins])).toEqual([
    [4, 1, 4, 2],
    [3, 2, 4, 1],
    [1, 3, 4, 1],
    [2, 4, 4, 0],
    [5, 5, 0, 0],
  ]);
  const thirds = [resultOf(3, 1, 2, 4), resultOf(3, 4, 1, 2), resultOf(3, 4, 1, 2), resultOf(1, 1, 3, 4)];
  const [first, second] = tally(thirds, [1, 2]);
  expect(first.points).toBe(second.points);
  expect(headToHead(struck, 1)[0]).toEqual({ id: 2, won: 2, tied: 0, lost: 2 });
});

test("any number of people are all seated, at tables of three to five whose sizes differ by one at most", () => {
  expect(intoTables([1, 2])).toEqual([[1, 2]]);
  for (let count = 3; count <= 500; count++) {
    const tables = intoTables(idsUpTo(count));
    const sizes = tables.map(({ length }) => length);
    expect(tables.flat()).toEqual(idsUpTo(count));
    expect([Math.min(...sizes) >= 3, Math.max(...sizes) <= 5]).toEqual([true, true]);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
  }
});

test("forty people play five rounds, and no two meet twice", () => {
  const [random, people, earlier] = [seededRandom(1), idsUpTo(40), []];
  for (let round = 0; round < 5; round++) {
    const tables = drawTables(people, earlier, random);
    expect(tables.flat().sort((a, b) => a - b)).toEqual(people);
    earlier.push(...tables);
  }
  const pairs = earlier.flatMap((table) => table.flatMap((a) => table.flatMap((b) => (a < b ? `${a} ${b}` : []))));
  expect(new Set(pairs).size).toBe(5 * 10 * 6);
});

test.each([
  // The clocks go forward on this Sunday.
  ["Europe/London", 1, "2027-03-22T00:00Z", "2027-03-28T23:00Z"],
  ["Asia/Kathmandu", 5, "2027-01-01T12:00Z", "2027-01-07T18:15Z"],
  ["Pacific/Kiritimati", 0, "2027-01-02T09:59Z", "2027-01-02T10:00Z"],
  // This Sunday has no midnight there.
  ["America/Havana", 0, "2027-03-10T00:00Z", "2027-03-14T05:00Z"],
])("in %s, day %i next begins after %s at %s", (timeZone, day, after, opening) => {
  expect(new Date(nextOpening({ day, timeZone }, Date.parse(after)))).toEqual(new Date(opening));
});

test("a long title makes room for its number", () => {
  expect(numberedTitle("x".repeat(60), 12)).toBe(`${"x".repeat(57)} 12`);
});

test.each([
  [{}, { turnLimit: 3600 }, true],
  [{}, { wait: 89 }, true],
  [{}, { slow: 60 }, true],
  [{ slow: 86_400 }, { slow: 3600 }, true],
  [{ slow: 86_400 }, { slow: null }, true],
  [{ turnLimit: 30 }, { turnLimit: null, wait: null }, false],
  [{}, { slow: 86_400 }, false],
  [{ slow: 86_400 }, { title: "Ours" }, false],
])("at a table with %o, whether %o shortens the time is %s", (settings, asked, shortens) => {
  expect(shortensTime({ wait: 90, turnLimit: null, slow: null, ...settings }, asked)).toBe(shortens);
});
