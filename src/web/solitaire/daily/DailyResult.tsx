import { t } from "@lingui/core/macro";
import { Flame } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { formatScore } from "../../../cards/words.js";
import type { Position } from "../../../golf/rules.js";
import { streak, streakWords, untilTomorrow, useClock, useToday } from "../../base/days.js";
import { paths } from "../../base/paths.js";
import { type Dealt, startOf } from "../../base/storage/dealt.js";
import { Button } from "../../base/ui/Button.js";
import type { Caddie } from "../../base/workers/caddie.worker.js";
import { askCaddie } from "../../base/workers/thinkers.js";
import { useAnswer } from "../../base/workers/useAnswer.js";
import { dealAnother } from "../hole/game.js";
import { useDiary } from "./useDiary.js";
import "./daily.css";

type Rating = ReturnType<Caddie["rate"]>;

const rated = (start: Position, signal: AbortSignal): Promise<Rating> =>
  askCaddie((caddie) => caddie.rate(start), signal);

/** About a third of daily deals have an expected score below the first, and a third above the second. */
const [EASY, HARD] = [1.5, 3.5];

function ratingWords(rating: Rating): string {
  const score = formatScore(rating.score);
  if (rating.expected < EASY) return t`This deal is easy. Following the hints scores ${score}.`;
  if (rating.expected > HARD) return t`This deal is hard. Following the hints scores ${score}.`;
  return t`This deal is average. Following the hints scores ${score}.`;
}

/** The streak, when the next deal comes, and how hard this one was. */
export function DailyResult({ rules, deal }: Dealt): ReactNode {
  const [diary, today, time] = [useDiary(), useToday(), useClock(untilTomorrow)];
  const rating = useAnswer(
    useMemo(() => startOf({ rules, deal }), [rules, deal]),
    rated,
  );
  return (
    <>
      <p className="daily-rating soft small">{rating && ratingWords(rating)}</p>
      <p className="streak panel">
        <Flame aria-hidden />
        <span>
          <b>{diary ? streakWords(streak(diary, today)) : t`Your streak`}</b>{" "}
          <span className="soft small">
            {diary?.has(today) === false ? t`Today's deal is ready.` : t`The next deal comes in ${time}.`}
          </span>
        </span>
      </p>
    </>
  );
}

/** The result's main button. After an earlier day's deal, it leads to today's if that is still to play. */
export function PlayOn({ day }: { readonly day: string }): ReactNode {
  const [diary, today] = [useDiary(), useToday()];
  return day < today && !diary?.has(today) ? (
    <Button kind="primary" to={paths.daily(today)}>{t`Play today's deal`}</Button>
  ) : (
    <Button kind="primary" onClick={() => void dealAnother()}>{t`New deal`}</Button>
  );
}
