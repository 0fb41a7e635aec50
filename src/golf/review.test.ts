import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { endgames, table, trueMerit, trueOdds } from "../../e2e/support/caddie.js";
import { unwrap } from "../cards/result.js";
import { hint, playByHints, reviewMove, sightOf } from "./caddie/index.js";
import { search } from "./caddie/search.js";
import { deal } from "./deal.js";
import { handicap } from "./handicap.js";
import { costOf, formatReview, GOALS, luckOf, parseReview, reviewTotals, rounded } from "./review.js";
import { legalMoves, outcome, play, replay, score } from "./rules.js";

vi.mock("./caddie/search.js", { spy: true });

const after = (start, moves) => unwrap(replay(start, moves)).at(-1);
const review = (start, moves) => Array.from(moves, (_, i) => reviewMove(start, moves.slice(0, i + 1)));
const endsOf = (end) => ({ score: score(end), win: Number(outcome(end) === "won") });

/** The moves of a whole hole. */
function playOut(start, choose) {
  let moves = "";
  while (outcome(after(start, moves)) === "playing") moves += choose(after(start, moves), moves.length);
  return moves;
}

function expectToAddUp(start, moves, steps) {
  for (const [goal, end] of Object.entries(endsOf(after(start, moves)))) {
    const { worth, choices, luck } = reviewTotals(steps, goal, end);
    expect(worth + choices + luck).toBeCloseTo(end, 12);
    expect(luckOf(steps, goal, end).filter((luck, i) => luck !== 0 && moves[i] !== "d")).toEqual([]);
  }
  expect(unwrap(parseReview(formatReview(steps)))).toEqual(steps);
}

test("an exact review gives each choice its true loss, and the pieces add up to the result", () => {
  let marks = 0;
  fc.assert(
    fc.property(endgames, fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (start, picks) => {
      const moves = playOut(start, (position, i) => legalMoves(position)[picks[i] % legalMoves(position).length]);
      const steps = review(start, moves);
      for (const [goal, truth, sign, within, trifle] of [
        ["score", trueMerit(), -1, 0.0051, 0.1],
        ["win", trueOdds(), 1, 0.0001, 0.005],
      ]) {
        for (const [i, { [goal]: step }] of steps.entries()) {
          const position = after(start, moves.slice(0, i));
          const [best, chosen] = [truth.best(position), truth.after(position, moves[i])];
          expect(Math.abs(step.before - sign * best)).toBeLessThan(within);
          expect(Math.abs(step.after - sign * chosen)).toBeLessThan(within);
          expect(truth.after(position, step.best[0] ?? "d")).toBeCloseTo(best, 10);
          if (Math.abs(best - chosen - trifle) > 1e-9) expect(step.marked).toBe(best - chosen > trifle);
          if (step.marked) marks++;
        }
      }
      expectToAddUp(start, moves, steps);
    }),
  );
  expect(marks).toBeGreaterThan(5);
});

test("among estimates too, luck is only ever a draw", () => {
  const [start, moves] = [deal(101, "easy"), "1d311d2d51d1dddd34d35246dd425d72d3d7dd"];
  const steps = review(start, moves);
  expectToAddUp(start, moves, steps);
  expect(costOf(steps)).toBeGreaterThan(0);
  expect(formatReview(steps).length).toBeLessThan(12 * moves.length);
});

test("a hole played by the hints costs nothing, and one that cannot be won is still judged", () => {
  const start = after(deal(128515), "dddddd");
  const moves = playByHints(start);
  const steps = review(start, moves);
  expect(outcome(after(start, moves))).toBe("lost");
  expect([costOf(steps), steps.some((step) => step.score.marked)]).toEqual([0, false]);
  const idle = review(start, "d".repeat(start.stock.length));
  expect(idle.some((step) => step.score.marked && !step.win.marked)).toBe(true);
});

test("asking for a hint after every card is never marked", () => {
  const start = after(deal(2), "3d2d644121d");
  const moves = playOut(start, (position) => hint(sightOf(position), "score").move);
  expect(review(start, moves).filter((step) => step.score.marked)).toEqual([]);
});

test("a blunder on the first move is marked, with the better run", () => {
  const step = reviewMove(deal(2), "d");
  expect(step).toMatchObject({ score: { best: "3" }, win: { marked: true, best: "3" } });
  expect(step.win.before - step.win.after).toBeGreaterThan(0.25);
});

test("a run is searched once for each goal", () => {
  vi.mocked(search).mockClear();
  const steps = review(table("4H", "5C / 6D / 7H / TS", "JC 2C"), "123d");
  expect(steps.map(({ score }) => score.best)).toEqual(["123", "23", "3", ""]);
  expect(search).toHaveBeenCalledTimes(GOALS.length);
});

test("a review that is still filling in totals what it has", () => {
  const steps = review(table("5H", "6C / 7S / 5D", "8C"), "12");
  expect(reviewTotals(steps, "win")).toEqual({ worth: 1, choices: -1, luck: 0, end: 0 });
  expect(reviewTotals([], "score")).toEqual({ worth: 0, choices: 0, luck: 0, end: 0 });
});

test("a slim chance is not kept as a certainty", () => {
  expect([0, 1e-9, 1 - 1e-9, 1].map((odds) => rounded(odds, "win"))).toEqual([0, 0.0001, 0.9999, 1]);
});

test("refuses a move that is not legal", () => {
  const position = table("5H", "9C", "8C");
  expect(() => reviewMove(position, "1")).toThrow(play(position, "1").message);
});

test.each(["/", "612", "612/18 x/", "612,,8/18"])("refuses the damaged review %j", (text) => {
  expect(parseReview(text).code).toBe("bad-review");
});

describe("a handicap", () => {
  const holes = (count, cost) => Array(count).fill(cost);

  test("is the cost of nine holes, once there are three", () => {
    expect(handicap([1, 2])).toBe(null);
    expect(handicap([1, 2, 0.5])).toEqual({ strokes: 10.5, holes: 3, trend: null });
  });

  test("forgets old holes, and its trend is the change over the last nine", () => {
    expect(handicap([...holes(50, 9), ...holes(27, 2), ...holes(9, 1)])).toEqual({ strokes: 15, holes: 27, trend: -3 });
  });
});
