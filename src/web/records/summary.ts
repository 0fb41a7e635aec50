import { sum } from "../../cards/statistics.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { winners } from "../../match/seats.js";
import type { Summary } from "../storage/database.js";

export const isWin = (game: Summary): boolean =>
  game.game === "golf" ? game.score <= 0 : winners(game.totals).includes(game.seat ?? 0);

/** A score for one hole, so that matches of any length compare. */
export const holeScore = (game: Summary): number =>
  game.game === "golf" ? game.score : game.totals[game.seat ?? 0] / game.holes;

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export interface Figures {
  readonly games: number;
  readonly wins: number;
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
  return { games: games.length, wins: games.filter(isWin).length, mean: mean(scores), best, streak, longestStreak };
}

/** The total of each round whose nine holes are all here. */
export function roundTotals(games: readonly Summary[]): number[] {
  const rounds = new Map<string, number[]>();
  for (const game of games) {
    if (game.game === "golf" && game.round) rounds.set(game.round, [...(rounds.get(game.round) ?? []), game.score]);
  }
  return [...rounds.values()].filter((scores) => scores.length === ROUND_HOLES).map(sum);
}

/** The games in at most `most` runs of equal length, oldest first. */
export function batches(games: readonly Summary[], most: number): Summary[][] {
  const count = Math.min(most, games.length);
  const edge = (i: number): number => Math.floor((i * games.length) / count);
  return Array.from({ length: count }, (_, i) => games.slice(edge(i), edge(i + 1)));
}
