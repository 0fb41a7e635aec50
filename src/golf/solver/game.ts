import { rankOf } from "../../cards/card.js";
import type { Rules } from "../presets.js";
import { type Position, topRank } from "../rules.js";
import type { Ranks } from "./tableau.js";

/** A position as the solver sees it. A run is the cards played on one card of the stock. */
export interface Game {
  readonly rules: Rules;
  readonly columns: Ranks;
  /** The card under each run: the foundation's top card, then those to be drawn. */
  readonly stock: readonly number[];
}

export const gameOf = (position: Position): Game => ({
  rules: position.rules,
  columns: position.columns.map((column) => column.map(rankOf)),
  stock: [topRank(position), ...position.stock.map(rankOf)],
});
