import { CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import type { Position } from "../../golf/rules.js";
import { askSolver } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";
import { classes } from "../ui/classes.js";

const lastWinnable = (positions: readonly Position[], signal: AbortSignal): Promise<number> =>
  askSolver((solver) => solver.lastWinnable(positions), signal);

/** After how many moves this game could last be won: −1 if it never could, and `undefined` until that is known. */
export const useLastWinnable = (positions: readonly Position[] | null): number | undefined =>
  useAnswer(positions, lastWinnable);

export function Signal({ winnable }: { readonly winnable: boolean | undefined }): ReactNode {
  const [Icon, verdict] =
    winnable === undefined
      ? [CircleDashed, "Checking"]
      : winnable
        ? [CircleCheck, "Winnable"]
        : [CircleX, "Not winnable"];
  return (
    <p className={classes("signal", winnable === false && "lost")}>
      <b>
        <Icon aria-hidden />
        {verdict}
      </b>{" "}
      <small>knows the stock's order</small>
    </p>
  );
}
