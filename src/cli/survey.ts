import type { Command } from "commander";
import { shareInterval, sum } from "../cards/statistics.js";
import * as presets from "../golf/presets.js";
import { DEALS_HELP, type DealRange, parseDealRange } from "./shared/deals.js";
import { jsonOption, rulesOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { INTERRUPTED, jobsOption, runInPool } from "./shared/pool.js";
import { startProgress } from "./shared/progress.js";
import type { Batch, Counts } from "./survey-worker.js";

/** Enough deals to hide the cost of a message, and few enough for a lively progress bar. */
const BATCH = 250n;

interface Options {
  readonly rules: presets.Rules;
  readonly jobs: number;
  readonly json?: boolean;
}

export function addSurvey(program: Command): void {
  program
    .command("survey")
    .description("count the Golf deals that can be won; Ctrl-C gives the count so far")
    .argument("<deals...>", DEALS_HELP)
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (words: string[], { rules, jobs, json }: Options) => {
      const ranges = words.map(parseDealRange);
      const total = sum(ranges.map(({ first, last }) => Number(last - first) + 1));
      const counts = { deals: 0, winnable: 0 };
      const progress = await startProgress(total, "deals");
      const complete = await runInPool({
        worker: new URL("./survey-worker.js", import.meta.url),
        jobs,
        tasks: batches(ranges, rules),
        onAnswer: ({ deals, winnable }: Counts) => {
          counts.deals += deals;
          counts.winnable += winnable;
          progress.advance(deals);
        },
      }).finally(progress.stop);
      if (!complete) {
        console.error("Stopped early. These are the deals solved so far.");
        process.exitCode = INTERRUPTED;
      }
      const interval = shareInterval(counts.winnable, counts.deals);
      await (json ? printJson({ rules, ...counts, interval }) : print(showCounts(rules, counts)));
    });
}

function* batches(ranges: readonly DealRange[], rules: presets.Rules): Generator<Batch> {
  for (const range of ranges) {
    for (let first = range.first; first <= range.last; first += BATCH) {
      yield { rules, first, last: first + BATCH > range.last ? range.last : first + BATCH - 1n };
    }
  }
}

function showCounts(rules: presets.Rules, { deals, winnable }: Counts): string {
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  const [part, whole] = [winnable, deals].map((amount) => amount.toLocaleString("en-GB"));
  const [low, high] = shareInterval(winnable, deals).map(percent);
  const found = `${presets.PRESETS[rules].name}: ${part} of ${whole} ${deals === 1 ? "deal" : "deals"} can be won.`;
  return deals > 0
    ? `${found}\nThat is ${percent(winnable / deals)}, with a 95% interval of ${low} to ${high}.`
    : found;
}
