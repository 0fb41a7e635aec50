import { expect, test } from "vitest";
import { seededRandom } from "../cards/random.js";
import { compare, search } from "./search.js";

const view = { seat: 0, totals: [0, 0], hole: 1, holes: 9 };

/** A game of one move, which saves its `worth` in points, with much luck that all moves share and some of its own. */
function toy(moves, budget) {
  const random = seededRandom(1);
  const playouts = moves.map(() => 0);
  let luck = 0;
  const candidates = moves.map(({ prior, worth, pruned = false }, i) => ({
    move: `move ${i}`,
    prior,
    pruned,
    playOut() {
      playouts[i]++;
      return [luck + 10 * random() - worth, 15];
    },
  }));
  const determinise = () => {
    luck = 20 * random();
  };
  return {
    candidates,
    determinise,
    turns: () => Math.max(...playouts),
    budget,
    priorWeight: 8,
    spread: 12,
    edge: 0,
    playouts,
  };
}

test("overturns a wrong prior, drops a clear loser early, and never tries what is pruned", () => {
  const moves = [
    { prior: 6, worth: 0 },
    { prior: 3, worth: -8 },
    { prior: 0, worth: 1 },
    { prior: 9, worth: 9, pruned: true },
  ];
  const game = toy(moves, 10_000);
  expect(search(view, game, 1)).toBe("move 2");
  expect(game.playouts[1]).toBeLessThan(game.playouts[2] / 4);
  expect(game.playouts[3]).toBe(0);
});

test("less effort is fewer playouts", () => {
  const spent = (effort) => {
    const game = toy(Array(6).fill({ prior: 0, worth: 0 }), 100);
    search(view, game, effort);
    return game.turns();
  };
  expect(spent(0.1)).toBeLessThanOrEqual(20);
  expect(spent(1)).toBeGreaterThan(2 * spent(0.1));
  expect(spent(1)).toBeLessThanOrEqual(200);
});

test("a comparison finds the true gap within its error, even for a move that is pruned and looks hopeless", () => {
  const moves = [
    { prior: 0, worth: 3 },
    { prior: -50, worth: 0, pruned: true },
  ];
  const { lead } = compare(view, toy(moves, 1000), ["move 0", "move 1"]);
  expect(Math.abs(lead.mean - 3)).toBeLessThan(lead.error);
  expect(lead.error).toBeLessThan(1);
});
