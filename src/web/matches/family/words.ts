// Every sentence here is chosen by the rules in play.
import { t } from "@lingui/core/macro";
import { formatScore } from "../../../cards/words.js";
import { PRESETS, type Rules } from "../../../family/rules.js";
import { BONUS, PENALTY } from "../../../family/score.js";
import type { View } from "../../../family/view.js";
import { faceDown } from "../../../match/hole.js";
import { joinSentences } from "../../base/language/say.js";

export const opening = ({ preset }: Rules): string =>
  PRESETS[preset].opening === 3 ? t`Turn up any three cards.` : t`Turn up any two cards.`;

export const drawing = (legal: readonly string[]): string =>
  legal.includes("knock")
    ? t`Take a card from the deck or the pile, or knock.`
    : t`Take a card from the deck or the pile.`;

export function cardValues({ twos, jokers }: Rules): string {
  const values = [
    t`A king counts 0, an ace 1, and a jack or queen 10.`,
    twos < 0 && t`A two counts ${{ score: formatScore(twos) }}.`,
    jokers !== null && t`A joker counts ${{ score: formatScore(jokers) }}.`,
  ];
  return joinSentences(...values);
}

const FLIPS: Readonly<Record<Rules["flip"], string | undefined>> = {
  never: undefined,
  may: t`After you discard, you may turn up a card.`,
  must: t`After you discard, you must turn up a card, unless it is your last face-down card.`,
};

export const flipRule = ({ flip }: Rules): string | undefined => FLIPS[flip];

export const BONUS_RULE = t`If matched columns have the same rank, each scores ${{ score: formatScore(BONUS) }}.`;

export function columnRule({ cancel, bonus }: Rules): string {
  if (!cancel) return t`Cards of the same rank still count in full.`;
  const matched = t`If all the cards in a column have the same rank, the column scores 0.`;
  return bonus ? joinSentences(matched, BONUS_RULE) : matched;
}

export const endRule = ({ lastTurn }: Rules): string =>
  lastTurn ? t`Then the others get one more turn.` : t`Then the hole ends at once.`;

export const PENALTY_RULE = t`The player who finishes first gets a penalty of ${{ points: PENALTY }} points if someone else scores lower.`;

export const penaltyRule = ({ penalty }: Rules): string | undefined => (penalty ? PENALTY_RULE : undefined);

const FINISH = t`To finish, turn up all your cards.`;

export function summary(rules: Rules): string[] {
  const finish = PRESETS[rules.preset].memory ? t`Cards stay face down. To finish, knock.` : FINISH;
  return [cardValues(rules), columnRule(rules), flipRule(rules), finish, endRule(rules), penaltyRule(rules)].filter(
    (sentence) => sentence !== undefined,
  );
}

/** The house rules that are in force, in a few words each. */
export function houseRulesInBrief({ twos, jokers, cancel, bonus, flip, lastTurn, penalty }: Rules): string {
  const inForce = [
    twos < 0 && t`Twos ${{ score: formatScore(twos) }}`,
    jokers === null ? t`No jokers` : t`Jokers ${{ score: formatScore(jokers) }}`,
    cancel ? t`Matched columns 0` : t`No matched columns`,
    bonus && t`Bonus`,
    flip === "may" && t`May turn up a card`,
    flip === "must" && t`Must turn up a card`,
    !lastTurn && t`No last turns`,
    penalty && t`Penalty`,
  ];
  return inForce.filter(Boolean).join(" · ");
}

export function lesson({ phase, rules, layouts, seat, out, source }: View, turns: number): string | undefined {
  const { memory } = PRESETS[rules.preset];
  const aim = t`The lowest cards win.`;
  if (phase === "reveal") return joinSentences(aim, opening(rules));
  if (phase === "place" && turns === 0) {
    const swap = memory ? t`Swap it for any card. It will lie face down.` : t`Swap it for any card, face up or down.`;
    return joinSentences(
      swap,
      source === "deck" ? t`Or tap the pile to discard it.` : t`You must keep a card from the pile.`,
    );
  }
  if (phase !== "draw") return undefined;
  if (out !== null) return t`This is your last turn. Your face-down cards will count too.`;
  const take = t`Take one card, from the deck or the pile.`;
  if (turns === 0) return memory ? joinSentences(aim, take) : take;
  if (turns === 1) return joinSentences(cardValues(rules), t`Take a card.`);
  if (memory)
    return turns === 2 ? joinSentences(t`Knock when you think your score is the lowest.`, endRule(rules)) : undefined;
  if (faceDown(layouts[seat ?? 0]) === 1) return joinSentences(FINISH, endRule(rules));
  return turns === 2 && rules.cancel ? joinSentences(columnRule(rules), t`Take a card.`) : undefined;
}
