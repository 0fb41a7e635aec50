import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK, rankOf } from "../../cards/card.js";
import { unwrap } from "../../cards/result.js";
import { deal } from "../deal.js";
import { RULES } from "../presets.js";
import { legalMoves, outcome, play, replay, score } from "../rules.js";
import { isWinnable, solve } from "./index.js";

/** Tries every move, with the rules alone. */
function plainBest(position, known = new Map()) {
  const top = position.foundation && rankOf(position.foundation);
  const key = `${top} ${position.stock.length} ${position.columns.map((column) => column.length)}`;
  if (!known.has(key)) {
    const after = legalMoves(position).map((move) => plainBest(unwrap(play(position, move)), known));
    known.set(key, Math.min(score(position), ...after));
  }
  return known.get(key);
}

function expectBest(position, best) {
  const solution = solve(position);
  const end = unwrap(replay(position, solution.moves)).at(-1);
  expect(solution).toMatchObject({ score: best, winnable: best <= 0 });
  expect([outcome(end), score(end)]).toEqual([best <= 0 ? "won" : "lost", best]);
  expect(isWinnable(position)).toBe(best <= 0);
}

const smallPositions = (deck) =>
  fc
    .record({
      rules: fc.constantFrom(...RULES),
      cards: fc.shuffledSubarray(deck, { minLength: deck.length }),
      heights: fc.array(fc.constantFrom(0, 0, 1, 1, 2, 2, 5), { minLength: 7, maxLength: 7 }),
      stock: fc.nat(10),
      open: fc.boolean(),
    })
    .map(({ rules, cards, heights, stock, open }) => {
      const rest = [...cards];
      const foundation = open ? null : rest.pop();
      return { rules, foundation, stock: rest.splice(0, stock), columns: heights.map((n) => rest.splice(0, n)) };
    });

const ranks = (letters) => DECK.filter((card) => letters.includes(card[0]));

// Few ranks make long runs, and put the counting of aces and kings under strain.
test.each([
  ["the whole deck", DECK],
  ["the low ranks", ranks("A23456")],
  ["the high ranks", ranks("89TJQK")],
  ["both ends", ranks("A23JQK")],
])("agrees with a plain search on small positions from %s", (_, deck) => {
  fc.assert(
    fc.property(smallPositions([...deck]), (position) => expectBest(position, plainBest(position))),
    { numRuns: 100 },
  );
});

// The best scores of PySolFC's first deals, from an exhaustive search.
const BEST = {
  golf: "6 -5 1 -2 -2 1 2 3 3 0 2 -1 6 1 -1 -1 4 -2 -4 2 5 21 -1 3 2 4 -6 1 1 3 1 4 -2 3 -5 4 0 -1 -1 2",
  easy: "-3 -7 -5 -6 -5 -6 -4 -2 -4 -5 1 -7 -1 -5 -6 -8 -6 -2 -6 -6 -2 -1 -4 -1 -5 1 -10 -6 -3 2 -7 -6 -3 0 -7 -2 -4 -6 -7 -5",
  open: "-7 -8 -11 -8 -9 -8 -7 -7 -6 -6 -3 -8 -7 -6 -7 -10 -8 -2 -11 -6 -6 -6 -4 -3 -6 -9 -10 -11 -10 1 -7 -10 -8 -2 -8 -2 -4 -8 -8 -7",
  strict: "6 0 1 1 -2 3 13 3 6 2 2 -1 7 2 -1 1 4 -2 -4 2 7 21 1 4 2 5 -2 1 1 4 1 4 -2 4 1 5 2 -1 -1 3",
};

test.each(RULES)("finds the best score of whole deals in %s", (rules) => {
  for (const [i, best] of BEST[rules].split(" ").entries()) expectBest(deal(i + 1, rules), Number(best));
});

test("every position along the best line keeps its score", () => {
  for (const start of [deal(1), deal(2), deal(3, "strict"), deal(4, "open")]) {
    const { score, moves } = solve(start);
    for (const position of unwrap(replay(start, moves))) expectBest(position, score);
  }
});

describe("the line", () => {
  const position = (foundation, stock, ...columns) => ({
    rules: "golf",
    foundation,
    stock,
    columns: Array.from({ length: 7 }, (_, i) => columns[i] ?? []),
  });

  test("is empty when the game is over", () => {
    expect(solve(position("5H", ["9C", "2D"]))).toEqual({ winnable: true, score: -2, moves: "" });
    expect(solve(position("5H", []))).toEqual({ winnable: true, score: 0, moves: "" });
    expect(solve(position("5H", [], ["KC"]))).toEqual({ winnable: false, score: 1, moves: "" });
  });

  test("draws to the end of a lost game", () => {
    expect(solve(position("5H", ["9C", "2D"], ["KC", "6D"])).moves).toBe("1dd");
  });

  test("draws past a card that is needed later", () => {
    expect(solve(position("5H", ["9C"], ["6D"], ["5S", "7D", "8S"])).moves).toBe("d2212");
  });

  test("plays a card at once when waiting gains nothing", () => {
    expect(solve(position("5H", ["5C", "9C"], ["KC"], ["6D"], ["TD"])).moves).toBe("2dd3");
  });
});
