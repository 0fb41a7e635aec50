import { useMemo } from "react";
import type { Position } from "../../../golf/rules.js";
import type { Solution } from "../../../golf/solver/index.js";
import { type Dealt, isOrderKnown, startOf } from "../../base/storage/dealt.js";
import { askSolver } from "../../base/workers/thinkers.js";
import { useAnswer } from "../../base/workers/useAnswer.js";

const solved = (position: Position, signal: AbortSignal): Promise<Solution> =>
  askSolver((solver) => solver.solve(position), signal);

/** The best that a deal allows: `undefined` until it is worked out, and `null` if the stock's order is not known. */
export function useBest({ rules, deal }: Dealt): Solution | null | undefined {
  const start = useMemo(() => (isOrderKnown({ rules, deal }) ? startOf({ rules, deal }) : null), [rules, deal]);
  const best = useAnswer(start, solved);
  return start && best;
}
