import { ACE, KING } from "../../cards/card.js";
import { fits, PRESETS, type Rules } from "../presets.js";
import type { Game } from "./tableau.js";

// Each card is played on a card of its own. So the aces need as many twos, the aces and threes together as many twos
// and fours, and so on. A set of ranks has a surplus: the cards that could still take one of them, less the cards of
// those ranks still in the columns. No move raises it, because a card of the set uses up the card that it goes on.
// So a line whose surplus has fallen below zero can never clear the columns, and is dropped.
//
// The six sets with least to spare are watched at once. A margin is how much more surplus a line can afford to lose in
// each, as six fields of one integer. A field counts from 16, so that its guard bit is cleared as it goes negative:
//
//     | 29     25 |     | 4       0 |
//     | g n n n n | ... | g n n n n |

const WATCHED = 6;
const FIELD = 5;
const MOST = 15;

/** A one in every field. */
const ONES = 0b00001_00001_00001_00001_00001_00001;

/** Nothing to spare in any field: the guard bits alone. */
export const ZERO_MARGIN = ONES << (FIELD - 1);

interface RankSet {
  readonly ranks: readonly number[];
  /** The top cards that take one of those ranks. */
  readonly takers: readonly number[];
  /** Those that take only its last rank. */
  readonly lastTakers: readonly number[];
}

const TOPS = Array.from({ length: KING + 1 }, (_, rank) => rank);

/** Ranks two apart compete for the rank between them, so the sets worth watching are chains of those, as they grow. */
function chains(rules: Rules): RankSet[] {
  const sets: RankSet[] = [];
  for (let first = ACE; first <= KING; first++) {
    let ranks: number[] = [];
    let takers: number[] = [];
    for (let step = first; step < (PRESETS[rules].wraps ? first + KING : KING + 1); step += 2) {
      const rank = step > KING ? step - KING : step;
      const lastTakers = TOPS.filter((top) => fits(rules, top, rank) && !takers.includes(top));
      ranks = [...ranks, rank];
      takers = [...takers, ...lastTakers];
      sets.push({ ranks, takers, lastTakers });
    }
  }
  return sets;
}

const CHAINS: Partial<Record<Rules, RankSet[]>> = {};

export interface Surplus {
  readonly set: RankSet;
  readonly surplus: number;
}

/** The sets of ranks with least to spare on this `stock`, tightest first. */
export function tightestSets({ rules, columns }: Game, stock: readonly number[]): Surplus[] {
  const dealt = new Int8Array(KING + 1);
  const all = new Int8Array(KING + 1);
  for (const ranks of columns) for (const rank of ranks) all[rank] = ++dealt[rank];
  for (const rank of stock) all[rank]++;

  CHAINS[rules] ??= chains(rules);
  const tightest: Surplus[] = [];
  let surplus = 0;
  for (const set of CHAINS[rules]) {
    const { ranks, lastTakers } = set;
    // A chain's surplus follows from that of the chain before it, which is one rank shorter.
    surplus = (ranks.length > 1 ? surplus : 0) - dealt[ranks[ranks.length - 1]];
    for (let i = 0; i < lastTakers.length; i++) surplus += all[lastTakers[i]];
    // An insertion sort, which keeps only the first few.
    let at = tightest.length;
    if (at === WATCHED && tightest[--at].surplus <= surplus) continue;
    for (; at > 0 && tightest[at - 1].surplus > surplus; at--) tightest[at] = tightest[at - 1];
    tightest[at] = { set, surplus };
  }
  return tightest;
}

export interface Watch {
  /** For each rank, a one in the field of each set that has it. */
  readonly needs: readonly number[];
  /** For each rank, a one in the field of each set that it can take a card of. */
  readonly takes: readonly number[];
  /** What the cards that may stay in the columns add to a margin: at best, they are all of the set's ranks. */
  readonly excused: number;
}

/** Gives each set a field, in a game that may end with `leftover` cards in the columns. One too large for it is left out. */
export function watch(sets: readonly Surplus[], leftover: number): Watch {
  const needs = TOPS.map(() => 0);
  const takes = needs.slice();
  let excused = 0;
  for (let field = 0; field < sets.length && sets[field].surplus + leftover <= MOST; field++) {
    const one = 1 << (FIELD * field);
    for (const rank of sets[field].set.ranks) needs[rank] += one;
    for (const rank of sets[field].set.takers) takes[rank] += one;
    excused += leftover * one;
  }
  return { needs, takes, excused };
}
