import { plural, t } from "@lingui/core/macro";
import type { Card } from "../../../cards/card.js";
import { theCard } from "../../../cards/names.js";
import { formatScore } from "../../../cards/words.js";
import { sightOf } from "../../../golf/caddie/sight.js";
import { formatAdvice, formatStrokes, percent } from "../../../golf/caddie/words.js";
import type { Goal, Judgement, ReviewTotals } from "../../../golf/review.js";
import { DRAW, type Position } from "../../../golf/rules.js";
import { formatPercent } from "../../base/language/formats.js";
import { joinSentences, say } from "../../base/language/say.js";

/** A smaller change is rounded to nothing. */
const SLIGHT = { score: 0.05, win: 0.005 };

type Summary = Record<keyof ReviewTotals, string>;

function sumUpScore({ worth, choices, luck, end }: ReviewTotals): Summary {
  const [byChoices, byLuck] = [choices, luck].map((change) => formatStrokes(Math.abs(change)));
  return {
    worth: t`Your expected score at the start was ${{ score: formatStrokes(worth) }}.`,
    choices: choices < -SLIGHT.score ? t`Your choices took off ${byChoices}.` : t`Your choices added ${byChoices}.`,
    luck:
      luck < -SLIGHT.score
        ? t`Good luck took off ${byLuck}.`
        : luck < SLIGHT.score
          ? t`Luck changed nothing.`
          : t`Bad luck added ${byLuck}.`,
    end: t`So you scored ${{ score: formatScore(end) }}.`,
  };
}

function sumUpChance({ worth, choices, luck, end }: ReviewTotals): Summary {
  const [byChoices, byLuck] = [choices, luck].map((change) => formatPercent(Math.abs(change)));
  return {
    worth: t`Your chance to win at the start was ${{ chance: formatPercent(worth) }}.`,
    choices: choices >= SLIGHT.win ? t`Your choices added ${byChoices}.` : t`Your choices took off ${byChoices}.`,
    luck:
      luck >= SLIGHT.win
        ? t`Good luck added ${byLuck}.`
        : luck > -SLIGHT.win
          ? t`Luck changed nothing.`
          : t`Bad luck took off ${byLuck}.`,
    end: end ? t`So you won.` : t`So you did not win.`,
  };
}

/** The sentences that sum a hole up. They are apart, so that the chart's two lines can be keyed to them. */
export function sumUp(totals: ReviewTotals, goal: Goal, ended: boolean): Summary {
  const summary = goal === "score" ? sumUpScore(totals) : sumUpChance(totals);
  return ended ? summary : { ...summary, end: t`You stopped before the end.` };
}

export const marksWords = (marks: number): string =>
  marks > 0
    ? plural(marks, { one: "# mistake is marked.", other: "# mistakes are marked." })
    : t`You made no mistakes.`;

export interface Told {
  readonly goal: Goal;
  readonly judgement: Judgement;
  readonly luck: number;
  /** Before and after the move. */
  readonly positions: readonly Position[];
  /** The move, and those that followed it. */
  readonly moves: string;
}

/** One move in words: what was done, and what that did to the figure. */
export function tell({ goal, judgement, luck, positions, moves }: Told): string {
  const drew = moves.startsWith(DRAW);
  const card = say(theCard(positions[1].foundation as Card));
  const format = goal === "score" ? formatStrokes : percent;
  const [before, after] = [judgement.before, judgement.after + (judgement.marked ? 0 : luck)].map(format);
  const change =
    goal === "score"
      ? t`Your expected score went from ${before} to ${after}.`
      : t`Your chance to win went from ${before} to ${after}.`;
  if (judgement.marked) {
    const mistake = drew ? t`It was a mistake to draw.` : t`It was a mistake to play ${card}.`;
    const advice = formatAdvice(sightOf(positions[0]), judgement.best, moves.split(DRAW)[0]);
    return joinSentences(mistake, change, t`Hint: ${advice}`);
  }
  if (Math.abs(luck) >= SLIGHT[goal] && before !== after) {
    const lucky = goal === "score" ? luck < 0 : luck > 0;
    return joinSentences(lucky ? t`You were lucky to draw ${card}.` : t`You were unlucky to draw ${card}.`, change);
  }
  const figure = goal === "score" ? t`Your expected score was ${before}.` : t`Your chance to win was ${before}.`;
  return joinSentences(drew ? t`You drew ${card}.` : t`You played ${card}.`, figure);
}
