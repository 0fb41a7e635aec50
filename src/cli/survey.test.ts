import { expect, test } from "vitest";
import { underpar } from "../../e2e/support/command.js";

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
