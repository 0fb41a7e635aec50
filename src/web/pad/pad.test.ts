import { expect, test } from "vitest";
import { PRESETS } from "../../family/rules.js";
import { Pad } from "../storage/formats.js";
import { parseScore, standingOf, withRules } from "./pad.js";

const { six, nine } = PRESETS;
const players = ["Ann", "Bob"].map((name) => ({ name, level: null }));
const entries = ["9D 2C KH 9H 5S JC".split(" "), 4];
const pad = {
  id: "a",
  game: "family",
  rules: six.rules,
  holes: 9,
  players,
  played: [{ entries, out: 0 }],
  changedAt: 0,
};

test("a layout follows the house rules, and so does the penalty", () => {
  expect(standingOf(pad).totals).toEqual([13, 4]);
  expect(standingOf(withRules(pad, { ...six.rules, twos: 2, penalty: true })).totals).toEqual([27, 4]);
});

test("a layout that new rules do not allow keeps its score, and is never stored as cards", () => {
  expect(withRules(pad, nine.rules).played[0].entries).toEqual([13, 4]);
  expect(
    [pad, { ...pad, rules: nine.rules }, { ...pad, rules: "six" }].map((pad) => Pad.safeParse(pad).success),
  ).toEqual([true, false, false]);
});

test("a score is read as it is typed, or refused", () => {
  expect(["12", " -4 ", "−4", "+3", "-0", "１２"].map((text) => parseScore(text).value)).toEqual([
    12, -4, -4, 3, 0, 12,
  ]);
  expect(["", "-", "1.5", "1e3", "4 of 5", "1000"].filter((text) => parseScore(text).ok)).toEqual([]);
});
