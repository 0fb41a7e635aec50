import { cardName, formatCard, rankPlural } from "../../cards/card.js";
import { allOf } from "../../cards/words.js";
import { cardsLeft, legalPlays } from "../rules.js";
import type { Hint, ScoreHint } from "./index.js";
import { longestRun, type Reason, reasonFor } from "./reason.js";
import { afterPlays, cardsPlayed, type Sight, stockSize } from "./sight.js";

// All that the caddie says. It needs no search, so a page can import it.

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

/** Strokes to a tenth, with a true minus sign. */
export const formatStrokes = (strokes: number): string => (Math.round(10 * strokes) / 10).toFixed(1).replace("-", "−");

/** The figure that a hint plays for: "Expected score: about 3.2", "Chance to win: certain". */
export const formatFigure = (hint: Hint | ScoreHint): string =>
  "odds" in hint
    ? `Chance to win: ${formatChance(hint)}`
    : `Expected score: ${hint.exact ? "" : "about "}${formatStrokes(hint.expected)}`;

const NUMBERS =
  "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen".split(
    " ",
  );

const inWords = (amount: number): string => NUMBERS[amount] ?? String(amount);
const counted = (amount: number, noun: string): string => `${inWords(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * The advice to play `run` and then draw, with every card named, and a reason. The reason compares it with the run that
 * was `played` from the same sight, or else with the longest.
 */
export function formatAdvice(sight: Sight, run: string, played?: string): string {
  if (cardsLeft(sight) === 0) return "The hole is won.";
  if (!run && stockSize(sight) === 0) return "No move is left.";
  const reason = reasonFor(sight, run, played ?? longestRun(sight));
  return `${formatRun(sight, run)} ${formatReason(reason, played === undefined ? "The longest run" : played ? "Your run" : "Drawing at once")}`;
}

function formatRun(sight: Sight, run: string): string {
  const end = afterPlays(sight, run);
  const saved = legalPlays(end).flatMap((move) => cardsPlayed(end, move));
  // An empty foundation takes too many to name.
  const saving = saved.length > 3 ? "the rest" : allOf(saved.map(formatCard));
  const [first, ...rest] = cardsPlayed(sight, run);
  if (!first)
    return saved.length === 0
      ? "Nothing plays, so draw."
      : `Draw, and save ${saved.length > 3 ? "every card" : saving}.`;
  const plays = `Play the ${cardName(first)}${rest.length > 0 ? `, then ${allOf(rest.map(formatCard))}` : ""}`;
  if (cardsLeft(end) === 0 || stockSize(sight) === 0) return `${plays}.`;
  return `${plays}, and draw${saved.length > 0 ? `, saving ${saving}` : ""}.`;
}

/** `rival` is what the other run is called, at the start of a sentence. */
function formatReason(reason: Reason, rival: string): string {
  switch (reason.code) {
    case "clears":
      return "That clears the columns.";
    case "last-run":
      return `The stock is empty, and that leaves the fewest cards: ${inWords(reason.left)}.`;
    case "stranded":
      return `${rival} strands the ${cardName(reason.card)}, with no neighbour left to go on.`;
    case "outnumbered":
      return `${rival} leaves ${inWords(reason.cards)} ${rankPlural(reason.rank)} with only ${counted(reason.neighbours, "neighbour")} to go on.`;
    case "broken-run":
      return `${rival} takes the ${cardName(reason.card)}, which breaks a later run of ${inWords(reason.length)} in two.`;
    case "tall-column":
      return `${rival} leaves column ${reason.column + 1} standing ${counted(reason.height, "card")} tall.`;
    case "longer":
      return `${rival} leaves ${inWords(reason.more)} more ${reason.more === 1 ? "card" : "cards"} in the columns.`;
    case "outs":
      return formatOuts(reason.outs, reason.unseen);
  }
}

function formatOuts(outs: number, unseen: number): string {
  if (unseen === 1) return `The last unseen card ${outs ? "starts a" : "starts no"} run.`;
  if (outs === unseen) return `${unseen === 2 ? "Both" : `All ${inWords(unseen)}`} unseen cards start a run.`;
  if (outs === 0) return "No unseen card starts a run.";
  return `Of the ${inWords(unseen)} unseen cards, ${inWords(outs)} ${outs > 1 ? "start" : "starts"} a run.`;
}
