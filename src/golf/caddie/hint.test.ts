import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withExactValues } from "../../../bench/exact.js";
import { endgames, table, trueMerit, trueOdds } from "../../../e2e/support/caddie.js";
import { unwrap } from "../../cards/result.js";
import { sum } from "../../cards/statistics.js";
import { deal } from "../deal.js";
import { cardsLeft, legalMoves, replay } from "../rules.js";
import { hint, sightOf } from "./index.js";

const ask = (position) => hint(sightOf(position));

test("the program that gives exact values agrees with plain recursion", () => {
  fc.assert(
    fc.property(endgames, (position) => {
      const [{ scores, odds }] = withExactValues([position]);
      const [merit, chance] = [trueMerit(), trueOdds()];
      for (const move of legalMoves(position)) {
        expect(scores[move]).toBeCloseTo(-merit.after(position, move), 4);
        expect(odds[move]).toBeCloseTo(chance.after(position, move), 4);
      }
    }),
    { numRuns: 40 },
  );
});

describe("late in a hole", () => {
  test("the odds are exact, and no move of the run gives any away", () => {
    let undecided = 0;
    fc.assert(
      fc.property(endgames, (position) => {
        const truth = trueOdds();
        const { move, odds, exact, run } = ask(position);
        const end = unwrap(replay(position, run)).at(-1);
        expect(exact).toBe(true);
        expect(odds).toBeCloseTo(truth.best(position), 12);
        expect(move).toBe(legalMoves(position).length > 0 ? (run[0] ?? "d") : null);
        expect(legalMoves(end).length > 0 ? truth.after(end, "d") : truth.best(end)).toBeCloseTo(odds, 12);
        if (odds > 0 && odds < 1) undecided++;
      }),
      { numRuns: 200 },
    );
    expect(undecided).toBeGreaterThan(15);
  });

  test("the expected score is exact, and no move of the run gives any away", () => {
    fc.assert(
      fc.property(endgames, (position) => {
        const truth = trueMerit();
        const { expected, exact, run } = hint(sightOf(position), "score");
        const end = unwrap(replay(position, run)).at(-1);
        expect(exact).toBe(true);
        expect(-expected).toBeCloseTo(truth.best(position), 10);
        expect(legalMoves(end).length > 0 ? truth.after(end, "d") : truth.best(end)).toBeCloseTo(-expected, 10);
      }),
    );
  });

  test("with no win left, it plays for the lowest expected score", () => {
    const lost = endgames.filter((position) => legalMoves(position).length > 1 && ask(position).odds === 0);
    fc.assert(
      fc.property(lost, (position) => {
        const truth = trueMerit();
        expect(truth.after(position, ask(position).move)).toBeCloseTo(truth.best(position), 10);
      }),
    );
  });

  test("holds no card back for nothing", () => {
    const position = table("5H", "6C / 7S / 5D", "8C");
    expect(trueMerit().after(position, "d")).toBe(trueMerit().best(position));
    expect(ask(position).run).toBe("13");
  });

  test("with the win certain, it saves the stock", () => {
    // Drawing first also wins for sure, but a draw later.
    const position = table("TH", "9C / 3D", "8C 2C");
    expect(trueOdds().after(position, "d")).toBe(1);
    expect(ask(position)).toMatchObject({ run: "1", odds: 1, exact: true });
  });
});

describe("early in a hole", () => {
  // Each move's exact chance to win or expected score, by dynamic programming over every tableau and every stock.
  const solved = readFileSync(new URL("exact.test.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test("estimates are close to the truth, in every preset", () => {
    const results = solved
      .filter(({ odds }) => odds)
      .map(({ odds, ...position }) => {
        const best = Math.max(...Object.values(odds));
        const answer = ask(position);
        const error = Math.abs(answer.odds - best);
        if (answer.exact) expect(error).toBeLessThan(1e-4);
        if (best < 0.05) expect(error / best).toBeLessThan(0.25);
        return { lost: best - odds[answer.move], error, estimated: Number(!answer.exact) };
      });
    const mean = (field) => results.reduce((sum, result) => sum + result[field], 0) / results.length;
    expect(mean("estimated")).toBeGreaterThan(0.5);
    expect(mean("lost")).toBeLessThan(0.002);
    expect(mean("error")).toBeLessThan(0.015);
  });

  test("playing for the score, they give away next to nothing", () => {
    const results = solved
      .filter(({ scores }) => scores)
      .map(({ scores, ...position }) => {
        const best = Math.min(...Object.values(scores));
        const { move, expected } = hint(sightOf(position), "score");
        return { lost: scores[move] - best, error: Math.abs(expected - best) };
      });
    expect(sum(results.map(({ lost }) => lost)) / results.length).toBeLessThan(0.01);
    expect(sum(results.map(({ error }) => error)) / results.length).toBeLessThan(0.25);
  });

  test("the hint depends on neither the stock's order nor what was asked before", () => {
    const start = deal(24);
    const first = ask(start);
    ask(deal(3, "open"));
    expect(ask({ ...start, stock: start.stock.toReversed() })).toEqual(first);
    expect(first.exact).toBe(false);
  });

  test("a hole that counting shows to be lost is exact at once", () => {
    // Four aces need four twos, and one is under the foundation.
    const position = table(
      "7S",
      "AC 5C 9C KC 6D / AD 4C TC QC 8D / AH 3C JC 7C 6C / AS 8C 9D TD JD / 2C 3D 4D 5D 7D / 2D QD KD 3H / 4H 5H 6H",
      "2H 7H 8H 9H TH JH QH KH 3S 4S 5S 6S 8S 9S",
    );
    const { odds, exact, run } = ask(position);
    expect({ odds, exact }).toEqual({ odds: 0, exact: true });
    expect(run.length).toBeGreaterThan(3);
  });

  test("a board of very many runs still gets a legal one", () => {
    const position = table(
      null,
      "KC 8C 7C 6C 5C / KD 5D 6D 7D 8D / KH 8H 7H 6H 5H / KS 5S 6S 7S 8S / 2C 3C 4C 3D 4D / 2D 3H 4H 3S 4S / TC 9C TD 9D 9H",
      "AC AD AH AS 2H 2S 9S TH TS JC JD JH JS QC QD QH QS",
      "open",
    );
    const { odds, run } = ask(position);
    expect(odds).toBeGreaterThan(0.99);
    expect(odds).toBeLessThanOrEqual(1);
    expect(cardsLeft(unwrap(replay(position, run)).at(-1))).toBeLessThan(15);
  });
});

test("a hint's reason names its run", () => {
  expect(ask(table("7H", "6C / 5S 7S 8S 9D", "TC"))).toMatchObject({
    run: "",
    reason: expect.stringMatching(
      /^Draw now\. Keep 6♣ for later\. The longest run leaves no card to play the five of spades on/,
    ),
  });
});
