import { PAR } from "../../golf/rules.js";
import type { Standing } from "../../protocol/contest.js";

type Row = Omit<Standing, "toPar" | "place">;

/**
 * Best first, as golf has it: by score to par over the holes played, with ties shared. Once the contest has closed,
 * more holes come before fewer, so an unfinished scorecard is below every finished one.
 */
export function leaderboard(rows: readonly Row[], closed: boolean): Standing[] {
  const scored = rows.map((row) => ({ ...row, toPar: row.scores.reduce((sum, score) => sum + score - PAR, 0) }));
  type Scored = (typeof scored)[number];
  const tier = ({ scores }: Scored): number => (closed ? scores.length : Math.min(scores.length, 1));
  const compare = (a: Scored, b: Scored): number => tier(b) - tier(a) || a.toPar - b.toPar;
  scored.sort((a, b) => compare(a, b) || b.scores.length - a.scores.length || a.id - b.id);

  let place = 0;
  return scored.map((row, i) => {
    if (i === 0 || compare(scored[i - 1], row) !== 0) place = i + 1;
    return { ...row, place: row.scores.length > 0 ? place : null };
  });
}
