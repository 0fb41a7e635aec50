import { deal } from "./deal.js";
import type { Rules } from "./presets.js";
import type { Position } from "./rules.js";
import { isWinnable } from "./solver/index.js";

/** The first deal, from this number on, that can be won. */
export function firstWinnable(from: bigint, rules: Rules): bigint {
  let number = from;
  while (!isWinnable(deal(number, rules))) number++;
  return number;
}

/** The `golf` deal of a day such as "2026-12-25": the first from 20261225000 on that can be won. It must never change. */
export const dailyDeal = (day: string): bigint => firstWinnable(BigInt(`${day.replaceAll("-", "")}000`), "golf");

/** The index of the last of a game's positions from which it could be won, or −1. */
export const lastWinnable = (positions: readonly Position[]): number =>
  positions.findLastIndex((position) => isWinnable(position));
