import { expect, test } from "vitest";
import { deal } from "./deal.js";
import { outcome, play, replay, score } from "./rules.js";

const table = (rules, foundation, exposed, stock = ["5C"]) => ({
  rules,
  foundation,
  stock,
  columns: [exposed, [], [], [], [], [], []],
});

test.each([
  ["golf", [true, true, false, false]],
  ["easy", [true, true, true, true]],
  ["open", [true, true, true, true]],
  ["strict", [true, false, false, false]],
])("in %s: king on queen, queen on king, ace on king, king on ace", (rules, allowed) => {
  const pairs = [
    ["QS", "KH"],
    ["KS", "QH"],
    ["KS", "AH"],
    ["AS", "KH"],
  ];
  expect(pairs.map(([top, card]) => play(table(rules, top, [card]), "1").ok)).toEqual(allowed);
});

test("an empty foundation takes any card", () => {
  expect(play(deal(1, "open"), "4").value.foundation).toBe("7S");
});

test("a win scores minus the stock, and a dead end the cards left", () => {
  const ends = [
    table("golf", "2S", [], ["5C", "9D"]),
    table("golf", "2S", [], []),
    table("golf", "2S", ["3H", "9H"], []),
  ];
  expect(ends.map((end) => [outcome(end), score(end)])).toEqual([
    ["won", -2],
    ["won", 0],
    ["lost", 2],
  ]);
});

test.each([
  [table("golf", "2S", ["3H"]), "8", "unknown-move", '"8" is not a move. 1 to 7 play from a column, and d draws.'],
  [table("golf", "2S", ["3H"]), "2", "empty-column", "Column 2 is empty."],
  [table("golf", "2S", ["3H"], []), "d", "empty-stock", "The stock is empty."],
  [table("golf", "2S", []), "d", "game-over", "This hole is over."],
  [table("golf", "AS", ["KH"]), "1", "no-fit", "You cannot play the king on an ace. You need a two."],
  [table("strict", "KS", ["QH"]), "1", "no-fit", "In Strict Golf, you cannot play any card on a king."],
])("a refusal has a code and a sentence (%#)", (position, move, code, message) => {
  expect(play(position, move)).toMatchObject({ ok: false, code, message });
});

test("a replay names the move that fails", () => {
  expect(replay(deal(2), "3d1").message).toMatch(/^Move 3: /);
});
