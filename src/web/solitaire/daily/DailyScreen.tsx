import { t } from "@lingui/core/macro";
import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { quote } from "../../../cards/words.js";
import { formatDay, today, useToday } from "../../base/days.js";
import { paths } from "../../base/paths.js";
import { Day, type GolfGame } from "../../base/storage/formats.js";
import { dailies, holeProgress } from "../../base/storage/shelves.js";
import { Screen } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { Problem } from "../../base/ui/Page.js";
import { Hole } from "../hole/Hole.js";
import { useDaily } from "../hole/open.js";
import { DailyResult, PlayOn } from "./DailyResult.js";

export default function DailyScreen({ day }: { readonly day: string }): ReactNode {
  const now = useToday();
  if (!Day.safeParse(day).success)
    return (
      <Problem>{t`${{ text: quote(day) }} is not a date. A link to a daily deal ends with a date like ${{ example: now }}.`}</Problem>
    );
  if (day > now)
    return <Problem title={t`Not yet`}>{t`You can play this deal from ${{ date: formatDay(day) }}.`}</Problem>;
  return <Daily key={day} day={day} />;
}

function Daily({ day }: { readonly day: string }): ReactNode {
  const game = useDaily(day);
  const heading = { title: t`Daily deal`, subtitle: formatDay(day, { dateStyle: "medium" }) };
  if (!game) return <Screen {...heading}>{null}</Screen>;

  // A deal is on time if its first move is, however long it lay open before or takes after.
  const change = (changed: GolfGame): void =>
    dailies.put(holeProgress(game) === "untouched" ? { ...changed, daily: { day, late: day < today() } } : changed);
  return (
    <Hole
      {...heading}
      game={game}
      onChange={change}
      greeting={{ text: t`Everyone gets the same deal, and it can be won.` }}
      tool={<Button kind="tool" icon={CalendarDays} to={paths.calendar}>{t`Calendar`}</Button>}
      summary={game.result && <DailyResult rules={game.rules} deal={game.deal} />}
      onward={<PlayOn day={day} />}
    />
  );
}
