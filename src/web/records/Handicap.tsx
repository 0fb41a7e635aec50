import { Target } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { count } from "../../cards/words.js";
import { type Handicap as Figure, HANDICAP_HOLES, handicap, MIN_HOLES } from "../../golf/handicap.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { isNumbered } from "../golf/dealt.js";
import { paths } from "../paths.js";
import { keepReview } from "../review/reviewer.js";
import { allHoles, gameById, useArchive } from "../storage/archive.js";
import type { HoleSummary } from "../storage/database.js";
import { Button } from "../ui/Button.js";
import { POINTS, Trend } from "./Trend.js";

/** Of every preset. A deal that was typed in may be half played, or already known. */
const countedHoles = async (): Promise<HoleSummary[]> =>
  (await allHoles()).filter((hole) => !hole.assisted && (isNumbered(hole) || hole.contest));

/** Gives a review to each of these holes in turn, the latest first. Each one stored brings the next. */
function useReviewing(holes: readonly HoleSummary[]): void {
  const next = holes.at(-1)?.id;
  useEffect(() => {
    if (next) void gameById(next).then((hole) => (hole?.game === "golf" ? keepReview(hole) : undefined));
  }, [next]);
}

function trendWords({ trend }: Figure): string {
  if (trend === null) return "It settles in a few rounds.";
  if (trend === 0) return "Steady over your last nine holes.";
  return `${trend < 0 ? "Down" : "Up"} ${Math.abs(trend).toFixed(1)} in your last nine holes.`;
}

export function Handicap(): ReactNode {
  const holes = useArchive(countedHoles);
  const waiting = holes?.slice(-HANDICAP_HOLES - ROUND_HOLES).filter(({ cost }) => cost === undefined) ?? [];
  useReviewing(waiting);

  const reviewed = holes?.filter(({ cost }) => cost !== undefined) ?? [];
  const costs = reviewed.flatMap(({ cost }) => cost ?? []);
  const now = handicap(costs);
  const charted = reviewed.slice(MIN_HOLES - 1).slice(-POINTS);
  const history = charted.flatMap(
    (_, i) => handicap(costs.slice(0, costs.length - charted.length + i + 1))?.strokes ?? [],
  );

  function news(): string | undefined {
    if (waiting.length > 0) return `The caddie has ${count(waiting.length, "more hole")} to review…`;
    if (now) return trendWords(now);
    return holes && `Finish ${count(MIN_HOLES - holes.length, "more hole")} unassisted to get one.`;
  }
  return (
    <section className="handicap panel" aria-labelledby="handicap">
      <div>
        <h2 id="handicap" className="label">
          Handicap
        </h2>
        <p className="strokes">{now ? now.strokes.toFixed(1) : "–"}</p>
      </div>
      <p className="small">
        <b role="status">{news()}</b>{" "}
        <span className="soft">
          The strokes that your choices cost over nine holes, with luck taken out
          {now && `, from your last ${now.holes} unassisted`}.
        </span>
      </p>
      {history.length > 1 && (
        <Trend scores={history} games={charted}>
          Your handicap after each hole. Lower is better.
        </Trend>
      )}
      {reviewed.length > 0 && (
        <Button kind="slim" icon={Target} to={paths.practice}>
          Practise your costliest positions
        </Button>
      )}
    </section>
  );
}
