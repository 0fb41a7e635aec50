import { type AnyCard, JOKER, KING, rankOf } from "../cards/card.js";
import { sum } from "../cards/statistics.js";
import type * as shared from "../match/game.js";
import type { Layout } from "../match/hole.js";
import { placesOf } from "../match/move.js";
import type { Seat } from "../match/seats.js";
import { PRESETS, type Rules, sizeOf } from "./rules.js";

/** A matched column. */
export type Group = shared.Group<"column">;
export type Scoring = shared.Scoring<"column">;

/** What each of two or more matched columns of one rank scores, with the house rule `bonus`. */
export const BONUS = -5;
/** What going out costs a player who is beaten, with the house rule `penalty`. */
export const PENALTY = 10;

/** What a card counts when its column is not matched. */
export function points(card: AnyCard, { jokers, twos }: Rules): number {
  if (card === JOKER) return jokers ?? 0;
  const rank = rankOf(card);
  return rank === KING ? 0 : rank === 2 ? twos : Math.min(rank, 10);
}

/** The places of each column, from the left. */
export function columnsOf({ preset }: Rules): number[][] {
  const { rows, columns } = PRESETS[preset];
  return placesOf(columns).map((top) => Array.from({ length: rows }, (_, row) => top + row * columns));
}

/** A layout's score before any penalty, and its matched columns. A face-down card counts nothing. */
export function score(layout: Layout, rules: Rules): Scoring {
  if (layout.length !== sizeOf(rules))
    throw new RangeError(`A ${PRESETS[rules.preset].name} layout has ${sizeOf(rules)} cards, not ${layout.length}.`);
  const rankAt = (place: number): string | undefined => layout[place - 1]?.[0];
  const matched = columnsOf(rules).filter(
    ([top, ...rest]) => rules.cancel && rankAt(top) && rest.every((place) => rankAt(place) === rankAt(top)),
  );
  const groups = matched.map((places): Group => {
    const twinned = matched.some((other) => other !== places && rankAt(other[0]) === rankAt(places[0]));
    return { kind: "column", places, score: rules.bonus && twinned ? BONUS : 0 };
  });
  const loose = layout.map((card, i) => (card && !matched.flat().includes(i + 1) ? points(card, rules) : 0));
  return { score: sum(loose) + sum(groups.map((group) => group.score)), groups };
}

/** The seat that pays the penalty, if one does, given what each layout scores and who went out. */
export const penalised = (scores: readonly number[], out: Seat | null, rules: Rules): Seat | undefined =>
  rules.penalty && out !== null && scores[out] > Math.min(...scores) ? out : undefined;

/** Each seat's score for a hole, with any penalty. */
export const withPenalty = (scores: readonly number[], out: Seat | null, rules: Rules): number[] =>
  scores.map((own, seat) => (seat === penalised(scores, out, rules) ? own + PENALTY : own));
