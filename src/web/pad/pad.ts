// A pad keeps what was entered: a number, or the cards of a layout. Scores are worked out from that, by its rules.
import type { AnyCard } from "../../cards/card.js";
import { accept, type Result, refuse } from "../../cards/result.js";
import { sum } from "../../cards/statistics.js";
import { quote } from "../../cards/words.js";
import { withPenalty } from "../../family/score.js";
import { type AnyRules, GAMES } from "../../games.js";
import { fitsPad, MAX_PAD_SCORE, type Pad, type PadHole } from "../storage/formats.js";

export type Terms = Pick<Pad, "game" | "rules">;

export const scoreOf = ({ game, rules }: Terms, entry: number | readonly AnyCard[]): number =>
  typeof entry === "number" ? entry : GAMES[game].score(entry, rules).score;

/** Whether it matters who went out. */
export const hasPenalty = (rules: AnyRules): rules is Exclude<AnyRules, string> =>
  typeof rules === "object" && rules.penalty;

function scoresOf(terms: Terms, { entries, out }: PadHole): number[] {
  const scores = entries.map((entry) => scoreOf(terms, entry));
  return hasPenalty(terms.rules) ? withPenalty(scores, out ?? null, terms.rules) : scores;
}

export function standingOf(pad: Pad): { holes: number; scorecard: number[][]; totals: number[] } {
  const scorecard = pad.played.map((hole) => scoresOf(pad, hole));
  const totals = pad.players.map((_, seat) => sum(scorecard.map((scores) => scores[seat])));
  return { holes: pad.holes, scorecard, totals };
}

/** Layouts are scored again by the new rules. One that they do not allow keeps its score. */
export function withRules(pad: Pad, rules: AnyRules): Pad {
  const played = pad.played.map((hole) => ({
    ...hole,
    entries: hole.entries.map((entry) => (fitsPad({ ...pad, rules }, entry) ? entry : scoreOf(pad, entry))),
  }));
  return { ...pad, rules, played };
}

/** Reads a score as people type it. */
export function parseScore(text: string): Result<number> {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[-−–]\s*/, "-");
  if (!plain) return refuse("no-score", "Type a score, or tap in the cards.");
  return /^[-+]?\d+$/.test(plain) && Math.abs(Number(plain)) <= MAX_PAD_SCORE
    ? accept(Number(plain) + 0)
    : refuse("bad-score", `${quote(text)} is not a score. Type a whole number, such as 12 or -4.`);
}
