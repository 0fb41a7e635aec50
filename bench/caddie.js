// How does a player do who follows the caddie's hints, and are the figures that it claims true?
//   npm run bench:caddie -- [--goal score] [--rules golf] [--deals 300] [--jobs N]
import { cpus } from "node:os";
import { isMainThread } from "node:worker_threads";
import { Command } from "commander";
import { EMPTY_TALLY, mean, meanInterval, shareInterval, tally } from "../dist/cards/statistics.js";
import { count } from "../dist/cards/words.js";
import { goalOption } from "../dist/cli/shared/board.js";
import { numberOption, rulesOption } from "../dist/cli/shared/options.js";
import { jobsOption, runInPool } from "../dist/cli/shared/pool.js";
import { runProgram } from "../dist/cli/shared/program.js";
import { startProgress } from "../dist/cli/shared/progress.js";
import { longestRun } from "../dist/golf/caddie/reason.js";
import * as presets from "../dist/golf/presets.js";
import { legalPlays } from "../dist/golf/rules.js";
import { golf, unwrap } from "../dist/index.js";

const BANDS = { win: [0, 0.05, 0.2, 0.5, Infinity], score: [-Infinity, 0, 2, 5, Infinity] };

/** The score of a player who plays a run, if a card plays, and then draws. */
function playHole(start, chooseRun) {
  let position = start;
  while (golf.outcome(position) === "playing") {
    if (legalPlays(position).length > 0) position = unwrap(golf.replay(position, chooseRun(position))).at(-1);
    if (golf.legalMoves(position).includes("d")) position = unwrap(golf.play(position, "d"));
  }
  return golf.score(position);
}

/** A worker's task: one deal, played both ways. */
export default function playDeal({ number, rules, goal }) {
  const start = golf.deal(number, rules);
  const hints = [];
  const ask = (position) => {
    const began = performance.now();
    const hint = golf.hint(golf.sightOf(position), goal);
    hints.push({ exact: hint.exact, stock: position.stock.length, time: performance.now() - began });
    return hint;
  };
  const first = ask(start);
  const hinted = playHole(start, (position) => (position === start ? first : ask(position)).run);
  return { claimed: first.odds ?? first.expected, hints, hinted, longest: playHole(start, longestRun) };
}

const tallyOf = (values) => values.reduce(tally, EMPTY_TALLY);
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const points = (score) => score.toFixed(2);
const withInterval = (value, interval, show) => `${show(value)} (${interval.map(show).join(" to ")})`;
const showMean = (values, show) => withInterval(mean(tallyOf(values)), meanInterval(tallyOf(values)), show);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

function showWins(scores) {
  const wins = scores.filter((score) => score <= 0).length;
  return withInterval(wins / scores.length, shareInterval(wins, scores.length), percent);
}

function report(holes, goal) {
  const show = goal === "win" ? percent : points;
  const column = (name, rows = holes) => rows.map((hole) => hole[name]);
  const player = (name, rows) => ({
    Won: showWins(column(name, rows)),
    "Mean score": showMean(column(name, rows), points),
  });
  console.table({ "The hints": player("hinted"), "The longest run": player("longest") });
  console.log(`Claimed at the start: ${showMean(column("claimed"), show)}`);

  const bands = BANDS[goal].slice(0, -1).flatMap((low, i) => {
    const rows = holes.filter(({ claimed }) => claimed >= low && claimed < BANDS[goal][i + 1]);
    if (rows.length === 0) return [];
    const claimed = show(mean(tallyOf(column("claimed", rows))));
    return [[`Claimed ${claimed}`, { Deals: rows.length, ...player("hinted", rows) }]];
  });
  console.table(Object.fromEntries(bands));

  const hints = column("hints").flat();
  const times = column("time", hints);
  const [average, median, slowest] = [mean(tallyOf(times)), quantile(times, 0.5), quantile(times, 1)].map(Math.round);
  const exactFrom = holes.map((hole) => hole.hints.find(({ exact }) => exact)?.stock ?? 0);
  console.log(`${hints.length} hints, by the clock: mean ${average} ms, median ${median} ms, slowest ${slowest} ms`);
  console.log(`Exact: ${percent(hints.filter(({ exact }) => exact).length / hints.length)} of hints`);
  console.log(`In the median hole, the first exact hint comes with ${quantile(exactFrom, 0.5)} cards in the stock`);
}

async function run({ rules, goal, deals, jobs }) {
  const holes = [];
  const progress = await startProgress(deals, "deals");
  await runInPool({
    worker: new URL(import.meta.url),
    jobs,
    tasks: Array.from({ length: deals }, (_, i) => ({ number: i + 1, rules, goal })).values(),
    onAnswer(hole) {
      holes.push(hole);
      progress.advance(1);
    },
  }).finally(progress.stop);
  console.log(`${golf.PRESETS[rules].name}, ${holes.length} deals from 1, with 95% intervals`);
  console.log(`${count(jobs, "job")} on ${cpus()[0].model}, with Node ${process.version}`);
  if (holes.length > 0) report(holes, goal);
}

if (isMainThread) {
  const program = new Command("bench:caddie")
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(numberOption("--deals <number>", "how many deals to play", 1, 1e6).default(300))
    .addOption(goalOption("score"))
    .addOption(jobsOption())
    .action(run);
  await runProgram(program);
}
