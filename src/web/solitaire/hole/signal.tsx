import { t } from "@lingui/core/macro";
import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Position } from "../../../golf/rules.js";
import { classes } from "../../base/ui/classes.js";
import { askSolver } from "../../base/workers/thinkers.js";
import { useAnswer } from "../../base/workers/useAnswer.js";

const lastWinnable = (positions: readonly Position[], signal: AbortSignal): Promise<number> =>
  askSolver((solver) => solver.lastWinnable(positions), signal);

/** After how many moves this game could last be won: −1 if it never could, and `undefined` until that is known. */
export function useLastWinnable(positions: readonly Position[] | null, moves: string): number | undefined {
  // No move mends a game that was thrown away, so the way back need not wait for an answer after each.
  const [fatal, setFatal] = useState<string>();
  const settled = positions !== null && fatal !== undefined && moves.startsWith(fatal);
  const answer = useAnswer(settled ? null : positions, lastWinnable);
  useEffect(() => {
    if (answer !== undefined && answer < moves.length) setFatal(moves.slice(0, answer + 1));
  }, [answer, moves]);
  return settled ? fatal.length - 1 : answer;
}

export function Signal({ winnable }: { readonly winnable: boolean | undefined }): ReactNode {
  const [Icon, verdict] =
    winnable === undefined
      ? [CircleDashed, t`Checking`]
      : winnable
        ? [CircleCheck, t`Winnable`]
        : [CircleX, t`Not winnable`];
  return (
    <p className={classes("signal", winnable === false && "lost")}>
      <b>
        <Icon aria-hidden />
        {verdict}
      </b>{" "}
      <small>
        {t({
          message: "sees hidden cards",
          comment: "A very short note under Winnable: the check knows the order of the stock",
        })}
      </small>
    </p>
  );
}
