import { expect, test } from "vitest";
import { addDays, byDay, streak } from "./days.js";

const diary = (...days) =>
  byDay(days.map((day) => ({ game: "golf", daily: { day: day.slice(0, 10), late: day.endsWith("late") } })));

test("days are counted across months, leap years and the change of the clocks", () => {
  expect([addDays("2028-02-28", 1), addDays("2027-01-01", -1), addDays("2027-03-28", 1)]).toEqual([
    "2028-02-29",
    "2026-12-31",
    "2027-03-29",
  ]);
});

test("a streak lives until a day has passed unplayed, and a late game does not bridge a gap", () => {
  const played = diary("2027-02-26", "2027-02-27 late", "2027-02-28", "2027-03-01");
  expect(["2027-03-01", "2027-03-02", "2027-03-03"].map((today) => streak(played, today))).toEqual([2, 2, 0]);
});
