import { expect, test } from "vitest";
import { BOTS, playOut, reviewMove, viewFrom } from "../../e2e/support/holes.js";
import { pick } from "../cards/random.js";
import { GAMES } from "../games.js";
import { choicesOf } from "./record.js";

const { club, expert } = BOTS;
const TABLES = [
  ["hangten", "grid"],
  ["family", "eight"],
  ["family", "four"],
];

test("passing over a fourth six is marked, with the better move", () => {
  const view = viewFrom({ own: "6C 6D 6H KS . . . . . .", held: "6S" });
  const verdict = reviewMove(view, "discard");
  expect(verdict).toMatchObject({ marked: true, better: { reason: expect.stringContaining("four sixes") } });
  expect(verdict.loss).toBeGreaterThan(4);
  expect(reviewMove(view, verdict.better.move)).toMatchObject({ marked: false, loss: 0 });
});

test("a move that the expert would never try is valued all the same", () => {
  const rivals = Array(3).fill("AC AD 3C 3D 7C 7D 8C 8D QC QD");
  const view = viewFrom({ own: "9H TH JH 4C 4D 5C 5D 6C 6D .", held: "KS", rivals, out: 1 });
  expect(reviewMove(view, "swap 2").loss).toBeGreaterThan(20);
  expect(() => reviewMove(view, "deck")).toThrow("not one of this seat's moves");
});

test.each(TABLES)("in %s, %s, random play is marked and the expert's is not", (name, rules) => {
  const marked = (bot, seeds) =>
    seeds
      .flatMap((seed) => playOut(rules, [bot, club, club, club], seed, GAMES[name]).steps)
      .filter(({ view }) => view.seat === 0)
      .map(({ view, move }) => reviewMove(view, move))
      .filter((verdict) => verdict.marked);
  const blunders = marked(
    (view, random) =>
      pick(
        view.legal.filter((move) => move !== "knock"),
        random,
      ),
    [1],
  );
  expect(blunders.length).toBeGreaterThan(0);
  for (const { loss, error } of blunders) expect(loss).toBeGreaterThan(error);
  expect(marked(expert, [1])).toEqual([]);
});

test.each(TABLES)("in %s, %s, a seat's decisions are its own, as it saw them", (name, rules) => {
  const { match, steps } = playOut(rules, [club, club, club, club], 2, GAMES[name]);
  const own = steps
    .map(({ view, move }, index) => ({ index, view, move }))
    .filter(({ view }) => view.seat === 1 && view.phase !== "reveal");
  expect(choicesOf(GAMES[name], match.record, 1)).toEqual(own);
  expect(choicesOf(GAMES[name], { ...match.record, standIns: [own[0].index] }, 1)).toEqual(own.slice(1));
});
