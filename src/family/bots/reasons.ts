// The coach's sentences. Each states only what the rules' own scoring, or a count of the cards, shows to be so.
import type { AnyCard } from "../../cards/card.js";
import { ranksWord, theRank } from "../../cards/names.js";
import { paragraph, type Sentence, sentence } from "../../cards/sentence.js";
import { sum } from "../../cards/statistics.js";
import { faceDown, type Layout } from "../../match/hole.js";
import { placesOf, splitMove } from "../../match/move.js";
import {
  counts,
  discarding,
  drawing,
  ending,
  saves,
  savesAtMost,
  swapping,
  unseenAverage,
  unseenCopies,
} from "../../match/reasons.js";
import type { Move } from "../move.js";
import { PRESETS, sizeOf } from "../rules.js";
import { columnsOf, points, score } from "../score.js";
import { type BotView, holding } from "../view.js";
import { unseenCards } from "./playout.js";

const ownOf = ({ known, seat }: BotView): Layout => known[seat];

/** The known cards of a place's column, but for its own. */
function besides(view: BotView, place: number): AnyCard[] {
  const column = columnsOf(view.rules).find((places) => places.includes(place)) ?? [];
  return column.flatMap((other) => (other === place ? [] : (ownOf(view)[other - 1] ?? [])));
}

/** How much lower the known cards score with this card in a place. */
const savingAt = (view: BotView, card: AnyCard, place: number): number =>
  score(ownOf(view), view.rules).score - score(ownOf(view).with(place - 1, card), view.rules).score;

/** The most that a card saves in place of one that is known. */
const mostSaved = (view: BotView, card: AnyCard): number =>
  Math.max(
    0,
    ...placesOf(sizeOf(view.rules)).map((place) => (ownOf(view)[place - 1] ? savingAt(view, card, place) : 0)),
  );

function averageUnseen(view: BotView): number {
  const unseen = unseenCards(view);
  return sum(unseen.map((card) => points(card, view.rules))) / unseen.length;
}

function swapFact(view: BotView, card: AnyCard, place: number): Sentence {
  const { rules } = view;
  const old = ownOf(view)[place - 1];
  const layout = ownOf(view).with(place - 1, card);
  const group = score(layout, rules).groups.find(({ places }) => places.includes(place));
  if (group) {
    return sentence("That makes a column of {ranks}, which scores {score}.", {
      ranks: ranksWord(card),
      score: group.score,
    });
  }
  const saving = savingAt(view, card, place);
  if (old && saving > 0) return saves(saving);
  const [worth, average] = [points(card, rules), averageUnseen(view)];
  if (!old && worth < average) return paragraph(counts(worth), unseenAverage(average));
  const copies = unseenCards(view).filter((other) => other[0] === card[0]).length;
  if (rules.cancel && copies > 0 && besides(view, place).every((other) => other[0] === card[0])) {
    return unseenCopies(copies);
  }
  const left = faceDown(layout);
  return paragraph(
    counts(worth),
    left > 0 && sentence("You then have {left, plural, one {# unknown card} other {# unknown cards}}.", { left }),
  );
}

function whySwap(view: BotView, card: AnyCard, place: number): Sentence {
  const { memory } = PRESETS[view.rules.preset];
  const old = ownOf(view)[place - 1];
  const layout = ownOf(view).with(place - 1, card);
  return paragraph(
    memory && !old
      ? sentence("Put {card} in place of a card that you have not seen.", { card: theRank(card) })
      : swapping(card, old),
    swapFact(view, card, place),
    faceDown(layout) === 0 && !memory && ending(view.out === null, score(layout, view.rules).score),
  );
}

function standing(view: BotView): Sentence {
  const facts = { score: score(ownOf(view), view.rules).score };
  return faceDown(ownOf(view)) === 0
    ? sentence("Your cards count {score}.", facts)
    : paragraph(sentence("The cards that you know count {score}.", facts), unseenAverage(averageUnseen(view)));
}

export function explain(view: BotView, move: Move, expert: (view: BotView) => Move): Sentence {
  const [verb, ...places] = splitMove(move);
  const [place] = places;
  const card = view.held ?? view.pile[view.pile.length - 1];
  const isLast = faceDown(ownOf(view)) === 1 && view.out === null;
  switch (verb) {
    case "reveal":
      return view.rules.cancel
        ? sentence("Turn up cards in different columns. Each one can start a matching column.")
        : sentence("Turn up any {count} cards.", { count: places.length });
    case "knock":
      return paragraph(sentence("Knock now."), standing(view));
    case "deck":
      return paragraph(drawing, savesAtMost(card, mostSaved(view, card)), unseenAverage(averageUnseen(view)));
    case "pile":
      return paragraph(
        sentence("Take {card} from the pile.", { card: theRank(card) }),
        whySwap(view, card, splitMove(expert(holding(view)))[1]),
      );
    case "swap":
      return whySwap(view, card, place);
    case "discard":
      return paragraph(discarding(card), counts(points(card, view.rules)), savesAtMost(card, mostSaved(view, card)));
    case "flip":
      return isLast
        ? paragraph(sentence("Turn up your last card, and finish."), standing(view))
        : sentence("Turn up card {place}. Then you know what to keep in its column.", { place });
    default:
      return isLast
        ? paragraph(sentence("Do not turn up your last card, or you will finish too soon."), standing(view))
        : sentence("Do not turn up a card. It would not change your score.");
  }
}
