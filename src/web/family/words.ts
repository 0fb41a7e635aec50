// Every sentence here is worked out from the rules in play.
import { formatScore } from "../../cards/words.js";
import { PRESETS, type Rules } from "../../family/rules.js";
import { BONUS, PENALTY } from "../../family/score.js";
import type { View } from "../../family/view.js";
import { faceDown } from "../../match/hole.js";

export const opening = ({ preset }: Rules): string => `any ${PRESETS[preset].opening === 3 ? "three" : "two"} cards`;

export const cardValues = ({ twos, jokers }: Rules): string =>
  `A king is 0, an ace 1, ${twos < 0 ? `a two ${formatScore(twos)}, ` : ""}${jokers === null ? "" : `a joker ${formatScore(jokers)}, `}and a jack or queen 10.`;

const FLIPS: Readonly<Record<Rules["flip"], string | undefined>> = {
  never: undefined,
  may: "After a discard you may turn up a card.",
  must: "After a discard you must turn up a card, unless it is your last.",
};

export const flipRule = ({ flip }: Rules): string | undefined => FLIPS[flip];

export const columnRule = ({ cancel, bonus }: Rules): string =>
  cancel
    ? `A column of one rank scores 0${bonus ? `, and columns of the same rank score ${formatScore(BONUS)} each` : ""}.`
    : "Matching cards do not cancel.";

export const endRule = ({ lastTurn }: Rules): string =>
  lastTurn ? "The others then have one more turn." : "The hole ends there, with no last turns.";

export const penaltyRule = ({ penalty }: Rules): string | undefined =>
  penalty ? `Whoever goes out adds ${PENALTY} if another's cards score lower.` : undefined;

export function summary(rules: Rules): string[] {
  const out = PRESETS[rules.preset].memory
    ? "Cards stay face down, and you knock to go out."
    : "Turn up every card to go out.";
  return [cardValues(rules), columnRule(rules), flipRule(rules), out, endRule(rules), penaltyRule(rules)].filter(
    (sentence) => sentence !== undefined,
  );
}

export function lesson({ phase, rules, layouts, seat, out, source }: View, turns: number): string | undefined {
  const { memory } = PRESETS[rules.preset];
  if (phase === "reveal") return `The lowest cards win. Turn up ${opening(rules)}.`;
  if (phase === "place" && turns === 0) {
    const swap = `Swap it for any card${memory ? ". It will lie face down" : ", face up or down"}`;
    return source === "deck" ? `${swap}. Or throw it on the pile.` : `${swap}. A card from the pile must be kept.`;
  }
  if (phase !== "draw") return undefined;
  if (out !== null) return "After this turn, every card counts.";
  if (turns === 0) return `${memory ? "The lowest cards win. " : ""}Take one card, from the deck or the pile.`;
  if (turns === 1) return `${cardValues(rules)} Take a card.`;
  if (memory) return turns === 2 ? `When you think that you are lowest, knock. ${endRule(rules)}` : undefined;
  if (faceDown(layouts[seat ?? 0]) === 1) return `Turn up your last card to go out. ${endRule(rules)}`;
  return turns === 2 && rules.cancel ? `${columnRule(rules)} Take a card.` : undefined;
}
