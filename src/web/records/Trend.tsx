import type { ReactNode } from "react";
import type { Finished } from "../storage/formats.js";
import { batches, holeScore, mean } from "./summary.js";
import { formatDate, formatMean } from "./words.js";

const POINTS = 40;

/** Scores over time. With many games, each point is the mean of a run of them. */
export function Trend({ games, par }: { readonly games: readonly Finished[]; readonly par?: number }): ReactNode {
  const scores = batches(games, POINTS).map((batch) => mean(batch.map(holeScore)));
  const range = par === undefined ? scores : [...scores, par];
  const [low, high] = [Math.floor(Math.min(...range)) - 1, Math.ceil(Math.max(...range)) + 1];
  const y = (score: number): number => (high - score) / (high - low);
  const points = scores.map((score, i) => `${i / (scores.length - 1)} ${y(score)}`);
  const half = Math.ceil(games.length / 2);
  const [earlier, later] = [games.slice(0, half), games.slice(half)].map((part) =>
    formatMean(mean(part.map(holeScore))),
  );

  return (
    <figure className="trend">
      <div aria-hidden="true">
        <small>{formatMean(high)}</small>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {par !== undefined && <path className="par" d={`M0 ${y(par)}H1`} />}
          <path d={`M${points.join("L")}`} />
          <path className="dots" d={points.map((point) => `M${point}h0`).join("")} />
        </svg>
        <small>{formatMean(low)}</small>
        <p>
          <small>{formatDate(games[0].finishedAt)}</small>
          <small>{formatDate(games[games.length - 1].finishedAt)}</small>
        </p>
      </div>
      <figcaption className="soft small">
        Score a hole over time{par !== undefined && ", with par dashed"}. Lower is better: the earlier half averaged{" "}
        {earlier}, and the later half {later}.
      </figcaption>
    </figure>
  );
}
