import { KING } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { fits } from "../presets.js";
import { COLUMNS } from "../rules.js";
import { STRIDES, TABLEAUX } from "../solver/tableau.js";
import { countingBound } from "./bound.js";
import { CLEARED, type Course } from "./course.js";

// An easier game guides the search: the stock is endless, each draw is any of the unseen cards, and each shrinks the
// prize by a fixed factor. Nothing then matters but the tableau, so one sweep gives the worth of them all.
// Worths are whole numbers, for a `max` with no branch to mispredict.

const PRIZE = 2 ** 26;
const DISCOUNT = 0.85;

/** Room for a column's ranks by height, between two zeros. */
const SLOTS = 8;

const max = (a: number, b: number): number => a - ((a - b) & ((a - b) >> 31));

/**
 * About how many draws it takes to clear each tableau. Infinity is no estimate but a proof: no order of the real stock
 * clears that tableau.
 */
export function drawsToClear(course: Course): (tableau: number) => number {
  const worths = sweep(course);
  return (tableau) => Math.log(PRIZE / worths[tableau]) / -Math.log(DISCOUNT);
}

/** For each rank, the two top cards that it goes on. A missing one is 0, which is never drawn. */
function basesByRank({ rules }: Course): Int32Array {
  const bases = new Int32Array(2 * (KING + 1));
  for (let rank = 1; rank <= KING; rank++) {
    for (let top = 1, at = 2 * rank; top <= KING; top++) if (fits(rules, top, rank)) bases[at++] = top;
  }
  return bases;
}

/** The worth of stopping to draw, at every tableau from the empty one up. */
function sweep(course: Course): Int32Array {
  const mayClear = countingBound(course);
  const bases = basesByRank(course);
  const stock = Int32Array.from(course.unseen.flatMap((copies, i) => (copies > 0 ? [i + 1, copies] : [])));
  const waiting = sum(course.unseen) * (1 / DISCOUNT - 1);
  const strides = Int32Array.from(STRIDES);
  const ranks = new Int32Array(COLUMNS * SLOTS);
  for (const [column, cards] of course.columns.entries()) ranks.set(cards, column * SLOTS + 1);

  const worths = new Int32Array(TABLEAUX);
  // Each column's exposed card, as an index into `ranks`. They count up like the wheels of an odometer.
  const exposed = Int32Array.from(STRIDES, (_, column) => column * SLOTS);
  // The worth of playing a column's card is noted at the tableau that it leaves, and read one stride later.
  const notes = new Int32Array(2 * strides[COLUMNS - 1]);
  const noteAt = strides.slice();
  // The worth of the best play on each top card.
  const plays = new Int32Array(KING + 1);

  for (let tableau = CLEARED; ; ) {
    for (let top = 0; top <= KING; top++) plays[top] = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const rank = ranks[exposed[column]];
      const worth = notes[noteAt[column]];
      const below = bases[2 * rank];
      const above = bases[2 * rank + 1];
      plays[below] = max(plays[below], worth);
      plays[above] = max(plays[above], worth);
    }
    const worth = tableau === CLEARED ? PRIZE : mayClear(tableau) ? worthOfDrawing(plays, stock, waiting) : 0;
    worths[tableau] = worth;
    if (tableau === course.start) return worths;
    for (let column = 0; column < COLUMNS; column++) {
      notes[noteAt[column]] = max(worth, plays[ranks[exposed[column] + 1]]);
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
 * The player draws until a card offers a play that is worth more than drawing again. That is circular, so the first
 * round takes any play, and the second only those that beat the first round's answer. `stock` is pairs of a rank and
 * its copies, and `waiting` is the discount, counted as so many cards that end the game with nothing.
 */
function worthOfDrawing(plays: Int32Array, stock: Int32Array, waiting: number): number {
  let worth = 0;
  for (let round = 0; round < 2; round++) {
    let total = 0;
    let cards = 0;
    for (let i = 0; i < stock.length; i += 2) {
      const play = plays[stock[i]];
      const taken = stock[i + 1] & ((worth - play) >> 31);
      total += taken * play;
      cards += taken;
    }
    if (cards === 0) break;
    // Rounding up keeps a slim chance apart from none.
    worth = Math.ceil(total / (cards + waiting));
  }
  return worth;
}
