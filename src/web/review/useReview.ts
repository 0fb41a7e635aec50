import { useEffect, useState } from "react";
import type { ReviewStep } from "../../golf/caddie/review.js";
import type { Move, Position } from "../../golf/rules.js";
import { askCaddie } from "../thinking/thinkers.js";

/** The caddie's verdict on each move, filled in as it goes. */
export function useReview(positions: readonly Position[], moves: string): ReviewStep[] {
  const [steps, setSteps] = useState<ReviewStep[]>([]);
  useEffect(() => {
    const next = steps.length;
    if (next === moves.length) return;
    const asking = new AbortController();
    askCaddie((caddie) => caddie.reviewStep(positions[next], moves[next] as Move, steps), asking.signal).then((step) =>
      setSteps([...steps, step]),
    );
    return () => asking.abort();
  }, [positions, moves, steps]);
  return steps;
}
