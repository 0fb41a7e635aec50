import { describe, expect, test } from "vitest";
import { underpar } from "../../../e2e/support/command.js";

/** Types lines into a game, and gives each screen that it showed. Each fits a terminal of 80 by 24, with its cursor. */
function screens(game, args, lines) {
  const command = ["play", game, "--seed", "3", "--level", "casual", ...args];
  const { status, stdout, stderr } = underpar(command, lines.join("\n"), { NO_COLOR: "1" });
  expect([status, stderr]).toEqual([0, ""]);
  for (const line of stdout.split("\n")) expect(line.length, line).toBeLessThanOrEqual(80);
  const shown = stdout.split(/^(?=Hang Ten,|Family Golf,|The lowest total)/m);
  for (const screen of shown) expect(screen.split("\n").length, screen).toBeLessThanOrEqual(24);
  return shown;
}

/** The last screen has a scorecard that adds up, and names those with the lowest total. */
function expectEnding(screen, players) {
  const rows = [...screen.replaceAll("−", "-").matchAll(/^(\w+) +(-?\d+) +(-?\d+) +(-?\d+)$/gm)];
  const lowest = Math.min(...rows.map((row) => Number(row[4])));
  expect(rows).toHaveLength(players);
  for (const [, name, first, second, total] of rows) {
    expect(Number(first) + Number(second)).toBe(Number(total));
    expect(screen.trim().split("\n").at(-1).includes(name)).toBe(Number(total) === lowest);
  }
}

const swaps = (...places) => places.flatMap((place) => ["h", "d", "h", String(place)]);

describe("play hangten", () => {
  const hangten = (args, lines) => screens("hangten", args, lines);

  test("plays a match for six to its winner", () => {
    const hole = ["7 1", ...swaps(2, 3, 4, 5, 6, 8, 9, 10), "next"];
    expectEnding(hangten(["--holes", "2", "--players", "6", "--rules", "grid"], [...hole, ...hole]).at(-1), 6);
  });

  test("starts with every card face down, and a seed gives the same game", () => {
    const shown = hangten([], ["1 7", "deck", "x"]);
    expect(shown[0]).toMatch(/\[1\] +\[2\] +\[3\] +\[4\] +\[5\]/);
    expect(shown[3]).toMatch(/You took \S+ from the deck, and discarded it\.\nBirdie took/);
    expect(hangten([], ["reveal 1 7", "D", "discard"])).toEqual(shown);
  });

  test("refuses with a reason, coaches and helps", () => {
    const [, aligned, unknown, coached, help, , own] = hangten([], ["1 2", "dance", "h", "?", "1,7", "you"]);
    expect(aligned).toMatch(/different columns\.\nTurn up/);
    expect(unknown).toContain('"dance" is not a move now.');
    expect(coached).toMatch(/Coach: turn up \d+ and \d+\./);
    expect(help).toContain("Four of a rank score −10.");
    expect(own).toContain("You cannot take from your own pile.");
  });
});

describe("play family", () => {
  test("plays nine-card for six to its winner", () => {
    const hole = ["3 2 1", ...swaps(4, 5, 6, 7, 8, 9), "next"];
    expectEnding(
      screens("family", ["--holes", "2", "--players", "6", "--rules", "nine"], [...hole, ...hole]).at(-1),
      6,
    );
  });

  test("shows the look of four-card once, and takes a knock", () => {
    const [look, holding, , end] = screens("family", ["--rules", "four", "--players", "2"], ["d", "x", "k"]);
    expect(look).toMatch(/\[1\] +\[2\][^[]*Remember your two cards/);
    expect(holding).toMatch(/\[3\] +\[4\]/);
    expect(holding).not.toContain("showing");
    expect(end).toMatch(/You \(out\)[\s\S]*Enter next hole/);
  });

  test("follows the house rules, in play and in its help", () => {
    const rules = JSON.stringify({ preset: "six", flip: "must", jokers: -2 });
    const shown = screens("family", ["--rules", rules], ["?", "1 2", "d", "x", "x", "6"]);
    expect(shown[1].replaceAll("\n", " ")).toContain("A joker, ★, is −2.");
    expect(shown[5]).toContain("you must turn up a card");
    expect(shown[6]).toMatch(/You took \S+ from the deck, discarded it, and turned up a card\./);
  });
});
