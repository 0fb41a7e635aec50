import { parseChoice } from "../cards/choice.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import { sum } from "../cards/statistics.js";

// A hole's review, once the caddie has judged its moves. This needs no search, so a page can import it.

export const GOALS = ["score", "win"] as const;

/** What is played for. Its figures are the expected final score, or the chance to win from 0 to 1. */
export type Goal = (typeof GOALS)[number];

export const parseGoal = (text: string): Result<Goal, "unknown-name"> =>
  parseChoice(text, GOALS, sentence("{text} is not a goal."));

/** One move, as the caddie judges it for one goal. */
export interface Judgement {
  /** The figure before the move. */
  readonly before: number;
  /** The figure after the choice, which is never better. For a draw, that is before the card is seen. */
  readonly after: number;
  /** What the caddie would have played before the next draw. It is empty for a draw. */
  readonly best: string;
  /** The loss is worth learning from, and larger than the estimate's own error. */
  readonly marked: boolean;
}

export type Step = Readonly<Record<Goal, Judgement>>;

/** Where a result came from: `worth + choices + luck` is `end`. */
export interface ReviewTotals {
  /** The figure before the first move. */
  readonly worth: number;
  readonly choices: number;
  readonly luck: number;
  readonly end: number;
}

/** A figure is kept as a whole number of these parts of 1, and is shown as a whole number of those. */
const KEPT = { score: 100, win: 10_000 };
const SHOWN = { score: 10, win: 100 };

/** A figure as a review keeps it. A slim chance, either way, does not become a certainty. */
export function rounded(figure: number, goal: Goal): number {
  const parts = Math.round(figure * KEPT[goal]) + 0;
  const open = goal === "win" && figure > 0 && figure < 1;
  return (open ? Math.min(Math.max(parts, 1), KEPT.win - 1) : parts) / KEPT[goal];
}

/**
 * How far the figure moved after each choice: the luck of a draw, and 0 for a play.
 * `end` is the final score, or 1 or 0 for a hole that was won or lost. Leave it out while steps are still to come.
 */
export const luckOf = (steps: readonly Step[], goal: Goal, end?: number): number[] =>
  steps.map(({ [goal]: { after } }, i) => (steps[i + 1]?.[goal].before ?? end ?? after) - after);

const choicesOf = (steps: readonly Step[], goal: Goal): number =>
  sum(steps.map(({ [goal]: { before, after } }) => after - before));

/** The strokes that the choices cost. */
export const costOf = (steps: readonly Step[]): number => rounded(choicesOf(steps, "score"), "score");

/** Totals a hole, in tenths of a stroke or whole per cent, so that the parts add up as shown. `end` is as for `luckOf`. */
export function reviewTotals(steps: readonly Step[], goal: Goal, end?: number): ReviewTotals {
  const last = end ?? steps.at(-1)?.[goal].after ?? 0;
  const figures = [steps[0]?.[goal].before ?? last, choicesOf(steps, goal), last];
  const [worth, choices, result] = figures.map((figure) => Math.round(figure * SHOWN[goal]) + 0);
  const shown = (parts: number): number => parts / SHOWN[goal];
  return { worth: shown(worth), choices: shown(choices), luck: shown(result - worth - choices), end: shown(result) };
}

// As text, moves are parted by spaces, and a move's two goals by a slash. Each is "before,after,best", with "!" if it is
// marked. What follows from the rest is left out: a `before` and `best` that go on from the move before, and an `after`
// that is no loss. So "612,,35/1840,,35 / ,701!/,950!" is two plays as advised, and a costly move.

const JUDGEMENT = /^(-?\d+)?(?:,(-?\d+)?(?:,([1-7]*))?)?(!)?$/;

export function formatReview(steps: readonly Step[]): string {
  const format = (i: number, goal: Goal): string => {
    const { before, after, best, marked } = steps[i][goal];
    const last = steps[i - 1]?.[goal];
    const parts = (figure: number, implied?: number): string =>
      figure === implied ? "" : String(Math.round(figure * KEPT[goal]));
    const figures = `${parts(before, last?.after)},${parts(after, before)}`;
    return (
      (best === (last?.best.slice(1) ?? "") ? figures.replace(/,$/, "") : `${figures},${best}`) + (marked ? "!" : "")
    );
  };
  return steps.map((_, i) => GOALS.map((goal) => format(i, goal)).join("/")).join(" ");
}

export function parseReview(text: string): Result<Step[], "bad-review"> {
  const steps: Step[] = [];
  for (const word of text ? text.split(" ") : []) {
    const [score, win] = GOALS.map((goal, i) => parseJudgement(word.split("/")[i], goal, steps.at(-1)?.[goal]));
    if (!score || !win) return refuse("bad-review", `The review of move ${steps.length + 1} is damaged.`);
    steps.push({ score, win });
  }
  return accept(steps);
}

function parseJudgement(text: string | undefined, goal: Goal, last?: Judgement): Judgement | undefined {
  const match = text === undefined ? null : JUDGEMENT.exec(text);
  if (!match) return undefined;
  const [, from, to, best = last?.best.slice(1) ?? "", mark] = match;
  const before = from ? Number(from) / KEPT[goal] : last?.after;
  if (before === undefined) return undefined;
  return { before, after: to ? Number(to) / KEPT[goal] : before, best, marked: Boolean(mark) };
}
