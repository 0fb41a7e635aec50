import { parseChoice } from "../cards/choice.js";
import type { Result } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";

export const RULES = ["standard", "grid", "classic"] as const;

/** The name of a preset. */
export type Rules = (typeof RULES)[number];

export interface Preset {
  readonly name: string;
  /** A group must lie together: a pair in a column, four in a square, three side by side in a row. */
  readonly aligned: boolean;
  /** Three of a rank, and runs, are groups. */
  readonly threes: boolean;
  readonly freeSevens: boolean;
  /** The two opening cards share no row and no column, or merely do not touch along an edge. */
  readonly opening: "unaligned" | "untouching";
}

export const PRESETS: Readonly<Record<Rules, Preset>> = {
  standard: { name: /*i18n*/ "Standard", aligned: false, threes: true, freeSevens: false, opening: "unaligned" },
  grid: { name: /*i18n*/ "Grid", aligned: true, threes: true, freeSevens: false, opening: "unaligned" },
  classic: { name: /*i18n*/ "Classic", aligned: true, threes: false, freeSevens: true, opening: "untouching" },
};

export const DEFAULT_RULES: Rules = "standard";

export const parseRules = (text: unknown): Result<Rules, "unknown-name"> =>
  parseChoice(text, RULES, sentence("{text} is not a Hang Ten preset."));
