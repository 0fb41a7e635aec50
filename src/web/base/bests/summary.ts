import { sum } from "../../../cards/statistics.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { DRAW, PAR } from "../../../golf/rules.js";
import type { HoleSummary, MatchSummary, Summary } from "../storage/database.js";

/** A match among computers can be replayed, but is nobody's result. */
export const counts = (game: Summary): boolean => game.game === "golf" || game.seat !== null;

export const totalOf = ({ seat, totals }: MatchSummary): number => totals[seat ?? 0];

/** From 1. A tie is shared. */
export const placingOf = (match: MatchSummary): number =>
  1 + match.totals.filter((total) => total < totalOf(match)).length;

export const isWin = (game: Summary): boolean =>
  game.game === "golf" ? game.score <= 0 : counts(game) && !game.stoodIn && placingOf(game) === 1;

/** A score for one hole, so that matches of any length compare. */
export const holeScore = (game: Summary): number => (game.game === "golf" ? game.score : totalOf(game) / game.holes);

/** The most cards that were played with no draw between them. */
export const longestRun = ({ moves }: HoleSummary): number => Math.max(...moves.split(DRAW).map((run) => run.length));

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export interface Figures {
  readonly games: number;
  readonly wins: number;
  readonly underPar: number;
  /** The mean placing in matches. */
  readonly placing: number;
  readonly mean: number;
  readonly best: number;
  /** Wins in a row, now and at the most. */
  readonly streak: number;
  readonly longestStreak: number;
}

/** Of at least one game, oldest first. Nothing is counted anywhere else, so the figures cannot drift from the games. */
export function summarise(games: readonly Summary[]): Figures {
  let streak = 0;
  let longestStreak = 0;
  for (const game of games) {
    streak = isWin(game) ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const scores = games.map(holeScore);
  const best = scores.reduce((best, score) => Math.min(best, score));
  return {
    games: games.length,
    wins: games.filter(isWin).length,
    underPar: scores.filter((score) => score < PAR).length,
    placing: mean(games.flatMap((game) => (game.game === "golf" ? [] : placingOf(game)))),
    mean: mean(scores),
    best,
    streak,
    longestStreak,
  };
}

/** The games, with the holes of each round or contest together. An entry stands where its latest game does. */
export function entriesOf(games: readonly Summary[]): Summary[][] {
  const entries = new Map<string, Summary[]>();
  for (const game of games) {
    const key = (game.game === "golf" && (game.round ?? game.contest?.code)) || game.id;
    const earlier = entries.get(key) ?? [];
    entries.delete(key);
    entries.set(key, [...earlier, game]);
  }
  return [...entries.values()];
}

/** Each round whose nine holes are all here: its total, and the hole that ended it. */
export const wholeRounds = (games: readonly Summary[]): { total: number; last: Summary }[] =>
  entriesOf(games.filter((game) => game.game === "golf" && game.round))
    .filter((holes) => holes.length === ROUND_HOLES)
    .map((holes) => ({ total: sum(holes.map(holeScore)), last: holes[ROUND_HOLES - 1] }));

export const roundTotals = (games: readonly Summary[]): number[] => wholeRounds(games).map(({ total }) => total);

/** The games in at most `most` runs of equal length, oldest first. */
export function batches(games: readonly Summary[], most: number): Summary[][] {
  const count = Math.min(most, games.length);
  const edge = (i: number): number => Math.floor((i * games.length) / count);
  return Array.from({ length: count }, (_, i) => games.slice(edge(i), edge(i + 1)));
}
