import { type ReactNode, useMemo } from "react";
import { count, formatScore } from "../../cards/words.js";
import { COLUMN_HEIGHT, COLUMNS, type Position } from "../../golf/rules.js";
import { startOf } from "../golf/dealt.js";
import { againstPar } from "../golf/words.js";
import { linkTo, paths } from "../paths.js";
import type { FinishedHole } from "../storage/formats.js";
import type { Caddie } from "../thinking/caddie.worker.js";
import { askCaddie } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";
import { ShareBox } from "../ui/ShareBox.js";
import { formatDay, streak, untilTomorrow, useClock, useToday } from "./days.js";
import { useDiary } from "./useDiary.js";
import "./daily.css";

const rated = (start: Position, signal: AbortSignal): Promise<ReturnType<Caddie["rate"]>> =>
  askCaddie((caddie) => caddie.rate(start), signal);

/** About a third of daily deals have an expected score below the first, and a third above the second. */
const [EASY, HARD] = [1.5, 3.5];

const hardness = (expected: number): string => (expected < EASY ? "Easy" : expected > HARD ? "Hard" : "Fair");

export function DailyResult({ day, result }: { readonly day: string; readonly result: FinishedHole }): ReactNode {
  const { rules, deal, daily } = result;
  const [diary, today, wait] = [useDiary(), useToday(), useClock(untilTomorrow)];
  const rating = useAnswer(
    useMemo(() => startOf({ rules, deal }), [rules, deal]),
    rated,
  );
  const days = diary && streak(diary, today);
  const figures = {
    Streak: days === undefined ? days : days > 0 ? count(days, "day") : "None",
    "The deal": rating && hardness(rating.expected),
    "Caddie's score": rating && formatScore(rating.score),
    "Next deal": diary && (diary.has(today) ? wait : "Today"),
  };
  return (
    <>
      <dl className="daily-figures">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt className="soft">{name}</dt>
            <dd>{figure ?? "…"}</dd>
          </div>
        ))}
      </dl>
      <ShareBox
        label="Share, with no spoilers"
        text={boast(day, result, diary && !daily?.late ? streak(diary, day) : 0)}
      />
    </>
  );
}

/** The result as text. It names no card and no move. */
function boast(day: string, { score, assisted, daily }: FinishedHole, days: number): string {
  const left = Math.ceil(Math.max(score, 0) / COLUMN_HEIGHT);
  const facts = [formatScore(score), againstPar(score), assisted && "assisted", daily?.late && "played late"];
  return [
    `Underpar daily, ${formatDay(day)}`,
    `${"🟩".repeat(COLUMNS - left)}${"⬜".repeat(left)}${score <= 0 ? " ⛳" : ""}`,
    `${facts.filter(Boolean).join(", ")}${days > 1 ? ` · ${count(days, "day")} in a row` : ""}`,
    linkTo(paths.daily(day)),
  ].join("\n");
}
