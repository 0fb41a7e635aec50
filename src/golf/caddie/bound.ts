import { ACE, KING } from "../../cards/card.js";
import { fits } from "../presets.js";
import type { Course } from "./course.js";

// Every card in the columns must be played on a card of its own, from the columns or the stock. Odd ranks go on even
// ranks and even on odd, so there are two chains to check. Counts of ranks are packed in four bits each.

const NO_RANK = 0;

/** A test of one chain, in which the cards of `ranks[i]` go on those of `bases[i]` and `bases[i + 1]`. */
function chain(course: Course, ranks: readonly number[], bases: readonly number[]): (tableau: number) => boolean {
  const pack = (list: readonly number[], copies: (rank: number) => number): number =>
    list.reduce((packed, rank, i) => packed + (copies(rank) << (4 * i)), 0);
  const [needed, inColumns] = [ranks, bases].map((list) =>
    course.sum((column) => pack(list, (rank) => column.filter((card) => card === rank).length)),
  );
  const inStock = pack(bases, (rank) => course.unseen[rank - 1] ?? 0);
  return (tableau) => enough(needed.of(tableau), inColumns.of(tableau) + inStock);
}

/** Going up a chain, each rank uses up the lower of its two bases first, since no later rank can. */
function enough(cards: number, bases: number): boolean {
  let spare = bases & 15;
  for (; cards !== 0 && spare >= 0; cards >>= 4) {
    bases >>= 4;
    const short = (cards & 15) - spare;
    spare = (bases & 15) - (short & ~(short >> 31));
  }
  return spare >= 0;
}

/** A quick test of a tableau at the moment before a draw. If it is false, no order of the stock can clear it. */
export function countingBound(course: Course): (tableau: number) => boolean {
  const base = (top: number, rank: number): number => (fits(course.rules, top, rank) ? top : NO_RANK);
  const odd = chain(course, [1, 3, 5, 7, 9, 11, 13], [base(KING, ACE), 2, 4, 6, 8, 10, 12, base(ACE, KING)]);
  const even = chain(course, [2, 4, 6, 8, 10, 12], [1, 3, 5, 7, 9, 11, base(KING, KING - 1)]);
  return (tableau) => odd(tableau) && even(tableau);
}
