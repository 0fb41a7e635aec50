import type { Hint } from "./hint.js";

/** A certainty that is added up from fractions can fall just short of 1. */
const CERTAIN = 1 - 1e-12;

/** A chance in whole per cent, never rounded to a certainty. */
export function percent(odds: number): string {
  const whole = Math.round(100 * odds);
  if (whole === 0 && odds > 0) return "under 1%";
  return whole === 100 && odds < CERTAIN ? "over 99%" : `${whole}%`;
}

/** What follows "Chance to win: ". An estimate is never called certain, either way. */
export function formatChance({ odds, exact }: Pick<Hint, "odds" | "exact">): string {
  if (odds === 0) return exact ? "none" : "next to none";
  if (odds >= CERTAIN) return exact ? "certain" : "over 99%";
  const amount = percent(odds);
  if (exact) return `${amount}, worked out exactly`;
  return /^\d/.test(amount) ? `about ${amount}` : amount;
}
