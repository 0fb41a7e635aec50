import { sum } from "../../cards/statistics.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { winners } from "../../hangten/match.js";
import type { Finished } from "../storage/formats.js";

export const rulesOf = (game: Finished): string => (game.game === "golf" ? game.rules : game.record.rules);

export const isWin = (game: Finished): boolean =>
  game.game === "golf" ? game.score <= 0 : winners(game.totals).includes(game.seat);

/** A score for one hole, so that matches of any length compare. */
export const holeScore = (game: Finished): number =>
  game.game === "golf" ? game.score : game.totals[game.seat] / game.record.holes;

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export interface Summary {
  readonly games: number;
  readonly wins: number;
  readonly mean: number;
  readonly best: number;
  /** Wins in a row, now and at the most. */
  readonly streak: number;
  readonly longestStreak: number;
}

/** Of at least one game, oldest first. Nothing is counted anywhere else, so the figures cannot drift from the games. */
export function summarise(games: readonly Finished[]): Summary {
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
export function roundTotals(games: readonly Finished[]): number[] {
  const rounds = new Map<string, number[]>();
  for (const game of games) {
    if (game.game === "golf" && game.round) rounds.set(game.round, [...(rounds.get(game.round) ?? []), game.score]);
  }
  return [...rounds.values()].filter((scores) => scores.length === ROUND_HOLES).map(sum);
}

/** The games in at most `most` runs of equal length, oldest first. */
export function batches(games: readonly Finished[], most: number): Finished[][] {
  const count = Math.min(most, games.length);
  const edge = (i: number): number => Math.floor((i * games.length) / count);
  return Array.from({ length: count }, (_, i) => games.slice(edge(i), edge(i + 1)));
}
