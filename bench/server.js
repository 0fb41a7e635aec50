// Real matches over real sockets, on loopback, with the limits on and the release beside this build.
//   npm run bench:server -- [ROW…] [--tables N] [--step N] [--most N] [--seconds N] [--waiting N] [--people N]
//     [--per-server N]
// The rows are the keys of ROWS, and by default all are run.
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { MAX_ENTRANTS } from "../dist/protocol/limits.js";
import { buildRelease } from "./release.js";
import { openEvening } from "./server/evening.js";
import { connect, openContest, openTable } from "./server/players.js";
import { openSite } from "./server/several.js";
import { closeAll, fill, percentile, play, scratchFolder, startServer } from "./server/site.js";
import { multiplyTable } from "./server/waiting.js";

const MAX_P99_MS = 100;
const MAX_SEATING_MS = 2000;
/** What a move may cost with four servers, against two. */
const MAX_COST_OF_FOUR = 1.15;
/** How many times each number of servers is measured. */
const TURNS = 4;
/** A computer's move takes 600 ms on purpose. */
const MAX_COMPUTER_MS = 750;

const number = (text) => ({ type: "string", default: text });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tables: number("1000"),
    step: number("500"),
    most: number("10000"),
    seconds: number("20"),
    waiting: number("100000"),
    people: number("200"),
    "per-server": number("100"),
  },
});
const [tables, step, most, seconds] = [values.tables, values.step, values.most, values.seconds].map(Number);

const NOW = fileURLToPath(new URL("..", import.meta.url));
const builds = () => Object.entries({ Release: buildRelease(), Now: NOW });

const percent = (share) => `${Math.round(share * 100)}%`;
const ratio = (a, b) => `${(a / b).toFixed(2)}×`;

const COLUMNS = {
  "  size": (run) => run.size,
  "moves/s": (run) => run.rate.toFixed(0),
  "median ms": (run) => run.median?.toFixed(1),
  "p99 ms": (run) => run.p99?.toFixed(1),
  "computer p99": (run) => run.computer?.toFixed(0),
  "peak MB": (run) => run.megabytes.toFixed(0),
  "CPU µs/move": (run) => run.cpuPerMove.toFixed(0),
  "main thread": (run) => percent(run.busy),
  generator: (run) => percent(run.generator),
  "commit ms": (run) => run.commit.toFixed(1),
};

function show(label, run) {
  const cells = Object.entries(COLUMNS).map(([title, cell]) =>
    `${run ? (cell(run) ?? "") : title}`.padStart(title.length),
  );
  console.log([label.padEnd(26), ...cells].join("  "));
  return run;
}

/** Four people, who are at any point of their first hole. */
async function fourPeople(ports, i) {
  const table = await openTable(ports);
  for (let moves = 0; moves < (i * 37) % 80; moves++) await table.move();
  return table;
}

const onOne = ({ port }) => [port, port, port, port];

/** Adds tables until `late` says so. Gives every run that was in time. */
async function ramp(label, folder, sizes, open, late) {
  const [server, seated, held] = [await startServer(folder), [], []];
  try {
    for (const size of sizes) {
      await fill(seated, size, (i) => open(server, i));
      const run = show(label, await play([server], seated, seconds));
      if (late(run)) break;
      held.push(run);
    }
  } catch (error) {
    console.log(`${label}: ${error.message}`);
  }
  await closeAll([server], seated);
  return held;
}

