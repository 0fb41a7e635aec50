import { expect, test } from "vitest";
import { PRESETS } from "../../../family/rules.js";
import { Pad } from "../../base/storage/formats.js";
import { parseScore, standingOf, withHole, withPlayers, withRules } from "./pad.js";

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

test("a score is read in the digits of every script that has them", () => {
  expect(parseScore("\u061c-١٢").value).toBe(-12);
  for (const numberingSystem of Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec"))
    for (const score of [109, 234, 567, 8])
      expect(parseScore(score.toLocaleString("en", { numberingSystem })).value, numberingSystem).toBe(score);
});

test("a layout comes back after a detour through other rules, unless its score was corrected", () => {
  const detour = Pad.parse(withRules(withRules(pad, nine.rules), PRESETS.eight.rules));
  expect(withRules(detour, six.rules)).toEqual(pad);
  const corrected = (entries) => withRules(withHole(detour, 0, { entries }), six.rules).played[0].entries;
  expect(corrected([13, 5])).toEqual([entries[0], 5]);
  expect(corrected([12, 4])).toEqual([12, 4]);
});

test("a late player gets each hole's highest score, and a penalty stays with its player when another leaves", () => {
  const three = withPlayers(withRules(pad, { ...six.rules, penalty: true }), [...players, { name: "Cy", level: null }]);
  expect(standingOf(three)).toMatchObject({ totals: [23, 4, 13], penalties: [{ hole: 1, seat: 0 }] });
  const cyOut = withHole(three, 1, { entries: [1, 2, 3], out: 2 });
  const two = Pad.parse(withPlayers(cyOut, cyOut.players.slice(1), 0));
  expect(standingOf(two)).toMatchObject({ totals: [6, 26], penalties: [{ hole: 2, seat: 1 }] });
});
