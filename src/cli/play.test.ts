import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { formatCard } from "../cards/card.js";
import { deal } from "../golf/deal.js";
import { isWinnable, solve } from "../golf/solver/index.js";

/** Types lines into a game, and gives each screen that it showed. */
function screens(args, lines) {
  const { status, stdout, stderr } = underpar(["play", ...args], lines.join("\n"), { NO_COLOR: "1" });
  expect([status, stderr]).toEqual([0, ""]);
  for (const line of stdout.split("\n")) expect(line.length, line).toBeLessThanOrEqual(80);
  return stdout.split(/^(?=.*Golf, (?:deal|your))/m);
}

describe("play golf", () => {
  const golf = (number, ...lines) => screens(["golf", "--deal", String(number)], lines);

  test("plays a deal to a win", () => {
    expect(golf(2, solve(deal(2)).moves).at(-1)).toContain("You won! Your score is −5, which is 10 under par.");
  });

  test("plays a deal to a loss, and says what was possible", () => {
    expect(golf(1, solve(deal(1)).moves).at(-1)).toContain("No moves are left. Your score is 6, which is 1 over par.");
    expect(golf(1, "d".repeat(16), "4").at(-1)).toContain("the best on this deal is 6.");
  });

  test("hides the stock", () => {
    const [start] = golf(2);
    for (const card of deal(2).stock) expect(start).not.toContain(formatCard(card));
  });

  test("undoes moves, a restart and a new deal", () => {
    const [start, played, restarted, back, fresh, again, first] = golf(2, "3 Draw", "r", "undo", "n", "U", "u u");
    expect(played).toMatch(/Foundation: +3♠ +Stock: 15 +To clear: 34/);
    expect(fresh).toMatch(/Stock: 16 +To clear: 35/);
    expect([restarted, back, again, first]).toEqual([start, played, played, start]);
  });

  test("says why it refuses, and drops the rest of that line", () => {
    const [, unfit, unknown, nothing] = golf(2, "13", "dance", "u");
    expect(unfit).toContain("You cannot play the six on a two");
    expect(unknown).toContain('"dance" does nothing here.');
    expect(nothing).toMatch(/Stock: 16 +To clear: 35[\s\S]*There is nothing to undo/);
  });

  test("gives a hint, and help for the preset in play, and quits", () => {
    const shown = screens(["golf", "--deal", "2", "--rules", "strict"], ["hint", "?", "q", "d"]);
    expect(shown).toHaveLength(3);
    expect(shown[1]).toMatch(/Hint: 3\. Play the ace of clubs[\s\S]*Expected score: /);
    expect(shown[2].replaceAll("\n", " ")).toContain("Nothing goes on a king.");
  });

  function saved(board) {
    const folder = mkdtempSync(join(tmpdir(), "underpar-play-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "board"), JSON.stringify(board));
    return join(folder, "board");
  }

  test("plays a board, by its own preset", () => {
    const start = deal(2, "easy");
    expect(screens(["golf", saved(start)], [solve(start).moves]).at(-1)).toMatch(
      /Easy Golf, your board[\s\S]*score is −7/,
    );
  });

  test("asks for each card of a stock that is face down", () => {
    const { stock, ...board } = deal(1);
    const [, asked, refused, turned, again, undone] = screens(["golf", saved(board)], ["d", "jd", "q s", "d 10c", "u"]);
    expect(asked).toMatch(/Stock: 16[\s\S]*Which card did you turn/);
    expect(refused).toMatch(/The jack of diamonds is not in the stock[\s\S]*Which card/);
    expect(turned).toMatch(/Foundation: +Q♠ +Stock: 15/);
    expect(again).toMatch(/Foundation: +10♣ +Stock: 14/);
    expect(undone).toBe(turned);
  });

  test("deals only winnable games if asked", () => {
    const shown = screens(["golf", "--winnable", "--rules", "strict"], Array(9).fill("n"));
    const numbers = shown.map((screen) => Number(/deal (\d+)/.exec(screen)[1]));
    expect(numbers.map((number) => isWinnable(deal(number, "strict")))).toEqual(Array(10).fill(true));
  });
});

test("cards are coloured, unless NO_COLOR is set", () => {
  const shown = (NO_COLOR) => underpar(["play", "golf", "--deal", "2"], "", { FORCE_COLOR: "1", NO_COLOR }).stdout;
  expect(shown("")).toContain("\x1b[31m Q♦");
  expect(shown("1")).not.toContain("\x1b");
});
