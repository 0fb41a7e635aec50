import { parseChoice } from "../../cards/choice.js";
import type { Result } from "../../cards/result.js";

/** Weakest first. */
export const LEVELS = ["casual", "club", "expert"] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = "club";

export const parseLevel = (text: string): Result<Level, "unknown-name"> => parseChoice(text, LEVELS, "a level");
