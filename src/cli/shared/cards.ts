import { type AnyCard, formatCard, JOKER, suitOf } from "../../cards/card.js";
import { PLAYS, type Position } from "../../golf/rules.js";
import { colours } from "./colours.js";

const CARD_WIDTH = 3;

/** A card in three columns of a terminal, red if its suit is. */
export function showCard(card: AnyCard): string {
  const text = formatCard(card).padStart(CARD_WIDTH);
  return card !== JOKER && "DH".includes(suitOf(card)) ? colours.red(text) : text;
}

/** The cells of a layout, as its rows. */
export const inRows = (cells: readonly string[], columns: number): string[] =>
  Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns).join(" "));

/** The columns side by side under their numbers, with the exposed cards lowest. */
export function showColumns(columns: Position["columns"]): string {
  const height = Math.max(...columns.map((column) => column.length));
  const rows = Array.from({ length: height }, (_, row) =>
    columns.map((column) => (column[row] ? showCard(column[row]) : " ".repeat(CARD_WIDTH))),
  );
  const numbers = PLAYS.map((number) => colours.dim(number.padStart(CARD_WIDTH)));
  return [numbers, ...rows].map((cells) => cells.join("  ").trimEnd()).join("\n");
}

/** A whole position. A stock that is face down is only counted. */
export function showPosition(
  { columns, foundation, stock }: Position,
  lying: "face up" | "face down" = "face up",
): string {
  const cards = lying === "face up" ? stock.map(showCard).join(" ") : `${stock.length} face down`;
  return [
    showColumns(columns),
    "",
    `Foundation: ${foundation ? showCard(foundation) : "empty"}`,
    `Stock:      ${stock.length > 0 ? cards : "empty"}`,
  ].join("\n");
}
