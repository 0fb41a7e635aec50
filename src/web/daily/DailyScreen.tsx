import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { quote } from "../../cards/words.js";
import { Hole } from "../golf/Hole.js";
import { useDaily } from "../golf/open.js";
import { paths } from "../paths.js";
import { Day, type GolfGame } from "../storage/formats.js";
import { dailies, holeProgress } from "../storage/shelves.js";
import { Screen } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Page.js";
import { DailyResult } from "./DailyResult.js";
import { formatDay, today, useToday } from "./days.js";

export function DailyScreen({ day }: { readonly day: string }): ReactNode {
  const now = useToday();
  if (!Day.safeParse(day).success)
    return <Problem>{`${quote(day)} is not a date. A daily deal's link ends like ${now}.`}</Problem>;
  if (day > now) return <Problem title="Not yet">{`The deal for ${formatDay(day)} opens on that day.`}</Problem>;
  return <Daily key={day} day={day} />;
}

function Daily({ day }: { readonly day: string }): ReactNode {
  const game = useDaily(day);
  const heading = { title: "Daily deal", subtitle: formatDay(day, { dateStyle: "medium" }) };
  if (!game) return <Screen {...heading}>{null}</Screen>;

  // A deal is on time if its first move is, however long it lay open before or takes after.
  const change = (changed: GolfGame): void =>
    dailies.put(holeProgress(game) === "untouched" ? { ...changed, daily: { day, late: day < today() } } : changed);
  const calendar = (kind: "tool" | "primary"): ReactNode => (
    <Button kind={kind} icon={CalendarDays} to={paths.calendar}>
      Calendar
    </Button>
  );
  return (
    <Hole
      {...heading}
      game={game}
      onChange={change}
      greeting={{ text: "Everyone gets this deal, and it can be won." }}
      tool={calendar("tool")}
      summary={game.result && <DailyResult day={day} result={game.result} />}
      onward={calendar("primary")}
    />
  );
}
