import { aRank, cardName, KING, rankName } from "../../cards/card.js";
import { allOf, count, oneOf } from "../../cards/words.js";
import { EMPTY, fits, PRESETS, type Rules } from "../../golf/presets.js";
import { cardsLeft, legalPlays, outcome, PAR, type Position, ranksThatFit, topRank } from "../../golf/rules.js";
import type { Mark } from "../ui/Scorecard.js";
import { type Dealt, dealName } from "./dealt.js";

/** "Easy Golf · deal 24". */
export const describe = (dealt: Dealt): string => `${PRESETS[dealt.rules].name} · ${dealName(dealt).toLowerCase()}`;

/** What a king takes, which is where the presets differ. */
function kingRule(rules: Rules): string {
  if (PRESETS[rules].wraps) return "King and ace adjoin, so a run can turn the corner.";
  return fits(rules, KING, KING - 1)
    ? "A queen goes on a king, but king and ace do not adjoin."
    : "Nothing goes on a king, and a king does not go on an ace.";
}

/** How a preset differs from the others, read from its data. */
export const presetNote = (rules: Rules): string =>
  PRESETS[rules].openStart ? `${kingRule(rules)} Any exposed card may start the foundation.` : kingRule(rules);

/** What there is to do. */
export function prompt(position: Position): string {
  const top = topRank(position);
  const wanted = oneOf(ranksThatFit(position.rules, top).map(aRank));
  if (outcome(position) !== "playing") return outcome(position) === "won" ? "The columns are clear." : "No more moves.";
  if (top === EMPTY) return "Start with any exposed card.";
  if (legalPlays(position).length > 0) return `Play ${wanted}${position.stock.length > 0 ? ", or draw" : ""}.`;
  return `Nothing ${wanted ? "here " : ""}goes on the ${rankName(top)}. Draw a card.`;
}

/** What the eye takes in after a move. */
export function announce(position: Position): string {
  const plays = legalPlays(position);
  return [
    position.foundation ? `Foundation: ${cardName(position.foundation)}.` : "The foundation is empty.",
    `${count(cardsLeft(position), "card")} left, ${position.stock.length} in the stock.`,
    plays.length > 0 ? `${plays.length > 1 ? "Columns" : "Column"} ${allOf(plays)} can play.` : "",
  ].join(" ");
}

/** "2 under par". */
export const againstPar = (score: number, par = PAR): string =>
  score === par ? "level par" : `${Math.abs(score - par)} ${score < par ? "under" : "over"} par`;

export const markOf = (score: number): Mark => (score < PAR ? "circle" : score > PAR ? "square" : undefined);
