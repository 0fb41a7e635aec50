import { cardsLeft, DRAW, type Position } from "../rules.js";
import { type Game, gameOf } from "./game.js";
import { drawsOf, eager, movesOf, type Order } from "./line.js";
import { Search } from "./search.js";

export interface Solution {
  readonly winnable: boolean;
  /** The lowest score that any play reaches. */
  readonly score: number;
  /** A line such as "2d71" that ends the game with that score. */
  readonly moves: string;
}

let search: Search | undefined;

/** A line that scores `target` or better, if there is one. The position must not already do so. */
function findLine(game: Game, target: number): Order | undefined {
  search ??= new Search();
  // To win with cards to spare is to win without the last of the stock.
  return target < 0 ? search.find({ ...game, stock: game.stock.slice(0, target) }, 0) : search.find(game, target);
}

/** Can the columns be cleared, with the stock's order known? Quicker than `solve`. */
export const isWinnable = (position: Position): boolean =>
  cardsLeft(position) === 0 || findLine(gameOf(position), 0) !== undefined;

/** The best score with the stock's order known, and a line of play that reaches it. */
export function solve(position: Position): Solution {
  const game = gameOf(position);
  const cards = cardsLeft(position);
  const spare = (order: Order): number => position.stock.length - (drawsOf(game, order).at(-1) ?? 0);
  const scoreOf = (order: Order): number => cards - order.length || 0 - spare(order);

  // Most deals are won or nearly, so the target starts at zero, and rises in growing steps until a line is found.
  let best: Order = [];
  let lowest = -position.stock.length;
  for (let target = 0; target < scoreOf(best); target += 1 + (target >> 1)) {
    const order = findLine(game, target);
    if (order) best = order;
    else lowest = target + 1;
  }
  while (scoreOf(best) > lowest) {
    const order = findLine(game, scoreOf(best) - 1);
    if (!order) break;
    best = order;
  }

  const score = scoreOf(best);
  const order = eager(game, best);
  // A game that is lost ends only when the stock has run out.
  return { winnable: score <= 0, score, moves: movesOf(game, order) + DRAW.repeat(score > 0 ? spare(order) : 0) };
}
