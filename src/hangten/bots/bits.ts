// The playouts keep sets of places, and of ranks, as bits of a number. Here both count from 0.
import { LAYOUT_SIZE, ROW } from "../layout.js";

export const ALL_PLACES = (1 << LAYOUT_SIZE) - 1;
const TOP_ROW = (1 << ROW) - 1;

/** The lowest member of a set that is not empty. */
export const first = (set: number): number => 31 - Math.clz32(set & -set);

export const without = (set: number, member: number): number => set & ~(1 << member);

export const has = (set: number, member: number): boolean => (set & (1 << member)) !== 0;

export function size(set: number): number {
  let members = 0;
  for (let rest = set; rest; rest &= rest - 1) members++;
  return members;
}

/** The places above or below these. */
export const opposite = (places: number): number => (places >> ROW) | ((places & TOP_ROW) << ROW);
