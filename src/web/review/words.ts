import { type Card, cardName } from "../../cards/card.js";
import { count, formatScore } from "../../cards/words.js";
import { sightOf } from "../../golf/caddie/sight.js";
import { formatAdvice, formatStrokes, percent } from "../../golf/caddie/words.js";
import type { Goal, Judgement, ReviewTotals } from "../../golf/review.js";
import { DRAW, type Position } from "../../golf/rules.js";

const points = (chance: number): number => Math.round(100 * Math.abs(chance));

/** A smaller change is rounded to nothing. */
const SLIGHT = { score: 0.05, win: 0.005 };

/** "cost 1.7", "saved 0.4", "added 12 points". */
function effect(change: number, goal: Goal): string {
  if (goal === "score") return `${change < -SLIGHT.score ? "saved" : "cost"} ${formatStrokes(Math.abs(change))}`;
  return `${change >= SLIGHT.win ? "added" : "cost"} ${count(points(change), "point")}`;
}

/** The sentence that sums a hole up, in parts, so that the chart's two lines can be keyed to it. */
export function sumUp(totals: ReviewTotals, goal: Goal, ended: boolean): Record<keyof ReviewTotals, string> {
  const { worth, choices, luck, end } = totals;
  const result = goal === "score" ? `You scored ${formatScore(end)}` : `You ${end ? "won" : "did not win"}`;
  return {
    worth:
      goal === "score" ? `The deal was worth ${formatStrokes(worth)}.` : `The deal's chance was ${points(worth)}%.`,
    choices: `Your choices ${effect(choices, goal)}`,
    luck: `luck ${effect(luck, goal).replace(/^cost /, "")}`,
    end: ended ? result : "You stopped early",
  };
}

export interface Told {
  readonly goal: Goal;
  readonly judgement: Judgement;
  readonly luck: number;
  /** Before and after the move. */
  readonly positions: readonly Position[];
  /** The move, and those that followed it. */
  readonly moves: string;
}

/** One move in words. */
export function tell({ goal, judgement: { before, after, best, marked }, luck, positions, moves }: Told): string {
  const drew = moves.startsWith(DRAW);
  const card = cardName(positions[1].foundation as Card);
  if (marked) {
    const cost =
      goal === "score"
        ? `cost ${formatStrokes(after - before)} strokes`
        : `cut your chance from ${percent(before)} to ${percent(after)}`;
    const advice = formatAdvice(sightOf(positions[0]), best, moves.split(DRAW)[0]);
    return `${drew ? "Drawing here" : `Playing the ${card}`} ${cost}. The better way? ${advice}`;
  }
  const figure = goal === "score" ? `Expected score ${formatStrokes(before)}` : `Chance to win ${percent(before)}`;
  const fortune = Math.abs(luck) < SLIGHT[goal] ? "" : `: luck ${effect(luck, goal)}`;
  return `${figure}. You ${drew ? `drew the ${card}${fortune}` : `played the ${card}`}.`;
}
