import type { Card } from "../../../cards/card.js";
import { COLUMNS, type Position } from "../../../golf/rules.js";
import type { Journey } from "../../base/table/travel.js";

const DEALING_STEP = 16;

export const spotOf = (column: number, row: number): string => `${column}-${row}`;

function whereIs(card: Card, { columns, stock }: Position): string {
  const column = columns.findIndex((cards) => cards.includes(card));
  if (column >= 0) return spotOf(column, columns[column].indexOf(card));
  return stock.includes(card) ? "stock" : "foundation";
}

/** How the cards get from one moment of a hole to another. Each is given as its positions so far. */
export function journeys(earlier: readonly Position[] | undefined, later: readonly Position[]): Journey[] {
  const after = later[later.length - 1];
  const sameDeal = earlier?.[0].columns.join() === later[0].columns.join();
  if (!earlier || !sameDeal) return later.length === 1 ? dealing(after) : [];

  const before = earlier[earlier.length - 1];
  return [...after.columns.flat(), after.foundation, after.stock[0]].flatMap((card) => {
    if (!card) return [];
    // In a contest, the stock's cards are not known until they are drawn.
    const drawn =
      card === after.foundation &&
      after.stock.length === before.stock.length - 1 &&
      later.length === earlier.length + 1;
    const [from, to] = [drawn ? "stock" : whereIs(card, before), whereIs(card, after)];
    return from === to ? [] : [{ from, to, turns: from === "stock" }];
  });
}

function dealing({ columns }: Position): Journey[] {
  const spots = columns.flatMap((cards, column) =>
    cards.map((_, row) => ({ to: spotOf(column, row), order: row * COLUMNS + column })),
  );
  return [...spots, { to: "foundation", order: spots.length + COLUMNS }].map(({ to, order }) => ({
    from: "stock",
    to,
    turns: true,
    delay: order * DEALING_STEP,
  }));
}
