import { expect, test } from "vitest";
import { lineupOf } from "./lineup.js";
import { highlight, verdict } from "./outcome.js";

/** A finished match, from rows such as "3 5 / 9 1". You are the first seat. */
function finished(rows) {
  const scorecard = rows.split(" / ").map((row) => row.split(" ").map(Number));
  const totals = scorecard[0].map((_, seat) => scorecard.reduce((total, scores) => total + scores[seat], 0));
  const players = ["", "Ann", "Bob", "Cy"].slice(0, totals.length).map((name) => ({ name, level: null }));
  return [{ holes: scorecard.length, scorecard, totals }, lineupOf(players, 0)];
}

test.each([
  ["-2 5", "You win the match, with −2", undefined],
  ["5 5 9", "You and Ann share the match, with 5", undefined],
  ["6 5 9", "Ann wins the match, with 5", "You came second"],
  ["1 5 / 9 1", "Ann wins the match, with 6", "You won 1 hole"],
  ["7 5 5 9", "Ann and Bob share the match, with 5", "You beat 1 player"],
  ["6 5 / 9 1", "Ann wins the match, with 6", "You scored 6 on your best hole"],
  ["6 5", "Ann wins the match, with 5", undefined],
])("the match %s ends in %j, and leads with %j", (rows, told, good) => {
  expect([verdict(...finished(rows)), highlight(...finished(rows))]).toEqual([told, good]);
});

test("a second try at the last hole decides only that hole", () => {
  const [match, lineup] = finished("30 5 / 1 9");
  expect(verdict({ ...match, practice: true }, lineup)).toBe("You win the hole, with 1");
  expect(highlight({ ...match, practice: true }, lineup)).toBeUndefined();
});
