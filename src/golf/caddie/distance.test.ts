import fc from "fast-check";
import { expect, test } from "vitest";
import { endgames, trueOdds } from "../../../e2e/support/caddie.js";
import { unwrap } from "../../cards/result.js";
import { cardsLeft, legalPlays, play } from "../rules.js";
import { distances } from "./distance.js";
import { Runs } from "./runs.js";
import { sightOf } from "./sight.js";
import { TUNING } from "./tuning.js";

const drawable = endgames.filter((position) => position.stock.length > 0 && cardsLeft(position) > 0);

/** The recurrence as distance.ts states it, on the rules' own positions, with `rounds` of policy iteration. */
function plainDistance(start, { drawDiscount: g, cardDiscount: c }, rounds) {
  const known = new Map();
  const playOn = (position) =>
    Math.max(
      0,
      ...legalPlays(position).map((move) => {
        const next = unwrap(play(position, move));
        return Math.max(stop(next), playOn(next));
      }),
    );
  const solve = (position) => {
    const plays = start.stock.map((foundation) => playOn({ ...position, foundation }));
    const ending = c ** cardsLeft(position);
    let value = ending;
    for (let round = 0; round < rounds; round++) {
      const taken = plays.filter((play) => play > value);
      const stays = 1 - taken.length / plays.length;
      value = ((1 - g) * ending + (g * taken.reduce((a, b) => a + b, 0)) / plays.length) / (1 - g * stays);
    }
    return value;
  };
  const stop = (position) => {
    const key = String(position.columns.map(({ length }) => length));
    if (!known.has(key)) known.set(key, cardsLeft(position) === 0 ? 1 : solve(position));
    return known.get(key);
  };
  return Math.log(stop(start)) / Math.log(g);
}

function sweptDistance(position, discounts) {
  const runs = new Runs(sightOf(position));
  return distances(runs, discounts)(runs.start);
}

test("the sweep solves its recurrence, and two rounds come close to its fixed point", () => {
  fc.assert(
    fc.property(drawable, (position) => {
      const distance = sweptDistance(position, TUNING.score);
      expect(distance).toBeCloseTo(plainDistance(position, TUNING.score, 2), 2);
      expect(distance - plainDistance(position, TUNING.score, 13)).toBeLessThan(0.5);
    }),
  );
});

test("playing to win, counting ranks only adds to a distance, and an infinite one is a sure loss", () => {
  const seen = { finite: 0, infinite: 0 };
  fc.assert(
    fc.property(drawable, (position) => {
      const distance = sweptDistance(position, TUNING.win);
      expect(distance).toBeGreaterThanOrEqual(plainDistance(position, TUNING.win, 13) - 0.01);
      if (distance === Infinity) expect(trueOdds().after(position, "d")).toBe(0);
      seen[distance === Infinity ? "infinite" : "finite"]++;
    }),
    { numRuns: 200 },
  );
  expect(Math.min(seen.finite, seen.infinite)).toBeGreaterThan(10);
});
