import { t } from "@lingui/core/macro";
import { ACE, KING, rankOf } from "../../../cards/card.js";
import { theCard, theRank } from "../../../cards/names.js";
import { PRESETS } from "../../../golf/presets.js";
import { cardsLeft, DRAW, legalPlays, PAR, type Position, ranksThatFit, topRank } from "../../../golf/rules.js";
import { say } from "../../base/language/say.js";
import type { Dealt } from "../../base/storage/dealt.js";
import { anyOfRanks } from "./words.js";

/** A kind deal, which following the guide wins. */
export const GUIDED_DEAL: Dealt = { rules: "golf", deal: "2" };

/** The one thing that a new player needs to know now. `advice` is the line that is marked on the table. */
export function lesson(position: Position, moves: string, advice: string): string {
  const { foundation, rules, stock } = position;
  if (!foundation) return t`Clear all the columns. To start, tap the last card of any column.`;
  const top = topRank(position);
  const theTop = say(theRank(top));
  const plays = legalPlays(position).length;
  const fitting = ranksThatFit(rules, top);
  const exposed = position.columns.flatMap((column) => column.slice(-1).map(rankOf));
  const ranks = anyOfRanks(fitting.filter((rank) => exposed.includes(rank)));
  if (plays === 0) {
    return moves.includes(DRAW)
      ? t`Draw again. You go through the stock only once. Cards left in it: ${{ cards: stock.length }}.`
      : t`No card goes on ${theTop}. Tap the face-down pile, the stock, to draw a new card.`;
  }
  if (advice === DRAW) return t`Draw now. You could play a card, but it will be more useful later.`;
  if (moves === "") {
    return t`Clear the columns. Tap ${ranks}: it is one higher or lower than ${{ theCard: say(theCard(foundation)) }}.`;
  }
  if (top === KING || top === ACE) {
    const ranks = anyOfRanks(fitting);
    return PRESETS[rules].wraps
      ? t`In this variant, king and ace are neighbours. You can play ${ranks} on ${theTop}.`
      : t`King and ace are not neighbours. You can only play ${ranks} on ${theTop}.`;
  }
  if (cardsLeft(position) <= 6) {
    return t`Almost done. Each card left is one point. Try to score less than par, which is ${{ par: PAR }}.`;
  }
  if (advice.length > 2) return t`You can play several cards in a row: a run! Tap the numbered cards in order.`;
  if (plays > 1) return t`You have a choice. Look at the card under each one, and plan a long run.`;
  return t`Now tap ${ranks}. Suits do not matter, and you can go up or down.`;
}
