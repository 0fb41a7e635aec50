import type { Command } from "commander";
import { EMPTY_TALLY, mean, meanInterval, shareInterval, sum, type Tally, tally } from "../cards/statistics.js";
import { formatScore } from "../cards/words.js";
import { formatStrokes } from "../golf/caddie/words.js";
import * as presets from "../golf/presets.js";
import type { Goal } from "../golf/review.js";
import { goalOption } from "./shared/board.js";
import { DEALS_HELP, type DealRange, parseDealRange } from "./shared/deals.js";
import { jsonOption, rulesOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { INTERRUPTED, jobsOption, runInPool } from "./shared/pool.js";
import { startProgress } from "./shared/progress.js";
import type { Batch, Finding, Findings, Questions } from "./survey-worker.js";

/** Enough deals to hide the cost of a message, and few enough for a lively progress bar. */
const BATCH = 250n;

interface Options extends Omit<Questions, "hints"> {
  readonly hints?: boolean;
  readonly goal: Goal;
  readonly jobs: number;
  readonly json?: boolean;
}

interface Counts {
  deals: number;
  winnable: number;
  /** The wins and scores of play by the hints. */
  won: number;
  scores: Tally;
}

export function addSurvey(program: Command): void {
  program
    .command("survey")
    .description("count the Golf deals that can be won; Ctrl-C gives the count so far")
    .argument("<deals...>", DEALS_HELP)
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .option("--each", "print a line for each deal, with its best score")
    .option("--hints", "also play each deal by the hints, which is far slower")
    .addOption(goalOption("score").implies({ hints: true }))
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(survey);
}

async function survey(words: string[], { rules, each, hints, goal, jobs, json }: Options): Promise<void> {
  const ranges = words.map(parseDealRange);
  const total = sum(ranges.map(({ first, last }) => Number(last - first) + 1));
  const counts: Counts = { deals: 0, winnable: 0, won: 0, scores: EMPTY_TALLY };
  // On a terminal, the lines are the progress.
  const progress = each && process.stdout.isTTY ? undefined : await startProgress(total, "deals");
  const early = new Map<number, readonly Finding[]>();
  let next = 0;
  const complete = await runInPool({
    worker: new URL("./survey-worker.js", import.meta.url),
    jobs,
    tasks: batches(ranges, { rules, each, hints: hints ? goal : undefined }),
    async onAnswer({ index, findings }: Findings) {
      early.set(index, findings);
      progress?.advance(findings.length);
      const ready: Finding[] = [];
      for (; early.has(next); early.delete(next++)) ready.push(...(early.get(next) ?? []));
      for (const finding of ready) add(counts, finding);
      if (each && ready.length > 0)
        await print(ready.map((one) => (json ? JSON.stringify(one) : showFinding(one))).join("\n"));
    },
  }).finally(progress?.stop);
  if (!complete) {
    console.error("Stopped early. These are the deals solved so far.");
    process.exitCode = INTERRUPTED;
  }
  if (!json)
    await print([showCounts(rules, counts), ...(counts.scores.count > 0 ? [showHinted(goal, counts)] : [])].join("\n"));
  else if (!each) await printJson(summary(rules, hints ? goal : undefined, counts));
}

function* batches(ranges: readonly DealRange[], questions: Questions): Generator<Batch> {
  const size = questions.hints ? 1n : BATCH;
  let index = 0;
  for (const range of ranges) {
    for (let first = range.first; first <= range.last; first += size) {
      yield { ...questions, index: index++, first, last: first + size > range.last ? range.last : first + size - 1n };
    }
  }
}

function add(counts: Counts, { winnable, hints }: Finding): void {
  counts.deals++;
  if (winnable) counts.winnable++;
  if (hints) counts.scores = tally(counts.scores, hints.score);
  if (hints && hints.score <= 0) counts.won++;
}

const summary = (rules: presets.Rules, goal: Goal | undefined, { deals, winnable, won, scores }: Counts): object => ({
  rules,
  deals,
  winnable,
  interval: shareInterval(winnable, deals),
  hints: goal && {
    goal,
    won,
    interval: shareInterval(won, deals),
    score: mean(scores),
    scoreInterval: meanInterval(scores),
  },
});

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

function showFinding({ deal, winnable, score = 0, hints }: Finding): string {
  const hinted = hints ? `, and the hints score ${formatScore(hints.score)}` : "";
  return `Deal ${deal} ${winnable ? "can" : "cannot"} be won. The best score is ${formatScore(score)}${hinted}.`;
}

function showCounts(rules: presets.Rules, { deals, winnable }: Counts): string {
  const [part, whole] = [winnable, deals].map((amount) => amount.toLocaleString("en-GB"));
  const [low, high] = shareInterval(winnable, deals).map(percent);
  const found = `${presets.PRESETS[rules].name}: ${part} of ${whole} ${deals === 1 ? "deal" : "deals"} can be won.`;
  return deals > 0
    ? `${found}\nThat is ${percent(winnable / deals)}, with a 95% interval of ${low} to ${high}.`
    : found;
}

function showHinted(goal: Goal, { deals, won, scores }: Counts): string {
  const interval = deals > 1 ? `, with a 95% interval of ${meanInterval(scores).map(formatStrokes).join(" to ")}` : "";
  return [
    `Playing ${goal === "win" ? "to win" : "for the score"}, the hints win ${won.toLocaleString("en-GB")}, or ${percent(won / deals)}.`,
    `Their mean score is ${formatStrokes(mean(scores))}${interval}.`,
  ].join("\n");
}
