import { expect, test } from "vitest";
import { addDays } from "../days.js";
import { milestonesOf } from "./milestones.js";
import { newsOf } from "./news.js";

let made = 0;
const hole = (score, more) => ({ id: `h${made++}`, game: "golf", preset: "golf", moves: "12d", score, ...more });
const round = (round, score) => Array.from({ length: 9 }, () => hole(score, { round }));
const match = (totals, more) => ({
  ...{ id: `m${made++}`, game: "family", preset: "six", holes: 9, seat: 0, totals },
  ...{ players: totals.map(() => ({ level: "club" })), ...more },
});
const newsOfLast = (...games) => newsOf(games.at(-1).id, games);
const reached = (game, games) => milestonesOf(game, games).flatMap(({ name, game }) => (game ? name : []));

test("a best must beat an earlier game, and not only equal it", () => {
  expect(newsOfLast(hole(9))).toEqual([]);
  expect(newsOfLast(hole(9), hole(9))).toEqual([]);
  expect(newsOfLast(hole(9), hole(12), hole(7))).toEqual(["Your best score yet: 7. The old best was 9."]);
  expect(newsOfLast(hole(9), hole(9, { moves: "1d123d" }))).toEqual(["Your longest run yet: 3. The old best was 2."]);
});

test("games with help, and other presets, neither set a best nor hold one", () => {
  expect(newsOfLast(hole(9), hole(7, { assisted: true }))).toEqual([]);
  const others = [hole(6, { assisted: true }), hole(6, { preset: "easy" })];
  expect(newsOfLast(hole(9), ...others, hole(7))).toEqual(["Your best score yet: 7. The old best was 9."]);
});

test("a game's news stays the same after later games, and a game that is not stored has none", () => {
  const games = [hole(9), hole(7), hole(6)];
  expect(newsOf(games[1].id, games)).toEqual(newsOfLast(games[0], games[1]));
  expect(newsOf("other", games)).toEqual([]);
});

test("a round's best comes with its ninth hole only", () => {
  const games = [hole(6), ...round("a", 8), ...round("b", 7)];
  expect(newsOfLast(...games)).toEqual(["Your best round yet: 63. The old best was 72."]);
  expect(newsOfLast(...games, hole(9))).toEqual([]);
});

test("a match is compared with matches of its length", () => {
  const earlier = [match([50, 1]), match([5, 1], { holes: 1 }), match([2, 1], { seat: null })];
  expect(newsOfLast(...earlier, match([40, 1]))).toEqual([
    "Your best total for a match of this length: 40. The old best was 50.",
  ]);
});

test("a milestone is announced once", () => {
  expect(newsOfLast(hole(4))).toEqual(["New milestone: Finish a hole under par"]);
  expect(newsOfLast(hole(4), hole(4))).toEqual([]);
  expect(newsOfLast(match([1, 2]), match([1, 2]), match([1, 2]))).toEqual([
    "Your most wins in a row: 3.",
    "New milestone: Win 3 matches in a row",
  ]);
});

test("each milestone needs its full figure", () => {
  const run = (cards) => hole(9, { moves: `d${"1".repeat(cards)}d1` });
  expect(reached("golf", [run(9), hole(5)])).toEqual([]);
  expect(reached("golf", [run(10)])).toEqual(["Play a run of 10 cards"]);
  expect(reached("golf", round("a", 5))).toEqual(["Finish a round of nine"]);
  expect(reached("golf", round("a", 4))).toContain("Finish a round under par");
  expect(reached("family", [match([1, 20, 50])])).toEqual(["Win a match"]);
  expect(reached("family", [match([1, 21, 50])])).toContain("Win a match by 20 points");
});

test("a late daily deal breaks the week", () => {
  const week = (lateDay) =>
    Array.from({ length: 7 }, (_, i) => hole(9, { daily: { day: addDays("2026-12-28", i), late: i === lateDay } }));
  expect(reached("golf", week())).toEqual(["Play the daily deal 7 days in a row"]);
  expect(reached("golf", week(3))).toEqual([]);
});
