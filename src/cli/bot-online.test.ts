import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { MAIN, underpar } from "../../e2e/support/command.js";
import { connect, gather, inPhase, playUntil, rejoin, until } from "../../e2e/support/players.js";
import { startServer } from "../../e2e/support/server.js";

const PYTHON_BOT = "python3 examples/bot.py";

const server = await startServer();
afterAll(() => server.close());

const linkOf = ({ room }) => `${server.url}/#/room/${room}`;

function startBot(game, host, ...flags) {
  const child = spawn(process.execPath, [MAIN, game, "bot", "--join", linkOf(host), ...flags]);
  onTestFinished(() => child.kill());
  const bot = { child, stdout: "", stderr: "", status: once(child, "close").then(([status]) => status) };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (bot[stream] += text));
  return bot;
}

async function seatBot(game, host, ...flags) {
  const bot = startBot(game, host, ...flags);
  await until(() => bot.stderr.includes("Seated"));
  await host.sees(({ seats }) => seats.some(({ program }) => program));
  return bot;
}

test.each([
  ["hangten", 2, ["--level", "casual"], "Casual bot"],
  ["hangten", 2, ["--command", PYTHON_BOT, "--name", "Monty"], "Monty"],
  ["family", 0, [], "Club bot"],
  ["family", 0, ["--command", PYTHON_BOT], "Bot"],
])("%s bot plays a match with a person, marked as a program (%#)", async (game, bots, flags, name) => {
  const [host] = await gather([server], { bots, game, holes: 2 });
  const bot = await seatBot(game, host, ...flags, "--matches", "1");
  await host.must("start");
  await host.sees(({ view }) => view);
  const { finishers, view } = await playUntil([host], inPhase("finished"));
  expect(finishers.filter(({ program }) => program)).toMatchObject([{ name, level: null, stoodIn: false }]);
  expect((await host.must("record")).players.at(-1)).toEqual({ name, level: null, program: true });
  expect(await bot.status).toBe(0);
  expect(bot.stdout.replaceAll("−", "-")).toContain(`"${name}" ${view.totals.at(-1)}\n`);
});

test("it takes its seat back after a restart, is not host while a person is there, and leaves on Ctrl-C", async () => {
  const [first] = await gather([server], { game: "family", holes: 1, wait: null });
  const bot = await seatBot("family", first);
  const second = await connect(server);
  await second.must("join", { room: first.room, name: "East" });
  await first.must("leave");
  await until(() => second.table.seats.length === 2 && second.presence.seats.length === 2);
  expect(second.presence.host).toBe(1);
  await second.must("start");

  await server.restart();
  const host = await rejoin(server, second);
  await playUntil([host], inPhase("finished"));
  expect(bot.stderr).toContain("Reconnected.");
  await host.must("rematch");
  await host.sees(({ match }) => match === 2);
  await playUntil([host], inPhase("finished"));
  await until(() => bot.stdout.includes("Match 2:"));

  bot.child.kill("SIGINT");
  expect(await bot.status).toBe(0);
  await host.sees(({ seats }) => seats[0].level === "club");
});

test("it stops when the host removes it", async () => {
  const [host] = await gather([server]);
  const bot = await seatBot("hangten", host);
  await host.must("removeSeat", { seat: 1 });
  expect(await bot.status).toBe(0);
  expect(bot.stderr).toContain("The host has removed it");
});

test.each([
  ["yes fold", 'The bot answered "fold", which is not a legal move.'],
  ["sleep 60", '"sleep 60" did not answer within 1 second.'],
  ["no-such-bot", '"no-such-bot" is not a command that can be found.'],
])("the command %j ends the run, and a computer takes the seat", async (command, message) => {
  const [host] = await gather([server], { game: "family" });
  const bot = await seatBot("family", host, "--command", command, "--timeout", "1");
  await host.must("start");
  await host.sees(({ view }) => view);
  await playUntil([host], ({ seats }) => seats[1].level === "club");
  expect(await bot.status).toBe(2);
  expect(bot.stderr).toContain(message);
});

test("names what keeps it from a table", async () => {
  const [host] = await gather([server]);
  const gone = await startServer();
  await gone.close();
  for (const [args, message] of [
    [["--join", linkOf(host)], "That table does not play Family Golf."],
    [["--join", linkOf({ room: "BBBBBB" })], "There is no table with that code."],
    [["--join", host.room], "--join takes a table's whole link"],
    [["--join", `${gone.url}/#/room/BBBBBB`], `Cannot reach an Underpar server at ${gone.url}/: connect ECONNREFUSED`],
    [["--command", PYTHON_BOT], "--command needs --join"],
  ]) {
    expect(underpar(["family", "bot", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
});

test.each(["four", "six", "eight", "nine"])("the Python bot plays Family Golf's preset %s", (rules) => {
  const args = ["family", "match", PYTHON_BOT, "casual", "--rules", rules, "--matches", "2", "--jobs", "1", "--json"];
  expect(underpar(args).json()).toMatchObject([{ matches: 2 }]);
});
