import type { Card } from "../cards/card.js";
import { placesOf } from "../match/move.js";
import { PRESETS, type Rules } from "./presets.js";

/** Ten cards, top row first. A face-down card is `null`. */
export type Layout = readonly (Card | null)[];

export const ROW = 5;
export const LAYOUT_SIZE = 2 * ROW;

/** Places are 1 to 5 along the top row, and 6 to 10 along the bottom row. */
export const PLACES: readonly number[] = placesOf(LAYOUT_SIZE);

const rowOf = (place: number): number => Math.floor((place - 1) / ROW);
export const columnOf = (place: number): number => (place - 1) % ROW;

/** May these two places be turned up to open a hole? */
export function mayOpen(rules: Rules, a: number, b: number): boolean {
  const rows = Math.abs(rowOf(a) - rowOf(b));
  const columns = Math.abs(columnOf(a) - columnOf(b));
  return PRESETS[rules].opening === "unaligned" ? rows > 0 && columns > 0 : rows + columns > 1;
}

/** How the two opening cards must lie, to follow "two cards that". */
export const openingRule = (rules: Rules): string =>
  PRESETS[rules].opening === "unaligned" ? "are in different rows and different columns" : "do not touch along an edge";
