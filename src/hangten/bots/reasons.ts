// The coach's sentences. Each states only what the rules' own scoring, or a count of the cards, shows to be so.

import { type Card, rankOf } from "../../cards/card.js";
import { cardWords, ranksWord, rankWord, theRank } from "../../cards/names.js";
import { paragraph, type Sentence, sentence } from "../../cards/sentence.js";
import { sum } from "../../cards/statistics.js";
import type { Explained } from "../../match/bots.js";
import { faceDown } from "../../match/hole.js";
import { splitMove } from "../../match/move.js";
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
import { columnOf, type Layout, PLACES } from "../layout.js";
import type { Move } from "../move.js";
import { PRESETS } from "../presets.js";
import { GROUP_SCORES, type Group, points, score } from "../score.js";
import { type BotView, holding, shownCards } from "../view.js";
import { unseenCards } from "./playout.js";

/** What comes of putting a card in a place. */
interface Swap {
  readonly place: number;
  readonly old: Card | null;
  readonly layout: Layout;
  /** The score of the face-up cards, and how much lower that is than before. */
  readonly total: number;
  readonly saving: number;
  /** The card's group, unless those places made one already. */
  readonly group: Group | undefined;
  readonly goesOut: boolean;
}

function swapper({ layouts, seat, rules, out }: BotView): (card: Card, place: number) => Swap {
  const before = score(layouts[seat], rules);
  return (card, place) => {
    const old = layouts[seat][place - 1];
    const layout = layouts[seat].with(place - 1, card);
    const after = score(layout, rules);
    const group = after.groups.find(({ places }) => places.includes(place));
    const isNew = group && !before.groups.some(({ places }) => places.join() === group.places.join());
    const goesOut = out === null && faceDown(layout) === 0;
    return {
      place,
      old,
      layout,
      total: after.score,
      saving: before.score - after.score,
      group: isNew ? group : undefined,
      goesOut,
    };
  };
}

const copiesOf = (card: Card, cards: readonly Card[]): number => cards.filter((other) => other[0] === card[0]).length;

function groupWords({ kind, places }: Group, layout: Layout, card: Card): Sentence {
  const facts = { ranks: ranksWord(card), score: GROUP_SCORES[kind] };
  if (kind === "pair") return sentence("That makes a pair of {ranks}, which scores {score}.", facts);
  if (kind === "three") return sentence("That makes three {ranks}, which score {score}.", facts);
  if (kind === "four") return sentence("That makes four {ranks}, which score {score}.", facts);
  const [low, middle, high] = places.map((place) => layout[place - 1] as Card).sort((a, b) => rankOf(a) - rankOf(b));
  return sentence("That makes a run of {low}, {middle} and {high}, which scores {score}.", {
    low: rankWord(low),
    middle: rankWord(middle),
    high: cardWords(high),
    score: facts.score,
  });
}

/** Why a card that makes no group is worth keeping all the same. */
function looseWords(view: BotView, card: Card, { place, old, layout, saving }: Swap): Sentence {
  const unseen = unseenCards(view);
  const copies = copiesOf(card, unseen);
  const ranks = ranksWord(card);
  const beside = PLACES.some((at) => Math.abs(columnOf(at) - columnOf(place)) === 1 && layout[at - 1]?.[0] === card[0]);
  if (PRESETS[view.rules].aligned && beside) {
    return sentence("You then have {ranks} in two columns side by side. Four of them would score {score}.", {
      ranks,
      score: GROUP_SCORES.four,
    });
  }
  if (old && saving > 0) return saves(saving);
  if (old && copies > copiesOf(old, unseen)) {
    return sentence("More {ranks} than {otherRanks} are still unseen: {more} against {fewer}.", {
      ranks,
      otherRanks: ranksWord(old),
      more: copies,
      fewer: copiesOf(old, unseen),
    });
  }
  const worth = points(card, view.rules);
  const average = sum(unseen.map((other) => points(other, view.rules))) / unseen.length;
  if (!old && worth < average - 1) return paragraph(counts(worth), unseenAverage(average));
  const left = faceDown(layout);
  if (left === 0) return counts(worth);
  return paragraph(
    unseenCopies(copies),
    !old && sentence("You then have {left, plural, one {# card} other {# cards}} face down.", { left }),
  );
}

