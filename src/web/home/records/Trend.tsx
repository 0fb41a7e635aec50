import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { batches, holeScore, mean } from "../../base/bests/summary.js";
import { joinSentences } from "../../base/language/say.js";
import type { Summary } from "../../base/storage/database.js";
import { formatDate, formatMean } from "./words.js";

export const POINTS = 40;

/** Scores over time. With many games, each point is the mean of a run of them. */
export function ScoreTrend({ games, par }: { readonly games: readonly Summary[]; readonly par?: number }): ReactNode {
  const meanOf = (part: readonly Summary[]): number => mean(part.map(holeScore));
  const half = Math.ceil(games.length / 2);
  const [earlier, later] = [games.slice(0, half), games.slice(half)].map((part) => formatMean(meanOf(part)));
  return (
    <Trend scores={batches(games, POINTS).map(meanOf)} par={par} games={games}>
      {joinSentences(
        t`Your score per hole over time. Up is better.`,
        par !== undefined && t`The dashed line is par.`,
        t`Your average was ${earlier} in the first half of these games, and ${later} in the second half.`,
      )}
    </Trend>
  );
}

interface Props {
  /** At least two. */
  readonly scores: readonly number[];
  readonly par?: number;
  /** The games that they span. */
  readonly games: readonly Summary[];
  /** What the chart shows, in words. */
  readonly children: ReactNode;
}

/** The lowest score is at the top, so that up is better, as on every chart. */
export function Trend({ scores, par, games, children }: Props): ReactNode {
  const range = par === undefined ? scores : [...scores, par];
  const [low, high] = [Math.floor(Math.min(...range)) - 1, Math.ceil(Math.max(...range)) + 1];
  // Percentages, since WebKit paints a dot in a stretched view box over the whole page.
  const y = (score: number): string => `${(100 * (score - low)) / (high - low)}%`;
  const points = scores.map((score, i) => ({ x: `${(100 * i) / (scores.length - 1)}%`, y: y(score) }));

  return (
    <figure className="trend">
      <div aria-hidden="true">
        <small>{formatMean(low)}</small>
        <svg aria-hidden="true">
          {par !== undefined && <line className="par" x2="100%" y1={y(par)} y2={y(par)} />}
          {points.map(({ x, y }, i) => (
            <g key={x}>
              {i > 0 && <line x1={points[i - 1].x} y1={points[i - 1].y} x2={x} y2={y} />}
              <circle cx={x} cy={y} r={3} />
            </g>
          ))}
        </svg>
        <small>{formatMean(high)}</small>
        <p>
          <small>{formatDate(games[0].finishedAt)}</small>
          <small>{formatDate(games[games.length - 1].finishedAt)}</small>
        </p>
      </div>
      <figcaption className="soft small">{children}</figcaption>
    </figure>
  );
}