const ROWS = {
  /** How many tables of four people, at a move a second each, are answered in time, and in how much memory. */
  async tables() {
    const sizes = Array.from({ length: Math.floor((most - tables) / step) + 1 }, (_, i) => tables + i * step);
    const late = (run) => run.p99 > MAX_P99_MS || run.answered < run.size * 0.95;
    const held = [];
    for (const [label, folder] of builds()) {
      held.push(await ramp(`${label}, four people`, folder, sizes, (server, i) => fourPeople(onOne(server), i), late));
    }
    const [old, now] = held;
    if (old.length === 0 || now.length === 0) return `One of the builds is late at ${tables} tables. Start from fewer.`;
    const [most0, most1] = held.map((runs) => runs.at(-1));
    const both = Math.min(old.length, now.length) - 1;
    return `In time: ${most1.size} tables against ${most0.size}, ${ratio(most1.size, most0.size)}.
At ${now[both].size} tables: ${ratio(now[both].megabytes, old[both].megabytes)} the memory, and ${ratio(now[both].cpuPerMove, old[both].cpuPerMove)} the processor a move.
Each at its most: ${ratio(most1.megabytes / most1.size, most0.megabytes / most0.size)} the memory a table.`;
  },

  /** One or two people at each table, with casual and club computers, and an expert at one table in ten. */
  async mix() {
    const open = ({ port }, i) =>
      i % 2 === 0
        ? openTable([port], { levels: ["casual", "club", i % 10 === 0 ? "expert" : "club"] })
        : openTable([port, port], { levels: ["casual", "club"] });
    for (const [label, folder] of builds()) await ramp(`${label}, with computers`, folder, [tables], open, () => false);
  },

  /** How many tables of one person and three experts keep their pace. */
  async experts() {
    const sizes = [0.05, 0.1, 0.2, 0.4, 0.8].map((share) => Math.ceil(tables * share));
    const open = ({ port }) => openTable([port], { levels: ["expert", "expert", "expert"] });
    const held = [];
    for (const [label, folder] of builds()) {
      const runs = await ramp(
        `${label}, three experts`,
        folder,
        sizes,
        open,
        (run) => !(run.computer < MAX_COMPUTER_MS),
      );
      held.push(runs.at(-1)?.size ?? 0);
    }
    return `Experts keep their pace at ${held[1]} tables, against ${held[0]}.`;
  },

  /** One, two and four servers with the same load on each. They take turns, since a machine's speed varies. */
  async postgres() {
    const sites = [];
    for (const count of [1, 2, 4]) {
      sites.push({ count, runs: [], ...(await openSite(NOW, count, Number(values["per-server"]), fourPeople)) });
    }
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { count, runs, measure } of sites) {
        runs.push(show(`${count} on PostgreSQL`, await measure(seconds / TURNS)));
      }
    }
    for (const site of sites) await site.close();
    const mean = ({ runs }, name) => runs.reduce((sum, run) => sum + run[name], 0) / TURNS;
    const [, two, four] = sites.map((site) => mean(site, "cpuPerMove"));
    if (four > two * MAX_COST_OF_FOUR) process.exitCode = 1;
    const lines = sites.map((site) => {
      const [all, database] = ["cpuPerMove", "database"].map((name) => mean(site, name).toFixed(0));
      return `With ${site.count}, a move takes ${all} µs of processor time, of which ${database} in PostgreSQL.`;
    });
    return `${lines.join("\n")}\nWith four servers it takes ${ratio(four, two)} what it does with two.`;
  },

  /** A full field at a move a second each, all of whom are sent the standings. */
  async contest() {
    const server = await startServer(NOW);
    const entrants = await openContest(server.port, MAX_ENTRANTS);
    const { p99 } = show("Contest", await play([server], entrants, seconds));
    await closeAll([server], entrants);
    if (p99 > MAX_P99_MS) process.exitCode = 1;
    return `${MAX_ENTRANTS} entrants are answered within ${p99.toFixed(0)} ms, 99 times in 100.`;
  },

  /** Five rounds of a club's evening on one address, where everyone has two linked devices. */
  async evening() {
    const server = await startServer(NOW);
    const evening = await openEvening(server, Number(values.people), 5);
    const { waits, seatings } = await evening.play();
    evening.close();
    await server.stop();
    const [median, p99, slowest] = [percentile(waits, 0.5), percentile(waits, 0.99), Math.max(...seatings)];
    if (p99 > MAX_P99_MS || slowest > MAX_SEATING_MS) process.exitCode = 1;
    return `${values.people} people are all seated in ${seatings.map(Math.round).join(", ")} ms.
Of ${waits.length} moves, half are answered within ${median.toFixed(1)} ms, and 99 in 100 within ${p99.toFixed(0)} ms.`;
  },

  /** What slow tables that wait for a turn cost the start, the memory and live tables, against a server with one. */
  async waiting() {
    const runs = [];
    for (const count of [1, Number(values.waiting)]) {
      const folder = scratchFolder();
      let server = await startServer(NOW, ["--data", folder]);
      await closeAll([server], [await openTable(onOne(server), { slow: 7 * 86_400 })]);
      const waiting = count > 1 ? multiplyTable(folder, count) : count;

      const starts = [];
      for (let i = 0; i < 5; i++) {
        await server.stop();
        const began = performance.now();
        server = await startServer(NOW, ["--data", folder]);
        starts.push(performance.now() - began);
      }
      await sleep(2000);
      const metric = await server.metrics();
      const atRest = { held: metric("underpar_tables"), bytes: metric("underpar_peak_memory_bytes") };
      const seated = [];
      await fill(seated, tables, (i) => fourPeople(onOne(server), i));
      const run = show(`${waiting} waiting`, await play([server], seated, seconds));
      await closeAll([server], seated);
      runs.push({ ...run, ...atRest, waiting, start: percentile(starts, 0.5) });
    }
    const [one, many] = runs;
    const against = (name) => ratio(many[name], one[name]);
    return `With ${many.waiting} tables waiting, ${many.held} are in memory. Against one, the start takes ${against("start")} the time, and ${against("bytes")} the memory.
A live move takes ${against("median")} the time, and ${against("cpuPerMove")} the processor.`;
  },

  /** The time to load a table from the log, just after a deal, with few one-hole matches behind it and with many. */
  async past() {
    const lines = [];
    for (const [label, folder] of builds()) {
      const flags = ["--data", scratchFolder(), "--rate-limit", "0"];
      let server = await startServer(folder, flags);
      const seated = await Promise.all(
        [1, 1, 1, 1, 1, 1, 51, 51, 51].map(async (matches) => {
          const table = await openTable(onOne(server), { holes: 1 });
          while ((await table.nextTurn()).table.match <= matches) await table.move();
          return table;
        }),
      );
      await closeAll([server], seated);
      server = await startServer(folder, flags);
      const times = [];
      for (const { credentials } of seated) {
        const [player, began] = [await connect(server.port), performance.now()];
        await player.ask("resume", credentials);
        times.push(performance.now() - began);
        player.close();
      }
      await server.stop();
      // The first three only warm the code up.
      const [few, many] = [3, 6].map((from) => percentile(times.slice(from, from + 3), 0.5).toFixed(1));
      lines.push(`${label}: a table loads in ${few} ms after one match, and ${many} ms after 51.`);
    }
    return lines.join("\n");
  },

  /** Bytes of JavaScript heap, which other work on the machine does not disturb. */
  async heap() {
    const [size, moves, lines] = [Math.ceil(tables / 5), 25, []];
    for (const [label, folder] of builds()) {
      const child = fork(new URL("server/heap.js", import.meta.url), [folder, scratchFolder()], {
        execArgv: ["--expose-gc"],
      });
      const [port] = await once(child, "message");
      const heap = async () => (await Promise.all([once(child, "message"), child.send("")]))[0][0];
      const seated = [];
      const grow = (to) => fill(seated, to, (i) => fourPeople(onOne({ port }), i)).then(heap);
      const [half, whole] = [await grow(size), await grow(2 * size)];
      for (let n = 0; n < moves; n++) await Promise.all(seated.map((table) => table.move()));
      const allocated = ((await heap()).allocated - whole.allocated) / (seated.length * moves) / 1000;
      const retained = (whole.retained - half.retained) / size / 1000;
      lines.push(
        `${label}: a move allocates ${allocated.toFixed(1)} kB, and a table retains ${retained.toFixed(1)} kB.`,
      );
      child.disconnect();
      await closeAll([], seated);
    }
    return lines.join("\n");
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) throw new Error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(", ")}.`);

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}\n`);
process.setMaxListeners(0);
show("");
for (const name of positionals.length > 0 ? positionals : Object.keys(ROWS))
  console.log(`${(await ROWS[name]()) ?? ""}\n`);
process.exit();
