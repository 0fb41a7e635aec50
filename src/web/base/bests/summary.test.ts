import { expect, test } from "vitest";
import { batches, entriesOf, roundTotals, summarise } from "./summary.js";

const holes = (scores, round) => scores.map((score, i) => ({ id: `${round}-${i}`, game: "golf", score, round }));

test("a score of nought is a win, and streaks are wins in a row", () => {
  expect(summarise(holes([-1, 0, -3, 7, 0]))).toMatchObject({
    games: 5,
    underPar: 4,
    wins: 4,
    mean: 0.6,
    best: -3,
    streak: 1,
    longestStreak: 3,
  });
});

test("a shared match is a win, and matches are compared by the hole", () => {
  const match = (totals, holes) => ({ game: "hangten", seat: 1, totals, holes });
  expect(summarise([match([20, 20, 31, 50], 10), match([1, 6, 9, 9], 1)])).toMatchObject({
    wins: 1,
    placing: 1.5,
    mean: 4,
    best: 2,
  });
});

test("only a whole round has a total", () => {
  expect(roundTotals([...holes(Array(9).fill(4), "a"), ...holes([1, 2], "b"), ...holes([3])])).toEqual([36]);
});

test("a round is one entry, which stands where its latest hole does", () => {
  const [[first, second], [single]] = [holes([1, 2], "a"), holes([3])];
  expect(entriesOf([first, single, second])).toEqual([[single], [first, second]]);
});

test("batches hold every game once, in order", () => {
  const games = holes([...Array(103).keys()]);
  expect(batches(games, 40)).toHaveLength(40);
  expect(batches(games, 40).flat()).toEqual(games);
});
