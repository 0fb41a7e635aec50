import { expect, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";
import { unwrap } from "../cards/result.js";
import { deal } from "../golf/deal.js";
import { legalMoves, replay, score } from "../golf/rules.js";

test("counts the deals that can be won, over several threads", () => {
  const { stderr, json } = underpar(["survey", "1..599", "600", "601..1000", "--jobs", "2", "--json"]);
  expect(json()).toMatchObject([{ rules: "golf", deals: 1000, winnable: 463 }]);
  expect(stderr).toBe("");
});

test("gives people the rate with its interval", () => {
  expect(underpar(["survey", "1..1000", "--rules", "strict", "--jobs", "1"]).stdout).toBe(
    "Strict Golf: 262 of 1,000 deals can be won.\nThat is 26.20%, with a 95% interval of 23.57% to 29.01%.\n",
  );
});

test("--each gives a line for each deal, in the order asked", () => {
  const lines = underpar(["survey", "2..600", "1", "--each", "--jobs", "2", "--json"]).json();
  expect(lines.map(({ deal }) => Number(deal))).toEqual(Array.from({ length: 600 }, (_, i) => ((i + 1) % 600) + 1));
  expect([lines[0], lines.at(-1)]).toMatchObject([
    { winnable: true, score: -5 },
    { winnable: false, score: 6 },
  ]);
});

test("--hints plays the deals, with moves that reach their scores", () => {
  const [{ hints }] = underpar(["survey", "2", "--each", "--hints", "--json"]).json();
  const end = unwrap(replay(deal(2), hints.moves)).at(-1);
  expect([legalMoves(end), score(end)]).toEqual([[], hints.score]);
  expect(underpar(["survey", "2", "--hints", "--json"]).json()).toMatchObject([
    { deals: 1, winnable: 1, hints: { goal: "score", won: Number(hints.score <= 0), score: hints.score } },
  ]);
});

test("on Ctrl-C, which npm sends twice, gives what it has so far, however long the range", () => {
  // The signal waits for work done, not time gone by, so that a busy machine changes nothing.
  const interrupt = `import { isMainThread } from "node:worker_threads";
    const timer = isMainThread && setInterval(() => {
      if (process.cpuUsage().user < 2.5e6) return;
      clearInterval(timer);
      process.once("SIGINT", () => setImmediate(() => process.kill(process.pid, "SIGINT")));
      process.kill(process.pid, "SIGINT");
    }, 50);`;
  const { status, stderr, json } = underpar(["survey", `1..${"9".repeat(20)}`, "--jobs", "1", "--json"], "", {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(interrupt)}`,
  });
  const [{ deals, winnable }] = json();
  expect(status).toBe(130);
  expect(stderr).toContain("Stopped early.");
  expect(winnable / deals).toBeGreaterThan(0.4);
  expect(winnable / deals).toBeLessThan(0.55);
});

test.each([
  [["9..1"], "runs backwards"],
  [["1", "--jobs", "0"], "--jobs takes a whole number from 1"],
])("refuses %j", (args, message) => {
  expect(underpar(["survey", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