const swapWords = (view: BotView, card: Card, swap: Swap): Sentence =>
  paragraph(
    swap.group ? groupWords(swap.group, swap.layout, card) : looseWords(view, card, swap),
    faceDown(swap.layout) === 0 && ending(swap.goesOut, swap.total),
  );

/** For a card in hand. */
export function whySwap(view: BotView, card: Card, place: number): Sentence {
  const swap = swapper(view)(card, place);
  return paragraph(swapping(card, swap.old), swapWords(view, card, swap));
}

/** For a card in the centre, or on the pile of the player with this `name`, given the place that it will go to. */
export function whyTake(view: BotView, card: Card, name: string | null, place: number): Sentence {
  const swap = swapper(view)(card, place);
  return paragraph(
    name === null
      ? sentence("Take {card} from the centre.", { card: theRank(card) })
      : sentence("Take {card} from {name}'s pile.", { card: theRank(card), name }),
    !!swap.old && !swap.group && swapping(card, swap.old),
    swapWords(view, card, swap),
  );
}

export function whyDiscard(view: BotView, card: Card): Sentence {
  const swapAt = swapper(view);
  const swaps = PLACES.map((place) => swapAt(card, place));
  const last = swaps.find(({ goesOut }) => goesOut);
  return paragraph(
    discarding(card),
    !last && !swaps.some(({ group }) => group) && sentence("This card makes no new group."),
    savesAtMost(card, Math.max(0, ...swaps.flatMap(({ old, saving }) => (old ? [saving] : [])))),
    last && sentence("If you finished with it, your score would be {score}.", { score: last.total }),
  );
}

export function whyDeck(view: BotView): Sentence {
  const swapAt = swapper(view);
  const swapsOf = (card: Card): Swap[] => PLACES.map((place) => swapAt(card, place));
  const mostSaved = (swaps: readonly Swap[]): number => Math.max(0, ...swaps.map(({ saving }) => saving));
  const offers = shownCards(view).flatMap(({ card }) => swapsOf(card));
  const unseen = unseenCards(view);
  const share = (test: (swaps: Swap[]) => boolean): { some: number; all: number } => {
    const good = new Set([...new Set(unseen)].filter((card) => test(swapsOf(card))));
    return { some: unseen.filter((card) => good.has(card)).length, all: unseen.length };
  };

  if (offers.length === 0) return paragraph(drawing, sentence("There is no other card to take."));
  if (!offers.some(({ group }) => group)) {
    const grouping = share((swaps) => swaps.some(({ group }) => group));
    return paragraph(
      drawing,
      sentence("No other card that you can take makes a new group."),
      grouping.some > 0 && sentence("{some} of the {all} unseen cards would make one.", grouping),
    );
  }
  const offered = mostSaved(offers);
  const better = share((swaps) => mostSaved(swaps) > offered);
  return paragraph(
    drawing,
    sentence(
      "{points, plural, =0 {The other cards that you can take save no points now.} one {The other cards that you can take save only # point now.} other {The other cards that you can take save at most # points now.}}",
      { points: offered },
    ),
    better.some > 0 && sentence("{some} of the {all} unseen cards would save more.", better),
  );
}

const OPENINGS = {
  unaligned: sentence("Turn up any two cards in different rows and different columns."),
  untouching: sentence("Turn up any two cards that do not touch along an edge."),
};

export function advise(
  view: BotView,
  move: Move,
  expert: (view: BotView) => Move,
  names?: readonly string[],
): Explained<Move> {
  const { phase, held, rules } = view;
  if (phase === "reveal") return { move, sentence: OPENINGS[PRESETS[rules].opening] };
  if (held) {
    return { move, sentence: move === "discard" ? whyDiscard(view, held) : whySwap(view, held, splitMove(move)[1]) };
  }

  // The reason for taking a card is what the coach will say to do with it.
  const shown = shownCards(view).find(({ source }) => source === move);
  const sequel = shown ? expert(holding(view, shown.source)) : "discard";
  if (!shown || sequel === "discard") return { move: "deck", sentence: whyDeck(view) };
  const name = move === "centre" ? null : (names?.[shown.pile] ?? `seat ${shown.pile}`);
  return { move, sentence: whyTake(view, shown.card, name, splitMove(sequel)[1]) };
}
