import { type Card, cardName } from "../../cards/card.js";
import { formatScore } from "../../cards/words.js";
import { percent } from "../../golf/caddie/chance.js";
import type { ReviewStep } from "../../golf/caddie/review.js";
import { DRAW, type Position } from "../../golf/rules.js";

/** A change in the chance to win, in points of a hundred: "+12", "−3". */
export function signed(change: number): string {
  const points = Math.round(100 * change) + 0;
  return points > 0 ? `+${points}` : formatScore(points);
}

/** One move in words. `after` is the position that it led to. */
export function tell(step: ReviewStep, luck: number, after: Position): string {
  const card = cardName(after.foundation as Card);
  const deed = step.move === DRAW ? `drew the ${card}` : `played the ${card}`;
  if (step.marked)
    return `You ${deed}, and your chance fell from ${percent(step.before)} to ${percent(step.after)}. The better move? ${step.best.reason}`;
  return `Chance ${percent(step.before)}. You ${deed}${step.move === DRAW ? `: luck ${signed(luck)}` : ""}.`;
}
