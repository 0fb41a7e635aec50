import { expect, test } from "vitest";
import { DAY, formatTimeLeft, HOUR, MINUTE } from "./timeLeft.js";

test.each([
  [3 * DAY - 500, "3 days left"],
  [3 * DAY - HOUR, "2 days left"],
  [2 * DAY - HOUR, "47 hours left"],
  [119 * MINUTE, "1 hour left"],
  [59 * MINUTE, "59 minutes left"],
  [-5, "1 minute left"],
])("%i ms is %s", (ms, words) => expect(formatTimeLeft(ms)).toBe(words));
