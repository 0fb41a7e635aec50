import { t } from "@lingui/core/macro";
import { ChevronLeft, ChevronRight, Flame, History } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatScore } from "../../../cards/words.js";
import { addDays, formatDay, streak, streakWords, useToday } from "../../base/days.js";
import { paths } from "../../base/paths.js";
import type { HoleSummary } from "../../base/storage/database.js";
import { Button } from "../../base/ui/Button.js";
import { classes } from "../../base/ui/classes.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { markOf } from "../hole/words.js";
import { useDiary } from "./useDiary.js";
import "../../base/ui/scorecard.css";
import "./daily.css";

const monthOf = (day: string): string => `${day.slice(0, 8)}01`;

/** The month's weeks, from Monday to Sunday. */
function weeksOf(month: string): string[][] {
  const monday = addDays(month, -((new Date(month).getUTCDay() + 6) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)),
  );
  return weeks.filter(([first]) => monthOf(first) <= month);
}

export default function Calendar(): ReactNode {
  const now = useToday();
  const diary = useDiary();
  const [month, setMonth] = useKept("month", monthOf(now));
  const weeks = weeksOf(month);
  const days = diary && streak(diary, now);

  return (
    <Page title={t`Daily deals`}>
      <p className="streak panel">
        <Flame aria-hidden />
        <span>
          <b>{days === undefined ? t`Your streak` : streakWords(days)}</b>{" "}
          <span className="soft small">
            {t`Finish the deal every day to build a streak. You can play past days, but they won't count for your streak.`}
          </span>
        </span>
      </p>
      <div className="month">
        <Button
          kind="icon"
          icon={ChevronLeft}
          onClick={() => setMonth(monthOf(addDays(month, -1)))}
        >{t`Previous month`}</Button>
        <h2 aria-live="polite">{formatDay(month, { month: "long", year: "numeric" })}</h2>
        <Button
          kind="icon"
          icon={ChevronRight}
          disabled={month >= monthOf(now)}
          onClick={() => setMonth(monthOf(addDays(month, 31)))}
        >{t`Next month`}</Button>
      </div>
      <table className="calendar">
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th key={day} scope="col" className="label">
                {formatDay(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{monthOf(day) === month && <Square day={day} now={now} result={diary?.get(day)} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="legend soft small">
        <History aria-hidden /> {t`Played late`}
      </p>
    </Page>
  );
}

function dayName(day: string, result?: HoleSummary): string {
  const date = formatDay(day, { day: "numeric", month: "long" });
  if (!result) return t`${date}, not played`;
  const score = formatScore(result.score);
  return result.daily?.late ? t`${date}, played late, scored ${score}` : t`${date}, scored ${score}`;
}

function Square({
  day,
  now,
  result,
}: {
  readonly day: string;
  readonly now: string;
  readonly result?: HoleSummary;
}): ReactNode {
  const number = Number(day.slice(8));
  const late = result?.daily?.late;
  if (day > now) return <span className="day soft">{number}</span>;
  return (
    <Link
      to={paths.daily(day)}
      className={classes("day", result && (late ? "late" : "played"))}
      aria-label={dayName(day, result)}
      aria-current={day === now ? "date" : undefined}
    >
      {number}
      {result && <span className={classes("mark", markOf(result.score))}>{formatScore(result.score)}</span>}
      {late && <History aria-hidden />}
    </Link>
  );
}
