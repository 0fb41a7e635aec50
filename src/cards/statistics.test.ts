import { expect, test } from "vitest";
import { EMPTY_TALLY, mean, meanInterval, shareInterval, tally } from "./statistics.js";

const near = (...values) => values.map((value) => expect.closeTo(value, 4));

test("a share has Wilson's interval", () => {
  expect(shareInterval(50, 100)).toEqual(near(0.4038, 0.5962));
  expect(shareInterval(0, 10)).toEqual(near(0, 0.2775));
  expect(shareInterval(10, 10)).toEqual(near(0.7225, 1));
  expect(shareInterval(0, 0)).toEqual([0, 1]);
});

test("a mean has the normal interval", () => {
  const values = [2, 4, 4, 4, 5, 5, 7, 9].reduce(tally, EMPTY_TALLY);
  expect(mean(values)).toBe(5);
  expect(meanInterval(values)).toEqual(near(3.5184, 6.4816));
});

test("equal values have no spread, and one value an endless one", () => {
  expect(meanInterval([0.1, 0.1, 0.1].reduce(tally, EMPTY_TALLY))).toEqual(near(0.1, 0.1));
  expect(meanInterval(tally(EMPTY_TALLY, 3))).toEqual([-Infinity, Infinity]);
});
