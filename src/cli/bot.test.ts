import { expect, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { BOTS, playOut, viewFrom } from "../../e2e/support/holes.js";
import { readView } from "../bots.js";
import { GAMES } from "../games.js";
import { viewOf } from "../hangten/index.js";
import { RULES } from "../hangten/presets.js";

const parseView = (view) => readView(GAMES.hangten, view);
const lines = (views) => views.map((view) => `${JSON.stringify(view)}\r\n`).join("");
const position = {
  own: "6C 6D 6H KS . . . . . .",
  rivals: ["2C . . . . . 3C . . .", "2D . . . . . 3D . . .", "2H . . . . . 3H . . ."],
  piles: ["", "9C", "6S", ""],
};
const view = viewFrom(position);

test("answers views from any seat and preset, each the same way whatever came before", () => {
  const views = RULES.flatMap((rules, i) =>
    playOut(rules, Array(4 + i).fill(BOTS.club), i)
      .steps.filter((_, step) => step % 15 === 0)
      .map(({ view }) => view),
  );
  const { status, stdout } = underpar(
    ["hangten", "bot", "--level", "Expert"],
    lines([...views, ...views.toReversed()]),
  );
  const moves = stdout.trim().split("\n");
  expect(status).toBe(0);
  expect(moves).toHaveLength(2 * views.length);
  for (const [i, { legal }] of views.entries()) expect(legal).toContain(moves[i]);
  expect(moves.toReversed()).toEqual(moves);
});

test("stops at a bad view, and says which it is", () => {
  expect(underpar(["hangten", "bot"], `${lines([view])}{"rules":\n${lines([view])}`)).toMatchObject({
    status: 2,
    stdout: "take 2\n",
    stderr: "error: View 2: The line is not JSON.\n",
  });
});

test("refuses an unknown level", () => {
  expect(underpar(["hangten", "bot", "--level", "pro"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Choose casual, club or expert."),
  });
});

test("accepts every view of a real hole, and the pause after it", () => {
  const { match, steps } = playOut("classic", Array(6).fill(BOTS.casual), 1);
  for (const view of [...steps.map(({ view }) => view), viewOf(match, 0)]) expect(parseView(view).ok).toBe(true);
});

test.each([
  [[], "A view is a JSON object."],
  [{ ...view, layouts: undefined }, "layouts: It is missing."],
  [{ ...view, rules: "golf" }, 'rules: "golf" is not a Hang Ten preset.'],
  [{ ...view, phase: "finished" }, "phase: It must be reveal, draw"],
  [{ ...view, piles: [[], ["1C"], [], []] }, 'piles: "1C" is not a card.'],
  [{ ...view, layouts: view.layouts.slice(1) }, "layouts: Hang Ten is for 4 to 6 players."],
  [{ ...view, layouts: view.layouts.with(2, []) }, "layouts: In these rules a layout has 10 cards, not 0."],
  [{ ...view, totals: [0] }, "totals: There are 4 layouts"],
  [{ ...view, seat: 4 }, "seat: It must be a whole number from 0 to 3."],
  [{ ...view, hole: 11 }, "hole: It must be a whole number from 1 to 10."],
  [{ ...view, held: "AC" }, "held: A card is held in the place phase"],
  [{ ...view, legal: [] }, "legal: In this position the moves are deck, take 1, take 2."],
  [viewFrom({ ...position, own: "6S 6S 6S 6S . . . . . ." }), "6S is there more often than the pack has it"],
  [viewFrom({ ...position, own: "AC AD AH AS 4C 4D 4H 4S 5C 5D" }), "all face up has no more turns"],
])("names the fault in bad view %#", (bad, message) => {
  expect(parseView(bad).message).toContain(message);
});

const { steps } = playOut("eight", Array(3).fill(BOTS.casual), 1, GAMES.family);

test("family bot answers every view of a hole", () => {
  const { stdout } = underpar(["family", "bot"], lines(steps.map(({ view }) => view)));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((move, i) => steps[i].view.legal.includes(move)),
  ).toEqual(steps.map(() => true));
});

test.each([
  [{ rules: { preset: "eight", cancel: false } }, "rules: The bonus is for matched columns"],
  [{ rules: { preset: "eight", jokers: null }, pile: ["XX"] }, "These rules have no jokers"],
  [{ known: undefined }, "known: It is missing."],
  [{ known: steps[0].view.known }, "known: It is as layouts is"],
  [{ pile: [] }, "pile: It is empty only"],
  [{ deck: 3 }, "deck: The other cards leave 83 in it."],
  [{ legal: ["deck", "pile", "knock"] }, "legal: In this position the moves are deck, pile."],
])("names the fault in a Family Golf view with %j", (change, message) => {
  expect(readView(GAMES.family, { ...steps[3].view, ...change }).message).toContain(message);
});
