import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { MAIN, underpar } from "../../e2e/support/command.js";
import { checkGames, parseContents, parseItems } from "../web/base/storage/export-file.js";
import { Finished } from "../web/base/storage/formats.js";

const folder = mkdtempSync(join(tmpdir(), "underpar-bots-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Saves a bot, and gives the command that runs it. */
function bot(name, source) {
  const path = join(folder, `${name}.mjs`);
  writeFileSync(path, source);
  return `"${process.execPath}" "${path}"`;
}

const match = (...args) => underpar(["hangten", "match", ...args]);

test("the bot in the docs plays whole matches, the same with any number of jobs", () => {
  const page = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const command = bot("docs", /```js\r?\n(.*?)```/s.exec(page)[1]);
  const args = [command, "casual", "casual", "club", "--matches", "4", "--json"];
  const one = match(...args, "--jobs", "1");
  expect(match(...args, "--jobs", "2").stdout).toBe(one.stdout);
  expect(one.stderr).toMatch(/^Thinking time, in ms a move: .* and club \d+\.\d\d\.\n$/);

  const [{ rules, matches, players }] = one.json();
  expect([rules, matches]).toEqual(["standard", 4]);
  expect(players.map(({ name }) => name)).toEqual(args.slice(0, 4));
  expect(players.reduce((sum, { wins }) => sum + wins, 0)).toBeCloseTo(1);
  for (const { wins, winsInterval, score, scoreInterval } of players) {
    expect([winsInterval[0] <= wins + 1e-9, wins <= winsInterval[1] + 1e-9]).toEqual([true, true]);
    expect([scoreInterval[0] < score, score < scoreInterval[1]]).toEqual([true, true]);
  }
  expect(Math.min(...players.map(({ score }) => score))).toBe(players[3].score);
});

test("each player has each seat of the same deals", () => {
  // It has no luck of its own, so a seat scores the same whichever copy sits there.
  const steady = bot(
    "steady",
    `import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      const { phase, legal, layouts, seat } = JSON.parse(line);
      console.log(phase === "place" ? "swap " + (1 + layouts[seat].indexOf(null)) : legal[0]);
    }`,
  );
  const [{ players }] = match(steady, steady, steady, steady, "--matches", "4", "--jobs", "1", "--json").json();
  expect(players.map(({ wins }) => wins)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(new Set(players.map(({ score }) => score)).size).toBe(1);
});

test("shows a table for people, which depends on the seed", () => {
  const args = ["club", ...Array(5).fill("casual"), "--rules", "grid", "--matches", "1"];
  const { status, stdout } = match(...args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Grid, 1 match of 10 holes\n\n +Wins.*Player\n100\.0% .* unknown {2}club\n/);
  expect(match(...args, "--seed", "2").stdout).not.toBe(stdout);
});

test("family match saves a file that the app imports, with each player in each seat", () => {
  const file = join(folder, "matches.json");
  const args = ["club", "casual", "--rules", '{"preset":"four","jokers":-2}', "--holes", "3", "--matches", "2"];
  const [{ rules, players }] = underpar(["family", "match", ...args, "--save", file, "--json"]).json();
  expect(rules).toMatchObject({ preset: "four", jokers: -2, cancel: false });

  const games = parseItems(parseContents(readFileSync(file, "utf8")).value, "games", Finished).value;
  expect(checkGames(games).ok).toBe(true);
  expect(games.map((game) => game.players[0].name)).toEqual(["club (1)", "casual (2)"]);
  expect((games[0].totals[0] + games[1].totals[1]) / 2).toBe(players[0].score);
});

/** A bot that starts a child, notes both process ids, and then misbehaves. Neither would end within a minute. */
function troublemaker(name, trouble) {
  const notes = join(folder, `${name}.json`);
  const source = `import { spawn } from "node:child_process";
    import { renameSync, writeFileSync } from "node:fs";
    const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: ["ignore", 1, "ignore"] });
    setTimeout(() => {}, 60000);
    const notes = ${JSON.stringify(notes)};
    writeFileSync(notes + ".part", JSON.stringify([process.pid, child.pid]));
    renameSync(notes + ".part", notes);
    ${trouble}`;
  const running = () => JSON.parse(readFileSync(notes, "utf8")).filter(isRunning);
  return {
    command: bot(name, source),
    started: () => vi.waitUntil(() => existsSync(notes), { timeout: 30_000 }),
    gone: () => vi.waitFor(() => expect(running()).toEqual([]), { timeout: 20_000 }),
  };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may collect an orphan that has ended.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.each([
  ["illegal", 'console.log("swap 3");', 'answered "swap 3", which is not a legal move.'],
  ["endless", 'process.stdout.write("x".repeat(1e5));', "answered with a line far too long to be a move."],
  ["quitter", "process.exit(3);", "ended with status 3, without answering."],
])("names the %s bot, shows its view, and leaves no process behind", async (name, trouble, fault) => {
  const { command, gone } = troublemaker(name, trouble);
  const { status, stdout, stderr } = match("club", command, "club", "club", "--matches", "1", "--timeout", "50");
  const [message, view] = stderr.split("\n");
  expect([status, stdout]).toEqual([2, ""]);
  expect(message).toBe(`error: Player 2, ${JSON.stringify(command)}, ${fault} The view was:`);
  expect(JSON.parse(view)).toMatchObject({ seat: 1, phase: "reveal" });
  await gone();
});

test("gives up on a bot that hangs", () => {
  const command = bot("sleeper", "setTimeout(() => {}, 120000);");
  // The bot shares standard error, so this returns only once the bot has been ended too.
  expect(match(command, "club", "club", "club", "--timeout", "1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did not answer within 1 second."),
  });
});

test.skipIf(process.platform === "win32").each([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])("leaves no process behind after %s", async (signal, status) => {
  const { command, started, gone } = troublemaker(signal, "");
  const args = ["hangten", "match", command, "club", "club", "club", "--matches", "1", "--timeout", "50"];
  const run = spawn(process.execPath, [MAIN, ...args], { stdio: "ignore" });
  await started();
  run.kill(signal);
  expect(await once(run, "exit")).toEqual([status, null]);
  await gone();
});

test.each([
  [["club", "club", "club"], "needs 4 to 6 players, not 3"],
  [["club", "club", "club", " "], "cannot be blank"],
  [["club", "club", "club", "exprt", "--matches", "1"], 'Player 4, "exprt", '],
  [["club", "club", "club", "club", "--matches", "0"], "--matches takes a whole number from 1"],
  [["club", "club", "club", "club", "--save", folder], "Cannot write"],
  [["club", "club", "club", "club", "--save", join(folder, "many"), "--matches", "1001"], "at most 1000 matches"],
])("refuses %j", (args, message) => {
  expect(match(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
