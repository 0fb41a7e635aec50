// How fast is the Golf solver, and how does it compare with the release and with black-hole-solver on the same deals?
//   npm run bench:solver -- [--peer PATH] [--rules golf] [--deals 10000] [--peer-deals 1000]
// PATH is an optimised build of multi-bhs-solver. Its time and memory are read with GNU time.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { golf } from "../dist/index.js";
import { buildRelease, RELEASE } from "./release.js";

/**
 * The solvers take turns over this many deals, so that a busy spell on the machine slows both. Each starts its turn with
 * cold caches, which would be half of our time in a turn of 25.
 */
const TURN = 250;
const WARM_UP = 1000;

const { values: options } = parseArgs({
  options: {
    peer: { type: "string" },
    rules: { type: "string", default: "golf" },
    deals: { type: "string", default: "10000" },
    "peer-deals": { type: "string", default: "1000" },
  },
});
const preset = golf.PRESETS[options.rules] ?? stop(`--rules is one of ${Object.keys(golf.PRESETS).join(", ")}.`);
const [deals, peerDeals] = ["deals", "peer-deals"].map((name) =>
  /^[1-9]\d*$/.test(options[name]) ? Number(options[name]) : stop(`--${name} takes a whole number from 1.`),
);
const QUESTIONS = { Verdict: "isWinnable", "Best score": "solve" };

function stop(message) {
  console.error(message);
  process.exit(1);
}

const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);
const deal = (number) => golf.deal(number, options.rules);
const round = (number) => Number(number.toPrecision(3));
const mebibytes = (kibibytes) => `${(kibibytes / 1024).toFixed(0)} MiB`;

/** Milliseconds of processor time. */
function timed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measureAlone() {
  const rows = Object.entries(QUESTIONS).map(([question, name]) => {
    const times = range(1, deals).map((number) => {
      const position = deal(number);
      const start = performance.now();
      golf[name](position);
      return performance.now() - start;
    });
    const sorted = times.toSorted((a, b) => a - b);
    const row = {
      "mean ms": round(times.reduce((sum, time) => sum + time) / deals),
      "median ms": round(sorted[Math.floor(deals / 2)]),
      "slowest ms": round(sorted.at(-1)),
      "slowest deal": times.indexOf(sorted.at(-1)) + 1,
    };
    return [question, row];
  });
  console.log(`\nDeals 1 to ${deals}, by the clock:`);
  console.table(Object.fromEntries(rows));
}

function runPeer(positions) {
  const folder = mkdtempSync(join(tmpdir(), "underpar-bench-"));
  const files = positions.map(({ stock, foundation, columns }, i) => {
    const file = join(folder, `${i}.board`);
    const piles = columns.map((column) => `${column.join(" ")}\n`).join("");
    writeFileSync(file, `Talon: ${stock.join(" ")}\nFoundations: ${foundation ?? "-"}\n${piles}`);
    return file;
  });
  // --game resets the other flags, so it comes first.
  const flags = [
    "--game",
    "golf",
    preset.queenOnKing && "--queens-on-kings",
    preset.wraps && "--wrap-ranks",
    "--quiet",
  ];
  const command = ["-f", "%U %S %M", resolve(options.peer), ...flags.filter(Boolean), ...files];
  const { error, status, stdout, stderr } = spawnSync("time", command, { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  if (error) stop(`GNU time did not start: ${error.message}`);
  const verdicts = stdout.match(/^(Solved|Unsolved)!/gm)?.map((word) => word === "Solved!") ?? [];
  if (status !== 0 || verdicts.length !== positions.length) stop(`The peer did not answer every deal.\n${stderr}`);
  const [user, system, memory] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { verdicts, time: 1000 * (user + system), memory };
}

/** Each question's mean time for this checkout and the release, and the peer's if asked, on deals 1 to `count`. */
function compare(count, withPeer) {
  const times = Object.fromEntries(Object.keys(QUESTIONS).map((question) => [question, { ours: 0, release: 0 }]));
  const peer = { time: 0, memory: 0 };
  for (let first = 1; first <= count; first += TURN) {
    const positions = range(first, Math.min(TURN, count - first + 1)).map(deal);
    const theirs = withPeer ? runPeer(positions) : undefined;
    peer.time += theirs?.time ?? 0;
    peer.memory = Math.max(peer.memory, theirs?.memory ?? 0);
    for (const [question, name] of Object.entries(QUESTIONS)) {
      const answers = {};
      for (const [who, library] of Object.entries({ ours: golf, release })) {
        times[question][who] += timed(() => {
          answers[who] = positions.map((position) => library[name](position));
        });
      }
      const differs = answers.ours.findIndex(
        (ours, i) =>
          (ours.score ?? ours) !== (answers.release[i].score ?? answers.release[i]) ||
          (theirs && (ours.winnable ?? ours) !== theirs.verdicts[i]),
      );
      if (differs >= 0) stop(`The answers differ on deal ${first + differs}.`);
    }
  }
  const rows = Object.entries(times).map(([question, { ours, release }]) => [
    question,
    {
      "ms a deal": round(ours / count),
      [`${RELEASE}, ms`]: round(release / count),
      [`times ${RELEASE}`]: round(release / ours),
      ...(withPeer && {
        "times the peer": Math.round(peer.time / ours),
        [`${RELEASE}, times the peer`]: Math.round(peer.time / release),
      }),
    },
  ]);
  console.log(`\nDeals 1 to ${count}, by processor time. Every answer agrees.`);
  if (withPeer)
    console.log(
      `black-hole-solver: ${round(peer.time / count)} ms a deal, with a peak memory of ${mebibytes(peer.memory)}`,
    );
  console.table(Object.fromEntries(rows));
}

/** The compiler warms up on deals that are not measured. */
function warmUp(library) {
  for (const position of range(Math.max(deals, peerDeals) + 1, WARM_UP).map(deal)) {
    for (const name of Object.values(QUESTIONS)) library[name](position);
  }
}

console.log(`${preset.name}, on one core of ${cpus()[0].model}, with Node ${process.version}`);
const idle = process.resourceUsage().maxRSS;
warmUp(golf);
measureAlone();
const peak = process.resourceUsage().maxRSS;
console.log(`Peak memory: ${mebibytes(peak)}, of which ${mebibytes(idle)} is Node before the first deal`);

const { golf: release } = await import(pathToFileURL(join(buildRelease(), "dist/index.js")));
warmUp(release);
compare(deals, false);
if (options.peer) compare(peerDeals, true);
