// Does the handicap rank players of known strength rightly, and after how many holes?
//   npm run bench:handicap -- [--holes 60] [--jobs N]
// A player takes the hints, but for lapses, in which it plays a run at random. So the fewer its lapses, the stronger it is.
import { isMainThread } from "node:worker_threads";
import { Command } from "commander";
import { pick, seededRandom } from "../dist/cards/random.js";
import { unwrap } from "../dist/cards/result.js";
import { sum } from "../dist/cards/statistics.js";
import { numberOption } from "../dist/cli/shared/options.js";
import { jobsOption, runInPool } from "../dist/cli/shared/pool.js";
import { runProgram } from "../dist/cli/shared/program.js";
import { startProgress } from "../dist/cli/shared/progress.js";
import { Analysis } from "../dist/golf/caddie/analysis.js";
import { sightOf } from "../dist/golf/caddie/sight.js";
import { deal } from "../dist/golf/deal.js";
import { HANDICAP_HOLES, handicap, MIN_HOLES } from "../dist/golf/handicap.js";
import { ROUND_HOLES } from "../dist/golf/round.js";
import { DRAW, legalMoves, legalPlays, outcome, play, replay, score } from "../dist/golf/rules.js";

const LAPSES = [0.1, 0.3, 0.6, 1];
const CAREERS = [MIN_HOLES, ROUND_HOLES, 2 * ROUND_HOLES, HANDICAP_HOLES];
const TRIALS = 10_000;

/** Any move that is legal, until that is a draw. */
function randomRun(position, random) {
  const move = legalPlays(position).length > 0 ? pick(legalMoves(position), random) : DRAW;
  return move === DRAW ? "" : move + randomRun(unwrap(play(position, move)), random);
}

/** A worker's task: one hole, with its score, and its cost as a review counts it. */
export default function playHole({ number, lapses }) {
  const random = seededRandom(number);
  let position = deal(number);
  let cost = 0;
  while (outcome(position) === "playing") {
    if (legalPlays(position).length > 0) {
      const analysis = new Analysis(sightOf(position));
      const best = analysis.advice("score");
      const run = random() < lapses ? randomRun(position, random) : best.run;
      if (run !== best.run) cost += analysis.drawing("score", run).figure - best.figure;
      position = unwrap(replay(position, run)).at(-1);
    }
    if (legalMoves(position).includes(DRAW)) position = unwrap(play(position, DRAW));
  }
  return { number, lapses, cost, score: score(position) };
}

const MEASURES = {
  Handicap: (holes) => handicap(holes.map(({ cost }) => cost)).strokes,
  Score: (holes) => sum(holes.map(({ score }) => score)),
};

/** How often a measure puts the stronger of two players ahead, over careers drawn from their holes. A tie counts half. */
function rankedRightly(stronger, weaker, measure, length) {
  const random = seededRandom(length);
  const career = (holes) => measure(Array.from({ length }, () => pick(holes, random)));
  const right = sum(Array.from({ length: TRIALS }, () => (Math.sign(career(weaker) - career(stronger)) + 1) / 2));
  return `${Math.round((100 * right) / TRIALS)}%`;
}

function report(holes) {
  const players = LAPSES.map((lapses) => holes.filter((hole) => hole.lapses === lapses));
  const name = (i) => `${100 * LAPSES[i]}%`;
  const round = (own, field) => Number(((ROUND_HOLES * sum(own.map((hole) => hole[field]))) / own.length).toFixed(1));
  console.table(
    players.map((own, i) => ({
      Lapses: name(i),
      "Cost of nine holes": round(own, "cost"),
      "Score of nine holes": round(own, "score"),
    })),
  );
  console.log("How often the stronger of two neighbours is ranked ahead:");
  console.table(
    players.slice(1).flatMap((weaker, i) =>
      Object.entries(MEASURES).map(([by, measure]) => ({
        Lapses: `${name(i)} and ${name(i + 1)}`,
        By: by,
        ...Object.fromEntries(
          CAREERS.map((length) => [`${length} holes`, rankedRightly(players[i], weaker, measure, length)]),
        ),
      })),
    ),
  );
}

async function run({ holes: each, jobs }) {
  // As in life, no two play the same deal.
  const tasks = Array.from({ length: each * LAPSES.length }, (_, i) => ({
    number: i + 1,
    lapses: LAPSES[i % LAPSES.length],
  }));
  const holes = [];
  const progress = await startProgress(tasks.length, "holes");
  const complete = await runInPool({
    worker: new URL(import.meta.url),
    jobs,
    tasks: tasks.values(),
    onAnswer(hole) {
      holes.push(hole);
      progress.advance(1);
    },
  }).finally(progress.stop);
  if (complete) report(holes.sort((a, b) => a.number - b.number));
}

if (isMainThread) {
  const program = new Command("bench:handicap")
    .addOption(numberOption("--holes <number>", "how many holes each player plays", 1, 1e5).default(60))
    .addOption(jobsOption())
    .action(run);
  await runProgram(program);
}
