import { expect, test } from "vitest";
import { holeHeadline, roundHeadline } from "./headline.js";

test.each([
  [0, "1234567", "You won!"],
  [4, "1234567", "1 under par"],
  [5, "1234567", "On par"],
  [27, "1d1234567d", "A run of 7 cards"],
  [15, "12d".repeat(10), "You cleared 20 cards"],
  [35, "d".repeat(16), "Hole finished"],
])("a hole of %i leads with what was good", (score, moves, headline) => {
  expect(holeHeadline(score, moves)).toBe(headline);
});

test.each([
  [[4, 5], "You finished the round 1 under par"],
  [[4, 6], "You finished the round on par"],
  [[0, 20], "You won 1 hole of the round"],
  [[4, 20], "1 hole under par"],
  [[5, 20], "You finished the round"],
])("a round that starts %j, and is then all pars, leads with what was good", (scores, headline) => {
  expect(roundHeadline([...scores, ...Array(7).fill(5)])).toBe(headline);
});
