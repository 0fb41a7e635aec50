import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { MAIN, underpar } from "../../e2e/support/command.js";
import { unwrap } from "../cards/result.js";
import { deal } from "../golf/deal.js";
import { replay, score } from "../golf/rules.js";

const folder = mkdtempSync(join(tmpdir(), "underpar-solve-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALL = "Talon: 9c 2d\r\nFoundations: 5♥\r\nKC 6D\r\n10D\r\n-\r\n-\r\n-\r\n-\r\n-";

test("solves a deal, with moves that reach its score", () => {
  const [answer] = underpar(["solve", "--deal", "2", "--rules", "easy", "--json"]).json();
  expect(answer).toMatchObject({ winnable: true, score: -7 });
  expect(score(unwrap(replay(deal(2, "easy"), answer.moves)).at(-1))).toBe(-7);
});

test("shows people the board and its line in words, and a loss is an answer", () => {
  const file = join(folder, "small.board");
  writeFileSync(file, `\uFEFF${SMALL}`);
  const { status, stdout } = underpar(["solve", file], "", { NO_COLOR: "1" });
  expect(status).toBe(0);
  expect(stdout).toContain(" K♣  10♦\n 6♦");
  expect(stdout).toContain("This cannot be won. The best score is 1, with 1 card left in the columns.");
  expect(stdout).toContain("Play  6♦ from column 1\nDraw  9♣, play 10♦ from 2\nDraw  2♦\n\nMoves: 1d2d");
});

test("reads standard input", () => {
  expect(underpar(["solve", "-", "--json"], SMALL).json()).toEqual([{ winnable: false, score: 1, moves: "1d2d" }]);
});

test.each([
  ["little", (bytes) => bytes],
  ["big", (bytes) => bytes.swap16()],
])("reads a file in %s-endian UTF-16", (name, order) => {
  const file = join(folder, name);
  writeFileSync(file, order(Buffer.from(`\uFEFF${SMALL}`, "utf16le")));
  expect(underpar(["solve", file, "--json"]).json()).toEqual([{ winnable: false, score: 1, moves: "1d2d" }]);
});

test("answers each line in order, and goes on after a bad one", () => {
  const lines = [JSON.stringify(deal(1, "easy")), "{", "{}", JSON.stringify(deal(1))].join("\n");
  expect(underpar(["solve", "--jsonl"], lines).json()).toMatchObject([
    { score: -3 },
    { error: "The line is not JSON." },
    { error: '"columns" is missing.' },
    { score: 6 },
  ]);
});

test.each([
  [[join(folder, "missing")], "", "no such file or directory"],
  [[join(folder, "a long name ".repeat(5), "board.txt")], "", 'board.txt": no such file'],
  [["24"], "", "For a deal, write --deal 24."],
  [[], '\n\n{"stock": [],\n}', "not valid JSON at line 4."],
  [[folder], "", "illegal operation on a directory"],
  [["board", "--deal", "1"], "", "Give a file or --deal, not both."],
  [["board", "--jsonl"], "", "give no file"],
  [["--deal", "0"], "", '"0" is not a deal number.'],
  [[], SMALL.replace("10D", "9C"), "9♣ is on the board already"],
  [[], " ".repeat(1_000_000), "A board has at most 65536 characters."],
])("refuses bad input with its cause: %#", (args, input, message) => {
  const { status, stdout, stderr } = underpar(["solve", ...args], input);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(message)]);
});

test.each([{ NO_COLOR: "1" }, { NO_COLOR: undefined, FORCE_COLOR: "1" }])("reads what deal prints, with %j", (env) => {
  const { stdout } = underpar(["deal", "2", "--rules", "easy"], "", env);
  expect(underpar(["solve", "--json"], stdout).json()).toMatchObject([{ score: -7 }]);
});

test.each([
  ["solve", "< /", "illegal operation on a directory"],
  ["hint --jsonl", "< /", "illegal operation on a directory"],
  ["play golf", "< /", "illegal operation on a directory"],
  ["hangten bot", "0> /dev/null", "bad file descriptor"],
  ["solve", "0> /dev/null", "bad file descriptor"],
])("%s %s cannot read its input, and says why", (command, redirection, cause) => {
  const line = `"$0" "$1" ${command} ${redirection}`;
  const { status, stderr } = spawnSync("bash", ["-c", line, process.execPath, MAIN], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, `error: Cannot read standard input: ${cause}.\n`]);
});
