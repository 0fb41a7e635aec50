import { type Card, RANKS, rankOf } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import type { Position } from "../rules.js";

/** What a player can see. It has no place for the stock's order, so nothing that is given one can peek. */
export interface Sight extends Pick<Position, "rules" | "foundation" | "columns"> {
  /** How many cards of each rank the stock holds: thirteen counts, aces first. */
  readonly unseen: readonly number[];
}

export function sightOf({ rules, foundation, columns, stock }: Position): Sight {
  const unseen = RANKS.map((_, i) => stock.filter((card) => rankOf(card) === i + 1).length);
  return { rules, foundation, columns, unseen };
}

export const stockSize = ({ unseen }: Sight): number => sum(unseen);

/** The cards that a run of legal plays takes, in order. */
export function cardsPlayed({ columns }: Sight, plays: string): Card[] {
  const heights = columns.map(({ length }) => length);
  return Array.from(plays, (move) => columns[Number(move) - 1][--heights[Number(move) - 1]]);
}

export function afterPlays(sight: Sight, plays: string): Sight {
  const columns = sight.columns.map((column) => [...column]);
  let { foundation } = sight;
  for (const move of plays) foundation = columns[Number(move) - 1].pop() as Card;
  return { ...sight, foundation, columns };
}
