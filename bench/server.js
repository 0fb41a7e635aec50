// Real matches over real sockets, on loopback: npm run bench:server -- [--tables N] [--seconds N] [--no-ramp] [--profile]
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { openSite } from "./server/site.js";

const MAX_P99_MS = 100;
const MAX_MEGABYTES = 500;
const GOAL = 10_000;
const STEP = 500;
const RAMP_SECONDS = 240;

const { values } = parseArgs({
  options: {
    tables: { type: "string", default: "1000" },
    seconds: { type: "string", default: "20" },
    "no-ramp": { type: "boolean" },
    // Writes the server's .cpuprofile files to the current folder.
    profile: { type: "boolean" },
  },
});
const tables = Number(values.tables);
const seconds = Number(values.seconds);

const percent = (share) => `${Math.round(share * 100)}%`;

const COLUMNS = {
  tables: (run) => run.tables,
  "moves/s": (run) => run.rate.toFixed(0),
  "median ms": (run) => run.median.toFixed(1),
  "p99 ms": (run) => run.p99.toFixed(1),
  "peak MB": (run) => run.megabytes.toFixed(0),
  "CPU µs/move": (run) => run.cpuPerMove.toFixed(0),
  "main thread": (run) => percent(run.busy),
  generator: (run) => percent(run.generator),
  "commit ms": (run) => run.commit.toFixed(1),
  "moves/commit": (run) => run.group.toFixed(1),
};

function show(label, run) {
  const cells = Object.entries(COLUMNS).map(([title, cell]) => String(run ? cell(run) : title).padStart(title.length));
  console.log([label.padEnd(28), ...cells].join("  "));
  return run;
}

/** Playing flat out comes first, so that the paced run finds the code warm and the matches under way. */
async function measure(label, site) {
  await site.grow(tables);
  const flatOut = show(`${label}, flat out`, await site.play(seconds, 0));
  const paced = show(`${label}, paced`, await site.play(seconds, 1000));
  return { flatOut, paced };
}

const tooLarge = (run) => (run.megabytes >= MAX_MEGABYTES ? `memory passes ${MAX_MEGABYTES} MB` : null);

function tooLate(run) {
  if (run.p99 <= MAX_P99_MS && run.rate >= run.tables * 0.95) return null;
  const main = `the main thread ${percent(run.busy)} busy`;
  const cores = `${(run.cores + run.generator).toFixed(1)} cores in use, the generator's included`;
  return `answers come late, with ${main}, ${cores}, and a commit taking ${run.commit.toFixed(0)} ms`;
}

/** Adds tables until answers come late. More memory can be bought, so passing its limit is only noted. */
async function ramp(site) {
  const end = performance.now() + RAMP_SECONDS * 1000;
  let held = tables;
  let memory = "";
  for (; held < GOAL && performance.now() < end; held += STEP) {
    const cause = await site
      .grow(held + STEP)
      .then(async () => {
        const run = show("SQLite, paced", await site.play(seconds, 1000));
        if (tooLarge(run)) memory ||= `At ${run.tables} tables, ${tooLarge(run)}.\n`;
        return tooLate(run);
      })
      .catch((error) => error.message);
    if (cause) return `${memory}It answers ${held} tables in time, and breaks at ${held + STEP}: ${cause}.`;
  }
  return `${memory}It answers ${held} tables in time, and was not taken further.`;
}

console.log(`${availableParallelism()} cores, ${cpus()[0].model}, Node ${process.version}`);
console.log("Four people at each table. Paced is one move a second at each.\n");
show("");

const fleeting = await openSite({ durable: false });
const baseline = await measure("Nothing durable", fleeting);
await fleeting.close();

const site = await openSite({ durable: true, profile: values.profile });
const { flatOut, paced } = await measure("SQLite", site);
const cause = tooLarge(paced) ?? tooLate(paced);
const limit = cause || values["no-ramp"] ? "" : await ramp(site);
await site.close();

const ratio = (a, b) => `${(a / b).toFixed(2)}×`;
console.log(`\nAt ${tables} tables: ${cause ?? `99% of moves within ${MAX_P99_MS} ms, in under ${MAX_MEGABYTES} MB`}.`);
console.log(
  `Against nothing durable: ${ratio(flatOut.rate, baseline.flatOut.rate)} the moves a second flat out,`,
  `and ${ratio(paced.p99, baseline.paced.p99)} the 99th percentile paced.`,
);
console.log(limit);
process.exit(cause ? 1 : 0);
