import { ACE, KING } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { fits } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import { STRIDES, TABLEAUX } from "../solver/tableau.js";
import { CLEARED, type Runs } from "./runs.js";
import type { Tuning } from "./tuning.js";

// The search's heuristic is the solution of a relaxed game. Its stock is endless: each draw is any of the unseen cards.
// Before each draw it ends with chance 1 − g, and then pays c ^ (the cards left), where g is `drawDiscount` and c is
// `cardDiscount`. Nothing matters in it but the tableau t, so one sweep from the empty tableau up solves it:
//
//   play(t, r) = the most, over each exposed card x that goes on rank r, of max(stop(t − x), play(t − x, rank of x))
//   stop(t)    = (1 − g) · c ^ cards(t)  +  g · the mean, over each unseen rank r, of max(stop(t), play(t, r))
//   stop(empty) = 1
//
// With c = 0 only a win pays, and stop(t) is 0 wherever counting ranks proves that the real stock cannot win.
// A tableau's distance is the number of draws that would discount a sure win to stop(t).

/** Values are whole numbers of 1 / PRIZE, for a `max` with no branch to mispredict. */
const PRIZE = 2 ** 26;

/** Room for a column's ranks by height, between two zeros. */
const SLOTS = 8;

type Discounts = Pick<Tuning, "drawDiscount" | "cardDiscount">;

const max = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/** Each tableau's distance. Infinity is no estimate but a proof: no order of the real stock makes it pay. */
export function distances(runs: Runs, discounts: Discounts): (tableau: number) => number {
  const values = sweep(runs, discounts);
  const perDraw = -Math.log(discounts.drawDiscount);
  return (tableau) => Math.log(PRIZE / values[tableau]) / perDraw;
}

/** For each rank, the two top cards that it goes on. A missing one is 0, which is never drawn. */
function basesByRank({ rules }: Runs): Int32Array {
  const bases = new Int32Array(2 * (KING + 1));
  for (let rank = 1; rank <= KING; rank++) {
    for (let top = 1, at = 2 * rank; top <= KING; top++) if (fits(rules, top, rank)) bases[at++] = top;
  }
  return bases;
}

/** stop(t) for every tableau. */
function sweep(runs: Runs, { drawDiscount, cardDiscount }: Discounts): Int32Array {
  const mayPay = cardDiscount > 0 ? () => true : countingBound(runs);
  const endings = Int32Array.from({ length: COLUMNS * COLUMN_HEIGHT + 1 }, (_, cards) =>
    Math.ceil(PRIZE * cardDiscount ** cards),
  );
  const bases = basesByRank(runs);
  const stock = Int32Array.from(runs.unseen.flatMap((copies, i) => (copies > 0 ? [i + 1, copies] : [])));
  const waiting = sum(runs.unseen) * (1 / drawDiscount - 1);
  const strides = Int32Array.from(STRIDES);
  const ranks = new Int32Array(COLUMNS * SLOTS);
  for (const [column, cards] of runs.columns.entries()) ranks.set(cards, column * SLOTS + 1);

  const values = new Int32Array(TABLEAUX);
  // Each column's exposed card, as an index into `ranks`. They count up like the wheels of an odometer.
  const exposed = Int32Array.from(STRIDES, (_, column) => column * SLOTS);
  // The value of playing a column's card is noted at the tableau that it leaves, and read one stride later.
  const notes = new Int32Array(2 * strides[COLUMNS - 1]);
  const noteAt = strides.slice();
  // play(t, r) for each rank.
  const plays = new Int32Array(KING + 1);

  for (let tableau = CLEARED; ; ) {
    for (let top = 0; top <= KING; top++) plays[top] = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const rank = ranks[exposed[column]];
      const value = notes[noteAt[column]];
      const below = bases[2 * rank];
      const above = bases[2 * rank + 1];
      plays[below] = max(plays[below], value);
      plays[above] = max(plays[above], value);
    }
    const ending = endings[runs.cards.of(tableau)];
    const value = tableau !== CLEARED && mayPay(tableau) ? valueOfDrawing(plays, stock, waiting, ending) : ending;
    values[tableau] = value;
    if (tableau === runs.start) return values;
    for (let column = 0; column < COLUMNS; column++) {
      notes[noteAt[column]] = max(value, plays[ranks[exposed[column] + 1]]);
    }

    let wheel = 0;
    for (; ranks[exposed[wheel] + 1] === 0; wheel++) exposed[wheel] = wheel * SLOTS;
    exposed[wheel]++;
    tableau = CLEARED;
    for (let column = 0; column < COLUMNS; column++) {
      noteAt[column] = strides[column] + tableau;
      tableau += (exposed[column] - column * SLOTS) * strides[column];
    }
  }
}

/**
 * Solves for stop(t), which stands on both sides of its equation, by two rounds of policy iteration: each takes only
 * the plays that beat the last round's answer. More would add little. `stock` is pairs of a rank and its copies, and
 * `waiting` is the discount, counted as so many more cards that end the game with `ending`.
 */
function valueOfDrawing(plays: Int32Array, stock: Int32Array, waiting: number, ending: number): number {
  let value = ending;
  for (let round = 0; round < 2; round++) {
    let total = 0;
    let cards = 0;
    for (let i = 0; i < stock.length; i += 2) {
      const play = plays[stock[i]];
      const taken = stock[i + 1] & ((value - play) >> 31);
      total += taken * play;
      cards += taken;
    }
    if (cards === 0) break;
    // Rounding up keeps a slim chance apart from none.
    value = Math.ceil((total + waiting * ending) / (cards + waiting));
  }
  return value;
}

// Every card in the columns must be played on a card of its own, from the columns or the stock. Odd ranks go on even
// ranks and even on odd, so there are two chains to check. Counts of ranks are packed in four bits each.

const NO_RANK = 0;

/** A test of one chain, in which the cards of `ranks[i]` go on those of `bases[i]` and `bases[i + 1]`. */
function chain(runs: Runs, ranks: readonly number[], bases: readonly number[]): (tableau: number) => boolean {
  const pack = (list: readonly number[], copies: (rank: number) => number): number =>
    list.reduce((packed, rank, i) => packed + (copies(rank) << (4 * i)), 0);
  const [needed, inColumns] = [ranks, bases].map((list) =>
    runs.sum((column) => pack(list, (rank) => column.filter((card) => card === rank).length)),
  );
  const inStock = pack(bases, (rank) => runs.unseen[rank - 1] ?? 0);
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
function countingBound(runs: Runs): (tableau: number) => boolean {
  const base = (top: number, rank: number): number => (fits(runs.rules, top, rank) ? top : NO_RANK);
  const odd = chain(runs, [1, 3, 5, 7, 9, 11, 13], [base(KING, ACE), 2, 4, 6, 8, 10, 12, base(ACE, KING)]);
  const even = chain(runs, [2, 4, 6, 8, 10, 12], [1, 3, 5, 7, 9, 11, base(KING, KING - 1)]);
  return (tableau) => odd(tableau) && even(tableau);
}
