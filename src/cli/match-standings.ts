import { EMPTY_TALLY, type Interval, mean, meanInterval, shareInterval, tally } from "../cards/statistics.js";
import { allOf, count, formatScore } from "../cards/words.js";
import { winners } from "../match/seats.js";
import type { Outcome } from "./match-worker.js";

/** A win is split in parts that any tie divides, so that sums are whole, and the same in any order. */
const PARTS = 60;

interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly winsInterval: Interval;
  readonly score: number;
  readonly scoreInterval: Interval;
}

export class Standings {
  matches = 0;
  private readonly players;

  constructor(names: readonly string[]) {
    this.players = names.map((name) => ({ name, parts: 0, totals: EMPTY_TALLY, moves: 0, milliseconds: 0 }));
  }

  add(outcomes: readonly Outcome[]): void {
    const best = winners(outcomes.map(({ total }) => total));
    this.matches++;
    for (const [i, player] of this.players.entries()) {
      if (best.includes(i)) player.parts += PARTS / best.length;
      player.totals = tally(player.totals, outcomes[i].total);
      player.moves += outcomes[i].moves;
      player.milliseconds += outcomes[i].milliseconds;
    }
  }

  rows(): Standing[] {
    return this.players.map(({ name, parts, totals }) => ({
      name,
      wins: parts / PARTS / this.matches,
      winsInterval: shareInterval(parts / PARTS, this.matches),
      score: mean(totals),
      scoreInterval: meanInterval(totals),
    }));
  }

  show(preset: string, holes: number): string {
    const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
    const points = (score: number): string => formatScore(Math.round(score));
    const range = (ends: Interval, show: (end: number) => string): string =>
      ends.every(Number.isFinite) ? ends.map(show).join(" to ") : "unknown";
    const lines = [
      ["Wins", "95% interval", "Total", "95% interval", "Player"],
      ...this.rows().map(({ name, wins, winsInterval, score, scoreInterval }) => [
        percent(wins),
        range(winsInterval, percent),
        points(score),
        range(scoreInterval, points),
        name,
      ]),
    ];
    // A command may be long, so the names come last, and are not padded.
    const widths = [0, 1, 2, 3].map((column) => Math.max(...lines.map((cells) => cells[column].length)));
    const table = lines.map((cells) => cells.map((cell, column) => cell.padStart(widths[column] ?? 0)).join("  "));
    return [`${preset}, ${count(this.matches, "match", "matches")} of ${count(holes, "hole")}`, "", ...table].join(
      "\n",
    );
  }

  showThinking(): string {
    const times = this.players.map(({ name, moves, milliseconds }) => `${name} ${(milliseconds / moves).toFixed(2)}`);
    return `Thinking time, in ms a move: ${allOf(times)}.`;
  }
}
