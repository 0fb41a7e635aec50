import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { formatScore } from "../../../cards/words.js";
import { COLUMN_HEIGHT, COLUMNS } from "../../../golf/rules.js";
import { formatDay, streak, streakWords } from "../../base/days.js";
import { linkTo, paths } from "../../base/paths.js";
import type { FinishedHole } from "../../base/storage/formats.js";
import { ShareBox } from "../../base/ui/ShareBox.js";
import { againstPar } from "../hole/words.js";
import { useDiary } from "./useDiary.js";

/** A daily deal's result as text. It names no card and no move. */
export function DailyShare({ day, result }: { readonly day: string; readonly result: FinishedHole }): ReactNode {
  const { score, assisted, daily } = result;
  const diary = useDiary();
  const days = diary && !daily?.late ? streak(diary, day) : 0;
  const left = Math.ceil(Math.max(score, 0) / COLUMN_HEIGHT);
  const facts = [
    t`Score: ${{ score: formatScore(score) }}`,
    againstPar(score),
    assisted && t`With help`,
    daily?.late && t`Played late`,
    days > 1 && streakWords(days),
  ];
  const lines = [
    t`Underpar daily deal, ${{ date: formatDay(day) }}`,
    `${"🟩".repeat(COLUMNS - left)}${"⬜".repeat(left)}${score <= 0 ? " ⛳" : ""}`,
    facts.filter(Boolean).join(" · "),
    linkTo(paths.daily(day)),
  ];
  return <ShareBox label={t`Your result`} text={lines.join("\n")} />;
}
