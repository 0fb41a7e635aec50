// The playouts ignore suits. A rank is a number below 14, and a column is a number with a digit for each of its rows,
// in base 15, so all that they need to know of a column is looked up.
import { type AnyCard, JOKER, RANKS } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import type { Layout } from "../../match/hole.js";
import { packOf } from "../hole.js";
import { PRESETS, type Rules } from "../rules.js";
import { BONUS, points } from "../score.js";

const ONE_OF_EACH: readonly AnyCard[] = [...RANKS.map((rank): AnyCard => `${rank}C`), JOKER];

/** The digit of a card that its owner has not seen. */
export const UNKNOWN = ONE_OF_EACH.length;
const BASE = UNKNOWN + 1;

export const rankCode = (card: AnyCard | null): number =>
  card ? ONE_OF_EACH.findIndex((other) => other[0] === card[0]) : UNKNOWN;

export interface Column {
  /** The points of each card that is known. */
  readonly points: readonly number[];
  /** Of the known cards. */
  readonly score: number;
  readonly unknown: number;
  /** The rank of a matched column, as a set. */
  readonly matched: number;
  /** The set of ranks of which one more card would match it. */
  readonly wants: number;
  /** Are its known cards all of one rank, so that its unknown ones could match them? */
  readonly open: boolean;
}

/** All that the scoring rules come to. */
export interface Scores {
  readonly columnCount: number;
  /** By place, from 0: its column, and the value of its digit there. */
  readonly columnAt: readonly number[];
  readonly digitAt: readonly number[];
  /** By rank: its points, and its share of the pack. */
  readonly points: readonly number[];
  readonly shares: readonly number[];
  /** By a column's number. */
  readonly columns: readonly Column[];
  readonly bonus: boolean;
}

function tabulate(rules: Rules): Scores {
  const { rows, columns } = PRESETS[rules.preset];
  const worth = ONE_OF_EACH.map((card) => points(card, rules));
  const pack = packOf(rules, 2).map(rankCode);
  const places = Array.from({ length: rows * columns }, (_, place) => place);
  const describe = (code: number): Column => {
    const digits = Array.from({ length: rows }, (_, row) => Math.floor(code / BASE ** row) % BASE);
    const known = digits.filter((rank) => rank !== UNKNOWN);
    const ranksWith = (copies: number): number =>
      known.reduce(
        (set, rank) => (known.filter((other) => other === rank).length === copies ? set | (1 << rank) : set),
        0,
      );
    const matched = rules.cancel ? ranksWith(rows) : 0;
    const each = matched ? [] : known.map((rank) => worth[rank]);
    return {
      points: each,
      score: sum(each),
      unknown: rows - known.length,
      matched,
      wants: rules.cancel ? ranksWith(rows - 1) : 0,
      open: rules.cancel && known.length < rows && ranksWith(known.length) !== 0,
    };
  };
  return {
    columnCount: columns,
    columnAt: places.map((place) => place % columns),
    digitAt: places.map((place) => BASE ** Math.floor(place / columns)),
    points: worth,
    shares: worth.map((_, rank) => pack.filter((other) => other === rank).length / pack.length),
    columns: Array.from({ length: BASE ** rows }, (_, code) => describe(code)),
    bonus: rules.bonus,
  };
}

const tabulated = new Map<string, Scores>();

export function scoresOf(rules: Rules): Scores {
  const key = [rules.preset, rules.jokers, rules.twos, rules.cancel, rules.bonus].join();
  const scores = tabulated.get(key) ?? tabulate(rules);
  tabulated.set(key, scores);
  return scores;
}

/** A layout as its owner knows it, which can be changed and scored in a few operations. */
export class Hand {
  /** By place. */
  readonly ranks: number[];
  /** Each column's number. */
  readonly codes: number[];
  unknown: number;

  constructor(
    readonly scores: Scores,
    layout: Layout,
  ) {
    this.ranks = layout.map(() => UNKNOWN);
    this.codes = Array.from({ length: scores.columnCount }, () => scores.columns.length - 1);
    this.unknown = layout.length;
    for (const [place, card] of layout.entries()) if (card) this.put(place, rankCode(card));
  }

  copy({ ranks, codes, unknown }: Hand): void {
    for (let place = 0; place < ranks.length; place++) this.ranks[place] = ranks[place];
    for (let column = 0; column < codes.length; column++) this.codes[column] = codes[column];
    this.unknown = unknown;
  }

  columnAt(place: number): Column {
    return this.scores.columns[this.codes[this.scores.columnAt[place]]];
  }

  put(place: number, rank: number): void {
    const { columnAt, digitAt } = this.scores;
    this.codes[columnAt[place]] += (rank - this.ranks[place]) * digitAt[place];
    if (this.ranks[place] === UNKNOWN) this.unknown--;
    this.ranks[place] = rank;
  }

  /** Of the known cards. */
  get score(): number {
    const { columns, bonus } = this.scores;
    let score = 0;
    let once = 0;
    let twice = 0;
    for (const code of this.codes) {
      const { matched } = columns[code];
      score += columns[code].score;
      if (bonus && matched & once) score += matched & twice ? BONUS : 2 * BONUS;
      twice |= matched & once;
      once |= matched;
    }
    return score;
  }
}
