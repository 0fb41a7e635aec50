import { ACE, KING } from "../../cards/card.js";
import { fits, type Rules } from "../presets.js";
import { type Course, leftRow, rightRow, tabulate } from "./course.js";

/**
 * Every card in the columns must be played on a card of its own, one rank away, from the columns or the stock.
 * Odd ranks go on even ranks and even on odd, so there are two chains. In each, the cards of `ranks[i]` go on
 * those of `bases[i]` and `bases[i + 1]`.
 */
function chains(rules: Rules): { ranks: number[]; bases: number[] }[] {
  const base = (top: number, rank: number): number => (fits(rules, top, rank) ? top : 0);
  return [
    { ranks: [1, 3, 5, 7, 9, 11, 13], bases: [base(KING, ACE), 2, 4, 6, 8, 10, 12, base(ACE, KING)] },
    { ranks: [2, 4, 6, 8, 10, 12], bases: [1, 3, 5, 7, 9, 11, base(KING, KING - 1)] },
  ];
}

/** How many of `cards` have each of `ranks`, in four bits each. */
function tally(cards: readonly number[], ranks: readonly number[]): number {
  return cards.reduce((sum, card) => (ranks.includes(card) ? sum + (1 << (4 * ranks.indexOf(card))) : sum), 0);
}

/** Going up a chain, each rank uses up the lower of its bases first, since no later rank can. */
function enoughBases(cards: number, bases: number): boolean {
  let spare = bases & 15;
  for (; cards !== 0; cards >>= 4) {
    bases >>= 4;
    const short = (cards & 15) - spare;
    spare = (bases & 15) - (short & ~(short >> 31));
    if (spare < 0) return false;
  }
  return true;
}

/** A quick test by counting ranks, for the moment before a draw. If it is false, no order of the stock can win. */
export function countingBound(rules: Rules, course: Course): (stock: number) => (tableau: number) => boolean {
  const [odd, even] = chains(rules);
  const lists = [odd.ranks, odd.bases, even.ranks, even.bases];
  const table = new Int32Array(
    tabulate(lists.length, (column, height) =>
      lists.map((list) => tally(course.columns[column].slice(0, height), list)),
    ),
  );
  return (stock) => {
    const unseen = course.ranksIn(stock);
    const oddBases = tally(unseen, odd.bases);
    const evenBases = tally(unseen, even.bases);
    return (tableau) => {
      const left = leftRow(tableau) * lists.length;
      const right = rightRow(tableau) * lists.length;
      return (
        enoughBases(table[left] + table[right], table[left + 1] + table[right + 1] + oddBases) &&
        enoughBases(table[left + 2] + table[right + 2], table[left + 3] + table[right + 3] + evenBases)
      );
    };
  };
}
