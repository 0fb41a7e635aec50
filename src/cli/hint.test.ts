import { expect, test } from "vitest";
import { table } from "../../e2e/support/caddie.js";
import { underpar } from "../../e2e/support/command.js";

const PLAIN = { NO_COLOR: "1" };
const board = (talon) => `Talon: ${talon}\nFoundations: 4H\n5C\n6D\nTS 9S\n-\n-\n-\n-\n`;

test("shows people the run, its reason and the odds, and keeps the stock face down", () => {
  const { status, stdout } = underpar(["hint", "-"], board("8C 2C"), PLAIN);
  expect(status).toBe(0);
  expect(stdout).toContain("Stock:      2 face down");
  expect(stdout).toContain("ending on the six, then draw: one of the two unseen cards plays on.");
  expect(stdout).toContain("Play 5♣ from column 1, 6♦ from column 2.\nChance to win: certain");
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
