import { plural, t } from "@lingui/core/macro";
import { KING } from "../../../cards/card.js";
import { anyOfRank, theRank } from "../../../cards/names.js";
import { EMPTY, fits, PRESETS, type Rules } from "../../../golf/presets.js";
import { cardsLeft, legalPlays, outcome, PAR, type Position, ranksThatFit, topRank } from "../../../golf/rules.js";
import { formatList } from "../../base/language/formats.js";
import { nameOfCard, nameOfPreset } from "../../base/language/names.js";
import { joinSentences, say } from "../../base/language/say.js";
import { type Dealt, isNumbered } from "../../base/storage/dealt.js";
import type { Mark } from "../../base/ui/Scorecard.js";

/** "Deal 24". */
export const dealName = ({ deal }: Pick<Dealt, "deal">): string =>
  isNumbered({ deal }) ? t`Deal ${deal}` : t`Unnumbered deal`;

export const presetName = (rules: Rules): string => nameOfPreset(PRESETS[rules]);

/** "Easy Golf · Deal 24". */
export const describe = (dealt: Dealt): string => `${presetName(dealt.rules)} · ${dealName(dealt)}`;

/** What a king takes, which is where the presets differ. */
function kingRule(rules: Rules): string {
  if (PRESETS[rules].wraps) return t`You can play an ace on a king, and a king on an ace.`;
  return fits(rules, KING, KING - 1)
    ? t`You can play a queen on a king, but not an ace.`
    : t`You cannot play any card on a king, or a king on an ace.`;
}

/** How a preset differs from the others, read from its data. */
export const presetNote = (rules: Rules): string =>
  joinSentences(kingRule(rules), PRESETS[rules].openStart && t`You choose the first card of the foundation.`);

/** "an ace or a three". */
export const anyOfRanks = (ranks: readonly number[]): string =>
  formatList(
    ranks.map((rank) => say(anyOfRank(rank))),
    "or",
  );

/** What there is to do. */
export function prompt(position: Position): string {
  const top = topRank(position);
  if (outcome(position) === "won") return t`The columns are clear.`;
  if (outcome(position) !== "playing") return t`No more moves.`;
  if (top === EMPTY) return t`Start with the last card of any column.`;
  if (legalPlays(position).length === 0) return t`No card goes on ${{ theRank: say(theRank(top)) }}. Draw a card.`;
  const ranks = anyOfRanks(ranksThatFit(position.rules, top));
  return position.stock.length > 0 ? t`Play ${ranks}, or draw.` : t`Play ${ranks}.`;
}

export const foundationName = ({ foundation }: Position): string =>
  foundation ? t`Foundation: ${{ card: nameOfCard(foundation) }}` : t`Foundation: empty`;

/** What the eye takes in after a move. */
export function announce(position: Position): string {
  const [left, stock, plays] = [cardsLeft(position), position.stock.length, legalPlays(position)];
  const [choices, columns] = [plays.length, formatList(plays, "or")];
  return [
    `${foundationName(position)}.`,
    t`${plural(left, { one: "# card left", other: "# cards left" })}, ${stock} in the stock.`,
    choices > 0 ? t`You can play from column ${columns}.` : "",
  ].join(" ");
}

/** "2 under par". */
export function againstPar(score: number, par = PAR): string {
  const points = Math.abs(score - par);
  if (points === 0) return t({ message: "On par", comment: "As in golf: the score is equal to par, the target score" });
  return score < par ? t`${points} under par` : t`${points} over par`;
}

export const markOf = (score: number): Mark => (score < PAR ? "circle" : score > PAR ? "square" : undefined);
