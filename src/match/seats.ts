import { parseChoice } from "../cards/choice.js";
import type { Result } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";

/** Seats count from 0, and play passes to the next one. */
export type Seat = number;

/** No game has more seats. */
export const MAX_SEATS = 6;

/** The seats with the lowest total. A tie is shared. */
export const winners = (totals: readonly number[]): Seat[] =>
  totals.flatMap((total, seat) => (total === Math.min(...totals) ? [seat] : []));

/** How well a computer plays, weakest first. */
export const LEVELS = ["casual", "club", "expert"] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = "club";

export const parseLevel = (text: string): Result<Level, "unknown-name"> =>
  parseChoice(text, LEVELS, sentence("{text} is not a level."));

/** What the computers at a table are called: one for each seat there can be. */
export const COMPUTER_NAMES = ["Birdie", "Bogey", "Mulligan", "Divot", "Niblick", "Sandy"] as const;
