import { ACE, KING } from "../../cards/card.js";
import { fits, PRESETS, type Rules } from "../presets.js";
import type { Game } from "./game.js";

// Each card is played on a card of its own. So the aces need as many twos, the aces and threes together as many twos
// and fours, and so on. A set of ranks has a surplus: the cards that could still take one of them, less the cards of
// those ranks still in the columns. No move raises it, because a card of the set uses up the card that it goes on.
// So a line whose surplus has fallen below zero can never clear the columns, and is dropped.
//
// The six sets with least to spare are watched at once, as six five-bit fields of one integer.

const WATCHED = 6;
const FIELD = 5;
const MOST = 15;

/** A one in every field. */
const ONES = 0b00001_00001_00001_00001_00001_00001;

/**
 * A margin is how much more surplus a line can afford to lose, in each field. It is counted from this, the top bit of
 * each field, so that the bit is cleared as soon as the field goes negative.
 */
export const ZERO_MARGIN = ONES << (FIELD - 1);

// An exported constant is looked up at every use, but a private one is compiled in.
const GUARDS = ZERO_MARGIN;

export const holds = (margin: number): boolean => (~margin & GUARDS) === 0;

/** The wider of two margins that hold, field by field. */
export function wider(a: number, b: number): number {
  const aIsWider = (a - (b ^ GUARDS)) & GUARDS;
  return b ^ ((a ^ b) & (aIsWider - (aIsWider >> (FIELD - 1))));
}

interface RankSet {
  readonly ranks: readonly number[];
  /** The top cards that take one of those ranks. */
  readonly takers: readonly number[];
}

const TOPS = Array.from({ length: KING + 1 }, (_, rank) => rank);

/** Ranks two apart compete for the rank between them, so the sets worth watching are chains of those. */
function chains(rules: Rules): RankSet[] {
  const sets: RankSet[] = [];
  for (let first = ACE; first <= KING; first++) {
    const ranks: number[] = [];
    for (let rank = first; rank < (PRESETS[rules].wraps ? first + KING : KING + 1); rank += 2) {
      ranks.push(rank > KING ? rank - KING : rank);
      sets.push({ ranks: [...ranks], takers: TOPS.filter((top) => ranks.some((rank) => fits(rules, top, rank))) });
    }
  }
  return sets;
}

const CHAINS: Partial<Record<Rules, RankSet[]>> = {};

export interface Watch {
  /** For each rank, a one in the field of each set that has it. */
  readonly needs: readonly number[];
  /** For each rank, a one in the field of each set that it can take a card of. */
  readonly takes: readonly number[];
  /** What the cards that may stay in the columns add to a margin: at best, they are all of the set's ranks. */
  readonly excused: number;
}

/** Chooses the sets to watch, in a game that may end with `leftover` cards in the columns. */
export function watch({ rules, columns, stock }: Game, leftover: number): Watch {
  const [dealt, all, needs, takes] = [0, 0, 0, 0].map(() => TOPS.map(() => 0));
  for (const ranks of columns) for (const rank of ranks) dealt[rank]++;
  for (const rank of stock) all[rank]++;
  for (const rank of TOPS) all[rank] += dealt[rank];

  CHAINS[rules] ??= chains(rules);
  const sets = CHAINS[rules];
  const spare = sets.map(({ ranks, takers }) => total(all, takers) - total(dealt, ranks) + leftover);
  let excused = 0;
  for (let field = 0; field < WATCHED; field++) {
    let tightest = 0;
    for (let i = 1; i < sets.length; i++) if (spare[i] < spare[tightest]) tightest = i;
    if (spare[tightest] > MOST) break;
    spare[tightest] = MOST + 1;
    const one = 1 << (FIELD * field);
    for (const rank of sets[tightest].ranks) needs[rank] += one;
    for (const rank of sets[tightest].takers) takes[rank] += one;
    excused += leftover * one;
  }
  return { needs, takes, excused };
}

function total(counts: readonly number[], ranks: readonly number[]): number {
  let sum = 0;
  for (const rank of ranks) sum += counts[rank];
  return sum;
}
