import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { MAIN, underpar } from "../../e2e/support/command.js";
import { version } from "../../package.json";
import { deal } from "../golf/deal.js";

const LAYOUT = "3H 4H 5H QS 7C 9D 2S KC QD AH";

test("--help and --version succeed", () => {
  expect(underpar(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(underpar(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("serve") });
});

test("deal takes numbers and ranges", () => {
  expect(underpar(["deal", "24", "1..2", "--rules", "Open", "--json"]).json()).toEqual(
    [24, 1, 2].map((n) => deal(n, "open")),
  );
  expect(underpar(["deal", "1"], "", { NO_COLOR: "1" }).stdout).toContain("Foundation: 10♥");
});

test("a closed pipe is not an error", () => {
  const pipeline = 'set -o pipefail; "$0" "$1" deal 1..99999999999 --json | head -n 1';
  const { status, stderr } = spawnSync("bash", ["-c", pipeline, process.execPath, MAIN], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk is reported in one line", () => {
  const line = '"$0" "$1" deal 1 > /dev/full';
  const { status, stderr } = spawnSync("bash", ["-c", line, process.execPath, MAIN], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Cannot write .*no space left.*\n$/)]);
});

test.each([
  [{ CI: "true" }, false],
  [{ FORCE_COLOR: "1" }, true],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
])("with %j, whether a pipe is coloured: %s", (env, coloured) => {
  const { stdout } = underpar(["deal", "1"], "", { NO_COLOR: undefined, FORCE_COLOR: undefined, ...env });
  expect(stdout.includes("\u001B[")).toBe(coloured);
});

test("a layout is scored however it is typed", () => {
  const scoring = {
    score: 29,
    groups: [
      { kind: "run", places: [1, 2, 3], score: 0 },
      { kind: "pair", places: [4, 9], score: 0 },
    ],
  };
  for (const cards of [LAYOUT.split(" "), ["3♥, 4h, 5h, qs, 7c / 9d 2s kc qd ah"]]) {
    expect(underpar(["hangten", "score", ...cards, "--json"]).json()).toEqual([scoring]);
  }
  expect(underpar(["hangten", "score", LAYOUT, "--rules", "classic"]).stdout).toMatch(/Score +34\n$/);
});

test("with --jsonl a bad line gets an error, and the rest go on", () => {
  const good = JSON.stringify(LAYOUT.split(" "));
  const lines = [`\uFEFF${good}\r`, "[1", '["AH"]', good.replace("3H", "3X"), "x".repeat(200_000), good];
  const { status, json } = underpar(["hangten", "score", "--jsonl"], lines.join("\n"));
  expect(json().map(({ score, code }) => score ?? code)).toEqual([
    29,
    "bad-json",
    "bad-layout",
    "unknown-card",
    "too-long",
    29,
  ]);
  expect(status).toBe(0);
});

test("with --jsonl a blank line gets an error unless it ends the input, and so does a deeply nested card", () => {
  const good = JSON.stringify(LAYOUT.split(" "));
  const nested = good.replace('"3H"', "[".repeat(30_000) + "]".repeat(30_000));
  const { json } = underpar(["hangten", "score", "--jsonl"], ["", " \r", nested, good, "", " ", ""].join("\n"));
  expect(json().map(({ score, code }) => score ?? code)).toEqual(["blank-line", "blank-line", "unknown-card", 29]);
});

test("a caller that waits for each answer gets one to a blank line", async () => {
  const child = spawn(process.execPath, [MAIN, "hangten", "score", "--jsonl"]);
  onTestFinished(() => child.kill());
  child.stdin.write("\n");
  const [answer] = await once(child.stdout, "data");
  expect(JSON.parse(answer).code).toBe("blank-line");
});

test.each([
  [["deal", "100,200"], "a word of its own"],
  [["survey", "100 200"], "a word of its own"],
  [["deal", "0"], '"0" is not a deal number'],
  [["survey", "1-10"], '"1-10" is not a deal number, or a range such as 1..1000.'],
  [["deal", "1...3"], '"1...3" is not a deal number, or a range'],
  [["deal", "1", "9..3"], "runs backwards"],
  [["deal", "1", "--rules", "hard"], '"hard" is not a Golf preset'],
  [["deal"], "missing required argument"],
  [["hangten", "score", "AH"], "10 cards, not 1"],
  [["family", "score", "--rules", "{preset: six}"], "is not JSON"],
  [["family", "score", "--rules", '{"preset":"four","flip":"may"}'], 'flip must be "never"'],
  [["shuffle"], "unknown command"],
])("%j exits with 2, and names the cause", (args, cause) => {
  const { status, stdout, stderr } = underpar(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("family score takes each line's own rules, unless --rules is given", () => {
  const layout = "2C 9D KH 2S 9H 4C".split(" ");
  const input = [{ layout }, { rules: { preset: "six", cancel: false }, layout }, { rules: "nine", layout }, layout];
  const scores = (...args) =>
    underpar(["family", "score", "--jsonl", ...args], input.map((line) => JSON.stringify(line)).join("\n"))
      .json()
      .map(({ score, code }) => score ?? code);
  expect(scores()).toEqual([4, 18, "bad-layout", 4]);
  expect(scores("--rules", "six")).toEqual([4, 4, 4, 4]);
  expect(underpar(["family", "score", "--rules", "eight", "8C 8D xx 3H / 8H 8S 6C 3D"]).stdout).toMatch(/Score +−9\n$/);
});
