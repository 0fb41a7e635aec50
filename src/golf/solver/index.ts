import { rankOf } from "../../cards/card.js";
import { fits } from "../presets.js";
import { COLUMN_HEIGHT, COLUMNS, cardsLeft, DRAW, PLAYS, type Position, score, topRank } from "../rules.js";

export interface Solution {
  readonly winnable: boolean;
  /** The lowest score that any play reaches. */
  readonly score: number;
  /** A line such as "2d71" that ends the game with that score. */
  readonly moves: string;
}

const STRIDES = PLAYS.map((_, column) => (COLUMN_HEIGHT + 1) ** column);
let seen: Uint8Array | undefined;

function search(position: Position, enough: number): Solution {
  seen ??= new Uint8Array((COLUMN_HEIGHT + 1) ** COLUMNS * 28);
  const mostStock = seen.fill(0);
  const columns = position.columns.map((column) => column.map(rankOf));
  const stock = position.stock.map(rankOf);
  const line: string[] = [];
  let best = score(position);
  let moves = best > 0 ? DRAW.repeat(stock.length) : "";
  const visit = (tableau: number, cards: number, top: number, left: number, drawn = false): void => {
    if (best <= enough || -left >= best || mostStock[tableau * 28 + top * 2 + +drawn] > left) return;
    mostStock[tableau * 28 + top * 2 + +drawn] = left + 1;
    if ((cards || -left) < best) {
      best = cards || 0 - left;
      moves = line.join("") + DRAW.repeat(cards && left);
    }
    for (const [i, column] of columns.entries()) {
      const rank = column.at(-1);
      if (!rank || !fits(position.rules, top, rank)) continue;
      column.pop();
      line.push(PLAYS[i]);
      visit(tableau + STRIDES[i], cards - 1, rank, left);
      line.pop();
      column.push(rank);
    }
    if (drawn) return;
    const { length } = line;
    for (let rest = left; rest > 0; rest--) {
      line.push(DRAW);
      visit(tableau, cards, stock[stock.length - rest], rest - 1, true);
    }
    line.length = length;
  };
  visit(0, cardsLeft(position), topRank(position), stock.length);
  return { winnable: best <= 0, score: best, moves };
}

/** The best score with the stock's order known, and a line of play that reaches it. */
export const solve = (position: Position): Solution => search(position, -Infinity);

/** Can the columns be cleared? Quicker than `solve`. */
export const isWinnable = (position: Position): boolean => search(position, 0).winnable;
