import { plural, t } from "@lingui/core/macro";
import { Target } from "lucide-react";
import type { ReactNode } from "react";
import { type Handicap as Figure, HANDICAP_HOLES, handicap, MIN_HOLES } from "../../../golf/handicap.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { formatNumber } from "../../base/language/formats.js";
import { GAP } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import type { HoleSummary } from "../../base/storage/database.js";
import { isNumbered } from "../../base/storage/dealt.js";
import { Button } from "../../base/ui/Button.js";
import { useReviewing } from "../../solitaire/review/reviewer.js";
import { POINTS, Trend } from "./Trend.js";

/** A deal that was typed in may be half played, or already known. */
const isCounted = (hole: HoleSummary): boolean => !hole.assisted && (isNumbered(hole) || hole.contest !== undefined);

function trendWords({ trend }: Figure): string {
  if (trend === null) return t`It will settle after a few rounds.`;
  if (trend === 0) return t`It has not changed in your last nine holes.`;
  const change = formatNumber(Math.abs(trend), 1);
  return trend < 0 ? t`It is ${change} better than nine holes ago.` : t`It is ${change} worse than nine holes ago.`;
}

/** `played` has the holes of every preset. */
export function Handicap({ played }: { readonly played: readonly HoleSummary[] }): ReactNode {
  const holes = played.filter(isCounted);
  const waiting = holes.slice(-HANDICAP_HOLES - ROUND_HOLES).filter(({ cost }) => cost === undefined);
  useReviewing(waiting);

  const reviewed = holes.filter(({ cost }) => cost !== undefined);
  const costs = reviewed.flatMap(({ cost }) => cost ?? []);
  const now = handicap(costs);
  const charted = reviewed.slice(MIN_HOLES - 1).slice(-POINTS);
  const history = charted.flatMap(
    (_, i) => handicap(costs.slice(0, costs.length - charted.length + i + 1))?.strokes ?? [],
  );

  function news(): string {
    const [toReview, toPlay] = [waiting.length, MIN_HOLES - holes.length];
    if (toReview > 0) return plural(toReview, { one: "Still reviewing # hole…", other: "Still reviewing # holes…" });
    if (now) return trendWords(now);
    return plural(toPlay, {
      one: "Finish # more hole without help to get your handicap.",
      other: "Finish # more holes without help to get your handicap.",
    });
  }
  const counted = now?.holes ?? 0;
  return (
    <section className="handicap panel" aria-labelledby="handicap">
      <div>
        <h2 id="handicap" className="label">
          {t({ message: "Handicap", comment: "As in golf: a measure of skill, where lower is better" })}
        </h2>
        <p className="strokes">{now ? formatNumber(now.strokes, 1) : "–"}</p>
      </div>
      <p className="small">
        <b role="status">{news()}</b>{" "}
        <span className="soft">
          {t`It shows how many points your mistakes cost in nine holes. Luck does not count.`}
          {GAP}
          {now &&
            plural(counted, {
              one: "It uses your last hole without help.",
              other: "It uses your last # holes without help.",
            })}
        </span>
      </p>
      {history.length > 1 && (
        <Trend scores={history} games={charted}>
          {t`Your handicap after each hole. Up is better.`}
        </Trend>
      )}
      {reviewed.length > 0 && (
        <Button kind="slim" icon={Target} to={paths.practice}>
          {t`Practise your mistakes`}
        </Button>
      )}
    </section>
  );
}
