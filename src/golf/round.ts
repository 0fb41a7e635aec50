import { PAR } from "./rules.js";

export const ROUND_HOLES = 9;
export const ROUND_PAR = ROUND_HOLES * PAR;

const LAST_DEAL = 10n ** 20n - 1n;

/** A round is nine deals in a row, so its first names them all. Holes count from 0, and the last deal is followed by deal 1. */
export const dealOfHole = (first: bigint, hole: number): bigint => ((first + BigInt(hole) - 1n) % LAST_DEAL) + 1n;
