// How a hole or a match came out, and the words for it.
import { plural, selectOrdinal, t } from "@lingui/core/macro";
import { formatScore } from "../../../cards/words.js";
import type { Penalty } from "../../../match/match.js";
import { type Seat, winners } from "../../../match/seats.js";
import { formatList } from "../../base/language/formats.js";
import type { Lineup } from "./lineup.js";

/** A match as far as it has been scored. A view is one. */
export interface Scores {
  readonly holes: number;
  readonly scorecard: readonly (readonly number[])[];
  readonly totals: readonly number[];
  readonly penalties?: readonly Penalty[];
  /** It is a second try at one hole, which decides no match. */
  readonly practice?: boolean;
}

export const isOver = ({ holes, scorecard, practice }: Scores): boolean => !practice && scorecard.length === holes;

/** A seat's place, from 1. A tie is shared. */
export const placing = (totals: readonly number[], seat: Seat): number =>
  1 + totals.filter((total) => total < totals[seat]).length;

export const bestFirst = (totals: readonly number[]): Seat[] =>
  [...totals.keys()].sort((a, b) => totals[a] - totals[b]);

export const ordinal = (place: number): string =>
  selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" });

/** Who won the hole that has just been scored, or the match. */
export function verdict(match: Scores, { players, you }: Lineup): string {
  const over = isOver(match);
  const scores = over ? match.totals : match.scorecard[match.scorecard.length - 1];
  const seats = winners(scores);
  const score = formatScore(Math.min(...scores));
  const others = seats.filter((seat) => seat !== you).map((seat) => players[seat].name);
  if (others.length === 0) return over ? t`You win the match, with ${score}` : t`You win the hole, with ${score}`;
  if (seats.length === 1) {
    const [name] = others;
    return over ? t`${name} wins the match, with ${score}` : t`${name} wins the hole, with ${score}`;
  }
  const names = formatList(others);
  if (others.length < seats.length)
    return over
      ? t`You and ${names} share the match, with ${score}`
      : t`You and ${names} share the hole, with ${score}`;
  return over ? t`${names} share the match, with ${score}` : t`${names} share the hole, with ${score}`;
}

/** The best that can truly be said of a match that you have finished and not won, if anything can. */
export function highlight(match: Scores, { you }: Lineup): string | undefined {
  const { scorecard, totals } = match;
  if (you === null || !isOver(match) || placing(totals, you) === 1) return undefined;
  const beaten = totals.filter((total) => total > totals[you]).length;
  const won = scorecard.filter((scores) => winners(scores).includes(you)).length;
  const score = formatScore(Math.min(...scorecard.map((scores) => scores[you])));
  if (placing(totals, you) === 2 && beaten > 0) return t`You came second`;
  if (won > 0) return plural(won, { one: "You won # hole", other: "You won # holes" });
  if (beaten > 0) return plural(beaten, { one: "You beat # player", other: "You beat # players" });
  return scorecard.length > 1 ? t`You scored ${score} on your best hole` : undefined;
}
