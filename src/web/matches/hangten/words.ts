// Every sentence here is chosen by the preset in play.
import { t } from "@lingui/core/macro";
import { formatScore } from "../../../cards/words.js";
import { PRESETS, type Rules } from "../../../hangten/presets.js";
import { GROUP_SCORES } from "../../../hangten/score.js";
import type { View } from "../../../hangten/view.js";
import { faceDown } from "../../../match/hole.js";
import { joinSentences } from "../../base/language/say.js";

export const opening = (rules: Rules): string =>
  PRESETS[rules].opening === "unaligned"
    ? t`Turn up two cards in different rows and different columns.`
    : t`Turn up two cards that are not side by side, and not in the same column.`;

export function drawing(legal: readonly string[]): string {
  const piles = legal.some((move) => move.startsWith("take"));
  if (!legal.includes("centre")) return piles ? t`Take a card from the deck or a pile.` : t`Take a card from the deck.`;
  return piles ? t`Take a card from the deck, the centre or a pile.` : t`Take a card from the deck or the centre.`;
}

export const placeRule = (rules: Rules): string =>
  PRESETS[rules].aligned ? t`The cards of a group must lie together.` : t`The cards of a group can lie anywhere.`;

export const sevensRule = (rules: Rules): string | undefined =>
  PRESETS[rules].freeSevens ? t`A seven counts 0.` : undefined;

export function summary(rules: Rules): string[] {
  const groups = PRESETS[rules].threes
    ? t`A group is a run, or two, three or four cards of the same rank.`
    : t`A group is two or four cards of the same rank.`;
  return [groups, placeRule(rules), sevensRule(rules)].filter((sentence) => sentence !== undefined);
}

export function lesson({ phase, rules, layouts, seat, out }: View, turns: number): string | undefined {
  const hidden = faceDown(layouts[seat ?? 0]);
  if (phase === "reveal") return joinSentences(t`The lowest ten cards win.`, opening(rules));
  if (out !== null)
    return phase === "draw" ? t`This is your last turn. Your face-down cards will count too.` : undefined;
  if (turns === 0) {
    return phase === "draw"
      ? t`Take one card: from the deck, the centre or another player's pile.`
      : t`Swap it for any card, or tap your pile to discard it. Even a high card can make a pair later.`;
  }
  if (phase === "place") return undefined;
  if (hidden >= 7) return t`An ace counts 1, and a jack, queen or king 10. But a pair counts 0. Take a card.`;
  if (hidden >= 5)
    return t`Four cards of the same rank score ${{ score: formatScore(GROUP_SCORES.four) }}. Look in the piles for ranks that you have.`;
  if (hidden === 1) return joinSentences(t`To finish, turn up all your cards.`, t`Then the others get one more turn.`);
  return undefined;
}
