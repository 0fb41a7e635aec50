import { expect, test } from "vitest";
import { HOUSE_RULES, openRules, PRESET_NAMES, PRESETS, parseRules } from "../../../family/rules.js";
import { changed } from "./changes.js";

const after = (preset, ...changes) =>
  changes.reduce(({ rules, wanted }, change) => changed(rules, wanted, change), { ...PRESETS[preset], wanted: {} })
    .rules;

test("every house rule outlasts a detour through every preset, and none contradicts it", () => {
  for (const preset of PRESET_NAMES)
    for (const name of openRules(PRESETS[preset].rules))
      for (const value of HOUSE_RULES[name])
        for (const detour of PRESET_NAMES) {
          const chosen = after(preset, { [name]: value });
          expect(chosen[name]).toBe(value);
          expect(parseRules(after(preset, { [name]: value }, { preset: detour })).ok).toBe(true);
          expect(after(preset, { [name]: value }, { preset: detour }, { preset })).toEqual(chosen);
        }
});

test("the bonus comes back with matched columns, and a rule that is put back is forgotten", () => {
  expect(after("six", { bonus: true }, { cancel: false }, { cancel: true }).bonus).toBe(true);
  expect(after("eight", { cancel: false }, { cancel: true })).toEqual(PRESETS.eight.rules);
  expect(after("six", { jokers: -2 }, { jokers: null }, { preset: "eight" })).toEqual(PRESETS.eight.rules);
});
