import { ACE, aRank, cardName, KING, rankName, rankOf } from "../../cards/card.js";
import { oneOf } from "../../cards/words.js";
import { PRESETS } from "../../golf/presets.js";
import { cardsLeft, DRAW, legalPlays, PAR, type Position, ranksThatFit, topRank } from "../../golf/rules.js";
import type { Dealt } from "./dealt.js";

/** A kind deal, which following the guide wins. */
export const GUIDED_DEAL: Dealt = { rules: "golf", deal: "2" };

/** The one thing that a new player needs to know now. `advice` is the line that is marked on the table. */
export function lesson(position: Position, moves: string, advice: string): string {
  const top = topRank(position);
  const plays = legalPlays(position).length;
  const fitting = ranksThatFit(position.rules, top);
  const wanted = oneOf(fitting.map(aRank));
  const exposed = position.columns.flatMap((column) => column.slice(-1).map(rankOf));
  const playable = oneOf(fitting.filter((rank) => exposed.includes(rank)).map(aRank));
  if (plays === 0) {
    return moves.includes(DRAW)
      ? `Draw again. The stock is gone through only once: ${position.stock.length} to go.`
      : `No exposed card fits the ${rankName(top)}. Tap the face-down stock to turn up a new card.`;
  }
  if (!position.foundation) return "Clear the columns onto the foundation. Tap any exposed card to start it.";
  if (advice === DRAW) return "Draw now. You may, even when a card fits: it can be worth more later.";
  if (moves === "") {
    return `Clear the columns onto the ${cardName(position.foundation)}, by the stock. Tap ${playable}: one rank up or down.`;
  }
  if (top === KING || top === ACE) {
    return PRESETS[position.rules].wraps
      ? `Ranks wrap round here, so the ${rankName(top)} takes ${wanted}.`
      : `Ranks do not wrap round, so the ${rankName(top)} takes only ${wanted}.`;
  }
  if (cardsLeft(position) <= 6)
    return `Nearly there. Each card left scores a point. Lowest is best, and par is ${PAR}.`;
  if (advice.length > 2) return "A run! Play the numbered cards in order, each one up or down from the last.";
  if (plays > 1) return "A choice! Look at what each card uncovers, and keep the run going.";
  return `Now ${playable}. Suits don't matter, and a run may go up and down.`;
}
