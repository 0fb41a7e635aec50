import { ACE, aRank, KING, rankName } from "../../cards/card.js";
import { oneOf } from "../../cards/words.js";
import { cardsLeft, DRAW, legalPlays, type Position, ranksThatFit, topRank } from "../../golf/rules.js";
import type { Dealt } from "../storage/formats.js";
import { kingRule } from "./words.js";

/** A kind deal, which following the guide wins. */
export const GUIDED_DEAL: Dealt = { rules: "golf", deal: "2" };

/** The one thing that a new player needs to know now. `advice` is the line that is marked on the table. */
export function lesson(position: Position, moves: string, advice: string): string {
  const top = topRank(position);
  const plays = legalPlays(position).length;
  const wanted = oneOf(ranksThatFit(position.rules, top).map(aRank));
  if (plays === 0) {
    return moves.includes(DRAW)
      ? `Draw again. The stock is gone through only once: ${position.stock.length} to go.`
      : `Nothing goes on the ${rankName(top)}. Tap the face-down stock to turn up a new card.`;
  }
  if (moves === "") return `Clear the columns onto the big card. Tap ${wanted}: one rank up or down.`;
  if (advice === DRAW) return "You may draw even when a card plays. Saving it can pay.";
  if (top === KING || top === ACE) return kingRule(position.rules);
  if (cardsLeft(position) <= 6) return "Nearly there. Each card left scores a point, and the lowest score is best.";
  if (plays > 1) return "A choice! Look at what each card uncovers, and keep the run going.";
  return `Now ${wanted}. Suits don't matter, and a run may go up and down.`;
}
