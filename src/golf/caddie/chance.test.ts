import { expect, test } from "vitest";
import { formatChance, percent } from "./chance.js";

test.each([
  [0, "0%", "none", "next to none"],
  [0.004, "under 1%", "under 1%, worked out exactly", "under 1%"],
  [0.4237, "42%", "42%, worked out exactly", "about 42%"],
  [0.9999999, "over 99%", "over 99%, worked out exactly", "over 99%"],
  [0.7 + 0.2 + 0.1, "100%", "certain", "over 99%"],
])("odds of %d in words", (odds, plain, exact, estimate) => {
  expect(percent(odds)).toBe(plain);
  expect(formatChance({ odds, exact: true })).toBe(exact);
  expect(formatChance({ odds, exact: false })).toBe(estimate);
});
