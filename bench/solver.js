// How fast is the Golf solver, and how does it compare with black-hole-solver on the same deals?
//   npm run bench:solver -- [--peer PATH] [--rules golf] [--deals 10000] [--peer-deals 300]
// PATH is an optimised build of multi-bhs-solver. Its time and memory are read with GNU time.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { golf } from "../dist/index.js";

/** The two take turns over this many deals, so that a busy spell on the machine slows both. */
const TURN = 25;
const WARM_UP = 1000;

const { values: options } = parseArgs({
  options: {
    peer: { type: "string" },
    rules: { type: "string", default: "golf" },
    deals: { type: "string", default: "10000" },
    "peer-deals": { type: "string", default: "300" },
  },
});
const preset = golf.PRESETS[options.rules] ?? stop(`--rules is one of ${Object.keys(golf.PRESETS).join(", ")}.`);
const [deals, peerDeals] = ["deals", "peer-deals"].map((name) =>
  /^[1-9]\d*$/.test(options[name]) ? Number(options[name]) : stop(`--${name} takes a whole number from 1.`),
);
const QUESTIONS = { Verdict: golf.isWinnable, "Best score": golf.solve };

function stop(message) {
  console.error(message);
  process.exit(1);
}

const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);
const deal = (number) => golf.deal(number, options.rules);
const mebibytes = (kibibytes) => `${(kibibytes / 1024).toFixed(0)} MiB`;

/** Milliseconds of processor time. */
function timed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function measureAlone() {
  const rows = Object.entries(QUESTIONS).map(([question, answer]) => {
    const times = range(1, deals).map((number) => {
      const position = deal(number);
      const start = performance.now();
      answer(position);
      return performance.now() - start;
    });
    const sorted = times.toSorted((a, b) => a - b);
    const round = (time) => Number(time.toPrecision(3));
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

function compareWithPeer() {
  const times = { peer: 0, Verdict: 0, "Best score": 0 };
  let memory = 0;
  for (let first = 1; first <= peerDeals; first += TURN) {
    const positions = range(first, Math.min(TURN, peerDeals - first + 1)).map(deal);
    const peer = runPeer(positions);
    times.peer += peer.time;
    memory = Math.max(memory, peer.memory);
    for (const [question, answer] of Object.entries(QUESTIONS)) {
      let answers;
      times[question] += timed(() => {
        answers = positions.map((position) => answer(position));
      });
      const differs = answers.findIndex((ours, i) => (ours.winnable ?? ours) !== peer.verdicts[i]);
      if (differs >= 0) stop(`The verdicts differ on deal ${first + differs}.`);
    }
  }
  const each = (time) => `${(time / peerDeals).toPrecision(3)} ms a deal`;
  console.log(`\nDeals 1 to ${peerDeals}, by processor time. Every verdict agrees.`);
  console.log(`black-hole-solver: ${each(times.peer)}, with a peak memory of ${mebibytes(memory)}`);
  for (const question of Object.keys(QUESTIONS)) {
    console.log(`${question}: ${each(times[question])}, ${(times.peer / times[question]).toFixed(0)} times as fast`);
  }
}

console.log(`${preset.name}, on one core of ${cpus()[0].model}, with Node ${process.version}`);
const idle = process.resourceUsage().maxRSS;
// The compiler warms up on deals that are not measured.
for (const number of range(Math.max(deals, peerDeals) + 1, WARM_UP)) golf.solve(deal(number));
measureAlone();
const peak = process.resourceUsage().maxRSS;
console.log(`Peak memory: ${mebibytes(peak)}, of which ${mebibytes(idle)} is Node before the first deal`);
if (options.peer) compareWithPeer();
