import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { endgames, table, trueOdds } from "../../../e2e/support/caddie.js";
import { unwrap } from "../../cards/result.js";
import { deal } from "../deal.js";
import { legalMoves, outcome, play, replay } from "../rules.js";
import { advise } from "./advice.js";
import { hint, reviewStep, sightOf } from "./index.js";
import { luckOf, reviewTotals } from "./review.js";

vi.mock("./advice.js", { spy: true });

/** The moves of a whole hole. `choose` gives the next few. */
function playOut(start, choose) {
  let moves = "";
  for (let position = start; outcome(position) === "playing"; ) {
    const line = legalMoves(position).length > 1 ? choose(position, moves.length) : legalMoves(position)[0];
    position = unwrap(replay(position, line)).at(-1);
    moves += line;
  }
  return moves;
}

function review(start, moves) {
  const positions = unwrap(replay(start, moves));
  const steps = [];
  for (const [i, move] of [...moves].entries()) steps.push(reviewStep(positions[i], move, steps));
  return { steps, positions, end: Number(outcome(positions.at(-1)) === "won") };
}

function byWholeRuns(position) {
  const { run } = hint(sightOf(position));
  return legalMoves(unwrap(replay(position, run)).at(-1)).includes("d") ? `${run}d` : run;
}

const cardByCard = (position) => hint(sightOf(position)).move;

test("an exact review gives each choice its true loss, and the pieces add up to the result", () => {
  let marks = 0;
  fc.assert(
    fc.property(endgames, fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (start, picks) => {
      const moves = playOut(start, (position, i) => legalMoves(position)[picks[i] % legalMoves(position).length]);
      const { steps, positions, end } = review(start, moves);
      const truth = trueOdds();
      for (const [i, step] of steps.entries()) {
        expect(step.before).toBeCloseTo(truth.best(positions[i]), 12);
        expect(step.after).toBeCloseTo(truth.after(positions[i], step.move), 12);
        expect(truth.after(positions[i], step.best.move)).toBeCloseTo(step.before, 12);
        expect(step.marked).toBe(step.loss > 0.005);
        if (step.move !== "d") expect(luckOf(steps, end)[i]).toBe(0);
        if (step.marked) marks++;
      }
      const totals = reviewTotals(steps, end);
      expect(totals.start + totals.choices + totals.luck).toBeCloseTo(end, 12);
    }),
  );
  expect(marks).toBeGreaterThan(5);
});

test.each([
  ["once for each run", byWholeRuns, ""],
  ["after every card", cardByCard, "3d2d644121d"],
])("a hole played by the hints, asking %s, loses nothing", (_, choose, opening) => {
  const start = unwrap(replay(deal(2), opening)).at(-1);
  const { steps, end } = review(start, playOut(start, choose));
  expect(steps.filter(({ marked, loss }) => marked || loss > 0)).toEqual([]);
  expect([steps[0].exact, steps.at(-1).exact, end]).toEqual([false, true, 1]);
  expect(reviewTotals(steps, end).luck).toBeCloseTo(1 - steps[0].before, 12);
});

test("a blunder on the first move is marked, with the better run", () => {
  const step = reviewStep(deal(2), "d");
  expect(step).toMatchObject({ marked: true, exact: false, best: { move: "3", run: "3" } });
  expect(step.loss).toBeGreaterThan(0.25);
});

test("a run that keeps to the advice is searched once", () => {
  vi.mocked(advise).mockClear();
  const { steps } = review(table("4H", "5C / 6D / 7H / TS", "JC 2C"), "123d");
  expect(steps.map(({ best }) => best.run)).toEqual(["123", "23", "3", ""]);
  expect(advise).toHaveBeenCalledTimes(1);
});

test("keeping to a hint is not marked, even if the caddie has changed its mind since", () => {
  const start = table("4H", "5C / 6D / 7H / 5S / TS", "JC 2C");
  // The caddie that hints 123 at the start would hint 24 one card on, and 3 again one card after that.
  const fickle = { "4H": "123", "5C": "24", "6D": "3" };
  vi.mocked(advise).mockImplementation(({ foundation }) => ({
    run: fickle[foundation],
    odds: 0.6,
    exact: false,
    after: () => ({ odds: 0.3, exact: false }),
  }));
  try {
    expect(review(start, "124").steps.at(-1)).toMatchObject({ marked: false, loss: 0, best: { move: "4" } });
    expect(review(start, "12d").steps.at(-1)).toMatchObject({ marked: true, loss: 0.3 });
  } finally {
    vi.mocked(advise).mockReset();
  }
});

test("a review that is still filling in totals what it has", () => {
  const start = table("5H", "6C / 7S / 5D", "8C");
  const { steps } = review(start, "12");
  expect(reviewTotals(steps)).toEqual({ start: 1, choices: -1, luck: 0, end: 0 });
  expect(reviewTotals([])).toEqual({ start: 0, choices: 0, luck: 0, end: 0 });
});

test("refuses a move that is not legal", () => {
  const position = table("5H", "9C", "8C");
  expect(() => reviewStep(position, "1")).toThrow(play(position, "1").message);
});
