import { ACE, KING } from "../cards/card.js";
import { parseChoice } from "../cards/choice.js";
import type { Result } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";

export const RULES = ["golf", "easy", "open", "strict"] as const;

/** The name of a preset. */
export type Rules = (typeof RULES)[number];

export interface Preset {
  readonly name: string;
  /** King and ace adjoin. */
  readonly wraps: boolean;
  readonly queenOnKing: boolean;
  /** The foundation starts empty, and its card is the stock's first. */
  readonly openStart: boolean;
}

export const PRESETS: Readonly<Record<Rules, Preset>> = {
  golf: { name: /*i18n*/ "Golf", wraps: false, queenOnKing: true, openStart: false },
  easy: { name: /*i18n*/ "Easy Golf", wraps: true, queenOnKing: true, openStart: false },
  open: { name: /*i18n*/ "Open Golf", wraps: true, queenOnKing: true, openStart: true },
  strict: { name: /*i18n*/ "Strict Golf", wraps: false, queenOnKing: false, openStart: false },
};

export const DEFAULT_RULES: Rules = "golf";

export const parseRules = (text: string): Result<Rules, "unknown-name"> =>
  parseChoice(text, RULES, sentence("{text} is not a Golf preset."));

/** The rank of an empty foundation. */
export const EMPTY = 0;

/** May a card of `rank` be played on a foundation whose top card has rank `top`? */
export function fits(rules: Rules, top: number, rank: number): boolean {
  const { wraps, queenOnKing } = PRESETS[rules];
  if (top === EMPTY) return true;
  if (top === KING && rank === KING - 1) return queenOnKing;
  const gap = Math.abs(top - rank);
  return gap === 1 || (wraps && gap === KING - ACE);
}
