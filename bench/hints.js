// How far are the caddie's hints from exact values? This is also how its constants are fitted.
//   npm run bench:hints -- [FILE] [--goal score] [--half first] [--set score.optimism=0.5 ...]
// FILE is what bench:exact writes. Without one, it takes the few positions that the tests use.
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { sum } from "../dist/cards/statistics.js";
import { Analysis } from "../dist/golf/caddie/analysis.js";
import { sightOf } from "../dist/golf/caddie/sight.js";
import { TUNING } from "../dist/golf/caddie/tuning.js";
import { GOALS } from "../dist/golf/review.js";

const FIELDS = { score: "scores", win: "odds" };
/** Strokes, or points of winning chance. */
const UNITS = { score: 1, win: 100 };
const STOCKS = [
  [0, 9],
  [10, 11],
  [12, 13],
  [14, 17],
];

function measure(position, goal) {
  const truth = position[FIELDS[goal]];
  const best = (goal === "win" ? Math.max : Math.min)(...Object.values(truth));
  const before = process.cpuUsage();
  const analysis = new Analysis(sightOf(position));
  const { run, figure, exact } = analysis.advice(goal);
  const { user, system } = process.cpuUsage(before);
  // What a review would say that each move costs, against what it does.
  const costErrors = Object.entries(truth).map(([move, value]) => {
    const after = move === "d" ? analysis.drawing(goal, "") : analysis.advice(goal, move);
    return Math.abs(after.figure - figure - (value - best));
  });
  return {
    "Exact %": 100 * exact,
    Lost: UNITS[goal] * Math.abs(truth[run[0] ?? "d"] - best),
    "Out by": UNITS[goal] * Math.abs(figure - best),
    Bias: UNITS[goal] * (figure - best),
    "Costs out by": (UNITS[goal] * sum(costErrors)) / costErrors.length,
    "Processor ms": (user + system) / 1000,
  };
}

function means(results) {
  const mean = (name) => Number((sum(results.map((result) => result[name])) / results.length).toPrecision(3));
  return {
    Positions: results.length,
    ...Object.fromEntries(Object.keys(results[0] ?? {}).map((name) => [name, mean(name)])),
  };
}

function run(file, { goal, half, set = [] }, command) {
  for (const setting of set) {
    const [group, name, value] = setting.split(/[.=](.*)/).flatMap((part) => part.split("="));
    if (TUNING[group]?.[name] === undefined || !Number.isFinite(Number(value))) command.error(`Cannot set ${setting}.`);
    TUNING[group][name] = Number(value);
  }
  const positions = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((position, i) => position[FIELDS[goal]] && (!half || i % 2 === (half === "first" ? 0 : 1)));
  const results = positions.map((position) => measure(position, goal));
  const rows = STOCKS.map(([low, high]) => [
    `${low} to ${high} in the stock`,
    means(results.filter((_, i) => positions[i].stock.length >= low && positions[i].stock.length <= high)),
  ]);
  console.log(`Means for each position, in ${goal === "win" ? "points of winning chance" : "strokes"}`);
  console.table({ ...Object.fromEntries(rows), All: means(results) });
}

new Command("bench:hints")
  .argument("[file]", "solved positions", new URL("../src/golf/caddie/exact.test.jsonl", import.meta.url))
  .addOption(new Option("--goal <goal>").choices(GOALS).default("score"))
  .addOption(new Option("--half <half>", "every other position").choices(["first", "second"]))
  .option("--set <constants...>", "other values for the constants of tuning.ts")
  .action(run)
  .parse();
