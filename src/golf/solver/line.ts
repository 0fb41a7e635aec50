import { fits } from "../presets.js";
import { DRAW, PLAYS } from "../rules.js";
import type { Game } from "./tableau.js";

/** The columns that a line plays from, in turn. Its draws follow from that: it draws until the next card fits. */
export type Order = readonly number[];

/** For each play of an order, how many cards have been drawn by then. It ends early if the stock runs out. */
export function drawsOf({ rules, columns, stock }: Game, order: Order): number[] {
  const heights = columns.map((ranks) => ranks.length);
  const draws = [];
  let drawn = 0;
  let top = stock[0];
  for (const column of order) {
    const rank = columns[column][--heights[column]];
    for (; !fits(rules, top, rank); top = stock[drawn]) if (++drawn === stock.length) return draws;
    draws.push(drawn);
    top = rank;
  }
  return draws;
}

/**
 * Brings plays forward wherever that costs no stock. Someone who watches the line then sees it draw past a card
 * only when playing that card at once would spoil the rest of it.
 */
export function eager(game: Game, start: Order): Order {
  const { rules, columns, stock } = game;
  const heights = columns.map((ranks) => ranks.length);
  const last = start.length - 1;
  let order = start;
  let draws = drawsOf(game, order);
  let top = stock[0];
  for (let at = 0; at <= last; at++) {
    // The top cards that the line draws past before its next play.
    const before = draws[at - 1] ?? 0;
    const passed = draws[at] > before ? [top, ...stock.slice(before + 1, draws[at])] : [];
    for (let column = 0; column < columns.length && passed.length > 0; column++) {
      const from = order.indexOf(column, at);
      if (from <= at || !passed.some((card) => fits(rules, card, columns[column][heights[column] - 1]))) continue;
      const sooner = order.toSpliced(from, 1).toSpliced(at, 0, column);
      const its = drawsOf(game, sooner);
      if (its.length > last && its[last] <= draws[last] && its[at] < draws[at]) [order, draws] = [sooner, its];
    }
    top = columns[order[at]][--heights[order[at]]];
  }
  return order;
}

/** An order as moves, such as "2d71". */
export function movesOf(game: Game, order: Order): string {
  const draws = drawsOf(game, order);
  return order.map((column, i) => DRAW.repeat(draws[i] - (draws[i - 1] ?? 0)) + PLAYS[column]).join("");
}
