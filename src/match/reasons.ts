// The sentences of advice that both games use.
import type { AnyCard } from "../cards/card.js";
import { theRank } from "../cards/names.js";
import { type Sentence, sentence, tenths } from "../cards/sentence.js";

export const drawing = sentence("Draw from the deck.");

export const discarding = (card: AnyCard): Sentence => sentence("Discard {card}.", { card: theRank(card) });

/** With no `old` card, it goes in place of one that is face down. */
export const swapping = (card: AnyCard, old: AnyCard | null): Sentence =>
  old
    ? sentence("Put {card} in place of {old}.", { card: theRank(card), old: theRank(old) })
    : sentence("Put {card} in place of a face-down card.", { card: theRank(card) });

export const saves = (points: number): Sentence =>
  sentence("That takes {points, plural, one {# point} other {# points}} off your score now.", { points });

export const counts = (points: number): Sentence => sentence("This card counts {points}.", { points });

export const unseenAverage = (average: number): Sentence =>
  sentence("An unseen card counts {average} on average.", { average: tenths(average) });

/** The most that a card would save in place of one that the player knows. */
export const savesAtMost = (card: AnyCard, points: number): Sentence =>
  sentence(
    "{points, plural, =0 {Keeping {card} would save no points now.} one {Keeping {card} would save only # point now.} other {Keeping {card} would save at most # points now.}}",
    { card: theRank(card), points },
  );

export const unseenCopies = (copies: number): Sentence =>
  sentence(
    "{copies, plural, =0 {No unseen card matches it.} one {# unseen card could match it.} other {# unseen cards could match it.}}",
    { copies },
  );

export const ending = (goesOut: boolean, score: number): Sentence =>
  goesOut
    ? sentence("You finish first, with a score of {score}.", { score })
    : sentence("You finish with a score of {score}.", { score });
