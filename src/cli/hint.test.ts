import { expect, test } from "vitest";
import { table } from "../../e2e/support/caddie.js";
import { underpar } from "../../e2e/support/command.js";
import { unwrap } from "../cards/result.js";
import { deal } from "../golf/deal.js";
import { replay } from "../golf/rules.js";

const PLAIN = { NO_COLOR: "1" };
const board = (talon) => `Talon: ${talon}\nFoundations: 4H\n5C\n6D\nTS 9S\n-\n-\n-\n-\n`;

test("shows people the run, its reason and the odds, and keeps the stock face down", () => {
  const { status, stdout } = underpar(["hint", "-"], board("8C 2C"), PLAIN);
  expect(status).toBe(0);
  expect(stdout).toContain("Stock:      2 face down");
  expect(stdout).toContain("Play the five of clubs, then 6♦. Then draw. Of the 2 cards in the stock, 1 starts a run.");
  expect(stdout).toContain("Columns: 1 2\nChance to win: certain");
  expect(underpar(["hint", "-"], board("2C 8C"), PLAIN).stdout).toBe(stdout);
});

test("says that a deal's odds are an estimate", () => {
  expect(underpar(["hint", "--deal", "2"], "", PLAIN).stdout).toMatch(/Chance to win: about \d\d%\n$/);
});

test("answers each line, a finished hole with no move, and a bad line with an error", () => {
  const lines = [table("4H", "9S / 7D", "8C"), { columns: 3 }, table("4H", "", "8C"), table("4H", "9S / JD", "TC 8C")];
  const { status, json } = underpar(["hint", "--jsonl"], lines.map((line) => JSON.stringify(line)).join("\n"));
  expect(status).toBe(0);
  expect(json()).toMatchObject([
    { move: "d", odds: 0, exact: true, run: "" },
    { error: expect.any(String) },
    { move: null, odds: 1, exact: true },
    { move: "d", odds: 1, exact: true },
  ]);
});

test("--rules decides what plays", () => {
  const position = JSON.stringify(table("KH", "AS", ""));
  expect(underpar(["hint", "--json"], position).json()).toMatchObject([{ move: null, odds: 0 }]);
  expect(underpar(["hint", "--json", "--rules", "easy"], position).json()).toMatchObject([{ move: "1", odds: 1 }]);
});

test("--goal score gives the expected score in place of the odds", () => {
  expect(underpar(["hint", "--goal", "score", "--json"], board("8C 2C")).json()).toEqual([
    { move: "1", expected: -0.5, exact: true, run: "12", reason: expect.any(String) },
  ]);
  expect(underpar(["hint", "--goal", "score"], board("8C 2C"), PLAIN).stdout).toMatch(/Expected score: −0.5\n$/);
});

test.each([
  ["its columns are full", ""],
  ["--gone names the other cards", "3d2d644121ddddddd"],
])("a board needs no stock if %s", (_, moves) => {
  const positions = unwrap(replay(deal(2), moves));
  const { stock, ...board } = positions.at(-1);
  const gone = positions.slice(0, -1).map(({ foundation }) => foundation);
  const flags = gone.length > 0 ? ["--gone", gone.join(", ")] : [];
  const { stdout } = underpar(["hint", "--json", ...flags], JSON.stringify(board));
  expect(stdout).toContain('"move"');
  expect(stdout).toBe(underpar(["hint", "--json"], JSON.stringify(positions.at(-1))).stdout);
});
