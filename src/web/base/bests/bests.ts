// Personal bests. They are worked out from the stored games, so none can be lost or counted twice.
import { t } from "@lingui/core/macro";
import { formatScore } from "../../../cards/words.js";
import type { HoleSummary, MatchSummary, Summary } from "../storage/database.js";
import { counts, longestRun, roundTotals, summarise, totalOf } from "./summary.js";

/** One win after another is too common to be news. */
const LEAST_STREAK = 3;

/** The best of the earlier figures, if the last figure beats it. A first figure has nothing to beat. */
function beaten(figures: readonly number[], best: (a: number, b: number) => number): [number, number] | undefined {
  if (figures.length < 2) return undefined;
  const [now, before] = [figures[figures.length - 1], figures.slice(0, -1).reduce((a, b) => best(a, b))];
  return best(now, before) === before ? undefined : [now, before];
}

function holeBests(holes: readonly HoleSummary[]): (string | undefined)[] {
  const rounds = roundTotals(holes);
  const endsRound = rounds.length > roundTotals(holes.slice(0, -1)).length;
  const scores = holes.map(({ score }) => score);
  const [round, roundBefore] = (endsRound && beaten(rounds, Math.min)?.map(formatScore)) || [];
  const [score, scoreBefore] = beaten(scores, Math.min)?.map(formatScore) ?? [];
  const [run, runBefore] = beaten(holes.map(longestRun), Math.max)?.map(String) ?? [];
  return [
    round && t`Your best round yet: ${round}. The old best was ${roundBefore}.`,
    score && t`Your best score yet: ${score}. The old best was ${scoreBefore}.`,
    run && t`Your longest run yet: ${run}. The old best was ${runBefore}.`,
  ];
}

function matchBests(matches: readonly MatchSummary[]): (string | undefined)[] {
  const { holes } = matches[matches.length - 1];
  const totals = matches.filter((match) => match.holes === holes).map(totalOf);
  const [total, totalBefore] = beaten(totals, Math.min)?.map(formatScore) ?? [];
  return [total && t`Your best total for a match of this length: ${total}. The old best was ${totalBefore}.`];
}

function streakBest(games: readonly Summary[]): string | undefined {
  const { streak } = summarise(games);
  const isBest = streak >= LEAST_STREAK && streak > summarise(games.slice(0, -1)).longestStreak;
  return isBest ? t`Your most wins in a row: ${streak}.` : undefined;
}

/** The bests that the last of these games set, in words. Only games of its preset that had no help are compared. */
export function bestsOfLast(games: readonly Summary[]): string[] {
  const last = games[games.length - 1];
  const alike = games.filter((game) => game.preset === last.preset && counts(game) && !game.assisted);
  if (alike.at(-1) !== last) return [];
  const bests = last.game === "golf" ? holeBests(alike as HoleSummary[]) : matchBests(alike as MatchSummary[]);
  return [...bests, streakBest(alike)].filter((best) => best !== undefined);
}
