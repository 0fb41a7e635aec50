import { KING, rankOf } from "../../cards/card.js";
import { fits, type Rules } from "../presets.js";
import { PLAYS } from "../rules.js";
import { ColumnSum, type Ranks, STRIDES, TABLEAUX, tableauOf } from "../solver/tableau.js";
import type { Sight } from "./sight.js";

/** The tableau with no cards. */
export const CLEARED = 0;

/** A card that can be played, and the tableau that it leaves. */
interface Play {
  readonly column: number;
  readonly rank: number;
  readonly rest: number;
}

/** The top cards with which `ends` has reached each tableau. It is blank between calls, so all share it. */
let reached: Uint16Array | undefined;

/** The move generator: the runs that can be played on a sight's columns, now or later, with each tableau as a number. */
export class Runs {
  readonly rules: Rules;
  readonly columns: Ranks;
  readonly unseen: readonly number[];
  /** The ranks that can be drawn. */
  readonly stockRanks: readonly number[];
  readonly start: number;
  readonly cards: ColumnSum;

  /** The exposed ranks, four bits for each column. */
  private readonly exposed: ColumnSum;
  /** For each top card, the columns that play on it, one bit for each. */
  private readonly playable: readonly ColumnSum[];

  constructor({ rules, columns, unseen }: Sight) {
    this.rules = rules;
    this.columns = columns.map((column) => column.map(rankOf));
    this.unseen = unseen;
    this.stockRanks = unseen.flatMap((copies, i) => (copies > 0 ? [i + 1] : []));
    this.start = tableauOf(this.columns);
    this.cards = this.sum((ranks) => ranks.length);
    this.exposed = this.sum((ranks, column) => (ranks.at(-1) ?? 0) << (4 * column));
    this.playable = Array.from({ length: KING + 1 }, (_, top) =>
      this.sum((ranks, column) => (ranks.slice(-1).some((rank) => fits(rules, top, rank)) ? 1 << column : 0)),
    );
  }

  /** A sum over a tableau's columns, of a `term` for the ranks that each still holds. */
  sum(term: (ranks: readonly number[], column: number) => number): ColumnSum {
    const sum = new ColumnSum();
    sum.fill(this.columns, (ranks, height, column) => term(ranks.slice(0, height), column));
    return sum;
  }

  plays(tableau: number, top: number): Play[] {
    return STRIDES.flatMap((stride, column) =>
      this.playable[top].of(tableau) & (1 << column)
        ? [{ column, rank: this.exposedRank(tableau, column), rest: tableau - stride }]
        : [],
    );
  }

  /** Every tableau at which a run on a `top` card can stop. The first is `tableau` itself: playing nothing. */
  ends(tableau: number, top: number): number[] {
    reached ??= new Uint16Array(TABLEAUX);
    const ends = [tableau];
    this.extend(tableau, top, ends, reached);
    for (const end of ends) reached[end] = 0;
    return ends;
  }

  /** The plays that lead from `tableau` to one of its `ends`. */
  playsTo(end: number, tableau: number, top: number): string {
    const play = this.plays(tableau, top).find(({ rest, rank }) => this.ends(rest, rank).includes(end));
    return play ? PLAYS[play.column] + this.playsTo(end, play.rest, play.rank) : "";
  }

  private exposedRank(tableau: number, column: number): number {
    return (this.exposed.of(tableau) >> (4 * column)) & 15;
  }

  private extend(tableau: number, top: number, found: number[], reached: Uint16Array): void {
    for (let columns = this.playable[top].of(tableau); columns !== 0; columns &= columns - 1) {
      const column = 31 - Math.clz32(columns & -columns);
      const rank = this.exposedRank(tableau, column);
      const rest = tableau - STRIDES[column];
      if (reached[rest] & (1 << rank)) continue;
      if (reached[rest] === 0) found.push(rest);
      reached[rest] |= 1 << rank;
      this.extend(rest, rank, found, reached);
    }
  }
}
