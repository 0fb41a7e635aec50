import { expect, test } from "vitest";
import { seededRandom } from "../../cards/random.js";
import { race } from "./race.js";

function run(runners, budget) {
  const random = seededRandom(1);
  const trials = runners.map(() => 0);
  const winner = race(runners, {
    trial: (field) => {
      const luck = 100 * random();
      for (const { runner, results } of field) {
        results.push(runner.worth + luck + 10 * random());
        trials[runners.indexOf(runner)]++;
      }
    },
    left: () => 1 - Math.max(...trials) / budget,
    settled: (field) => field.length === 1,
    tolerance: 0,
  });
  return { winner: runners.indexOf(winner), trials };
}

test("overturns a wrong guess, and cuts a clear loser early", () => {
  const runners = [
    { gain: 6, worth: 0 },
    { gain: 3, worth: -8 },
    { gain: 0, worth: 0.5 },
  ];
  const { winner, trials } = run(runners, 10_000);
  expect(winner).toBe(2);
  expect(trials[1]).toBeLessThan(trials[2] / 5);
});

test("keeps to its budget when it cannot tell two apart", () => {
  const twin = () => ({ gain: 0, worth: 0 });
  expect(Math.max(...run([twin(), twin()], 300).trials)).toBeLessThanOrEqual(300);
});
