import { formatScore } from "../../cards/words.js";
import { faceDown, openingRule } from "../../hangten/layout.js";
import { GROUP_SCORES } from "../../hangten/score.js";
import type { View } from "../../hangten/view.js";

/** The one thing that a new player needs to know on this turn. Once it has all been said, the coach speaks instead. */
export function lesson({ phase, rules, layouts, seat, turns, out }: View): string | undefined {
  const hidden = faceDown(layouts[seat ?? 0]);
  if (phase === "reveal") return `The lowest ten cards win. Turn up two that ${openingRule(rules)}.`;
  if (out !== null)
    return phase === "draw"
      ? "Someone has all ten face up, so this is your last turn. Then every card counts."
      : undefined;
  if (!turns[seat ?? 0]) {
    return phase === "draw"
      ? "Take one card: from the deck, the centre or another player's pile. Try the marked one."
      : "Swap it for any card, or throw it on your pile. Even a high card may find a pair.";
  }
  if (phase === "place") return undefined;
  if (hidden >= 7) return "An ace counts 1 and a picture 10, but a pair counts nothing. Take a card.";
  if (hidden >= 5) return `Four of a rank score ${formatScore(GROUP_SCORES.four)}, so watch the piles for your ranks.`;
  if (hidden === 1) return "Turn up your last card to go out. The others then get one more turn.";
  return undefined;
}
