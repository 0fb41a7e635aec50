import { cardsLeft, DRAW, type Position } from "../rules.js";
import { drawsOf, eager, movesOf, type Order } from "./line.js";
import { Search } from "./search.js";
import { gameOf } from "./tableau.js";

export interface Solution {
  readonly winnable: boolean;
  /** The lowest score that any play reaches. */
  readonly score: number;
  /** A line such as "2d71" that ends the game with that score. */
  readonly moves: string;
}

let search: Search | undefined;

/** Can the columns be cleared, with the stock's order known? Quicker than `solve`. */
export function isWinnable(position: Position): boolean {
  search ??= new Search();
  return cardsLeft(position) === 0 || search.find(gameOf(position), 0) !== undefined;
}

/** The best score with the stock's order known, and a line of play that reaches it. */
export function solve(position: Position): Solution {
  search ??= new Search();
  const game = gameOf(position);
  const cards = cardsLeft(position);
  const spare = (order: Order): number => position.stock.length - (drawsOf(game, order).at(-1) ?? 0);
  const scoreOf = (order: Order): number => cards - order.length || 0 - spare(order);

  // To prove that there is no line is the dear part. Working down from a good guess, that is done only once.
  let best: Order = cards > 0 ? search.guess(game) : [];
  let score = scoreOf(best);
  while (score > -position.stock.length) {
    const better = search.find(game, score - 1);
    if (!better) break;
    best = better;
    score = scoreOf(best);
  }

  const order = eager(game, best);
  // A game that is lost ends only when the stock has run out.
  return { winnable: score <= 0, score, moves: movesOf(game, order) + DRAW.repeat(score > 0 ? spare(order) : 0) };
}
