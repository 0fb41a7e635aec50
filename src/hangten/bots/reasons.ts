// The coach's sentences. Each states only what the rules' own scoring, or a count of the cards, shows to be so.

import { type Card, cardName, rankName, rankOf, rankPlural } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { allOf, count, formatScore } from "../../cards/words.js";
import type { Advice } from "../../match/bots.js";
import { faceDown } from "../../match/hole.js";
import { splitMove } from "../../match/move.js";
import { columnOf, type Layout, openingRule, PLACES } from "../layout.js";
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

const nameOf = (card: Card): string => rankName(rankOf(card));
const copiesOf = (card: Card, cards: readonly Card[]): number => cards.filter((other) => other[0] === card[0]).length;

function groupWords({ kind, places }: Group, layout: Layout, card: Card): string {
  const plural = rankPlural(rankOf(card));
  const cards = places.map((place) => layout[place - 1] as Card).sort((a, b) => rankOf(a) - rankOf(b));
  const made = {
    pair: `a pair of ${plural}`,
    three: `three ${plural}`,
    four: `four ${plural}`,
    run: `a run of ${allOf([nameOf(cards[0]), nameOf(cards[1]), cardName(cards[cards.length - 1])])}`,
  };
  return `it makes ${made[kind]}, for ${formatScore(GROUP_SCORES[kind])}`;
}

/** Why a card that makes no group is worth keeping all the same. */
function looseWords(view: BotView, card: Card, { place, old, layout, saving }: Swap): string {
  const unseen = unseenCards(view);
  const copies = copiesOf(card, unseen);
  const plural = rankPlural(rankOf(card));
  const beside = PLACES.some((at) => Math.abs(columnOf(at) - columnOf(place)) === 1 && layout[at - 1]?.[0] === card[0]);
  if (PRESETS[view.rules].aligned && beside) {
    return `it puts ${plural} in two neighbouring columns, where four would score ${formatScore(GROUP_SCORES.four)}`;
  }
  if (old && saving > 0) return `it saves ${count(saving, "point")}`;
  if (old && copies > copiesOf(old, unseen)) {
    return `more ${plural} than ${rankPlural(rankOf(old))} are still unseen, ${copies} to ${copiesOf(old, unseen)}`;
  }
  const worth = points(card, view.rules);
  const average = sum(unseen.map((other) => points(other, view.rules))) / unseen.length;
  if (!old && worth < average - 1) return `it counts ${worth}, and an unseen card averages ${average.toFixed(1)}`;
  const left = faceDown(layout);
  if (left === 0) return `it counts ${worth}`;
  const chances = `${count(copies, `more ${nameOf(card)} is`, `more ${plural} are`)} still unseen to go with it`;
  return old ? chances : `${chances}, and it leaves you ${count(left, "card")} face down`;
}

/** To follow a colon: "it makes four sixes, for −10". */
function swapWords(view: BotView, card: Card, swap: Swap): string {
  const why = swap.group ? groupWords(swap.group, swap.layout, card) : looseWords(view, card, swap);
  if (faceDown(swap.layout) > 0) return why;
  return `${why}, and you ${swap.goesOut ? "go out" : "finish"} with ${formatScore(swap.total)}`;
}

/** For a card in hand. */
export function whySwap(view: BotView, card: Card, place: number): string {
  const swap = swapper(view)(card, place);
  const old = swap.old ? `your ${nameOf(swap.old)}` : "a face-down card";
  return `Swap the ${nameOf(card)} for ${old}: ${swapWords(view, card, swap)}.`;
}

/** For a shown card, given the place that it will go to. */
export function whyTake(view: BotView, card: Card, from: string, place: number): string {
  const swap = swapper(view)(card, place);
  const instead = swap.old && !swap.group ? `, in place of your ${nameOf(swap.old)}` : "";
  return `Take the ${nameOf(card)} from ${from}${instead}: ${swapWords(view, card, swap)}.`;
}

export function whyDiscard(view: BotView, card: Card): string {
  const swapAt = swapper(view);
  const swaps = PLACES.map((place) => swapAt(card, place));
  const saving = Math.max(0, ...swaps.flatMap(({ old, saving }) => (old ? [saving] : [])));
  const faceUp = `swapping it for a face-up card would save ${saving ? `at most ${count(saving, "point")}` : "nothing"}`;
  const last = swaps.find(({ goesOut }) => goesOut);
  const why = last
    ? `${faceUp}, and going out with it would leave you on ${formatScore(last.total)}`
    : `${swaps.some(({ group }) => group) ? "" : "it makes no new group, and "}${faceUp}`;
  return `Discard the ${nameOf(card)}: ${why}.`;
}

export function whyDeck(view: BotView): string {
  const swapAt = swapper(view);
  const swapsOf = (card: Card): Swap[] => PLACES.map((place) => swapAt(card, place));
  const mostSaved = (swaps: readonly Swap[]): number => Math.max(0, ...swaps.map(({ saving }) => saving));
  const offers = shownCards(view).flatMap(({ card }) => swapsOf(card));
  const unseen = unseenCards(view);
  const share = (test: (swaps: Swap[]) => boolean): number => {
    const good = new Set([...new Set(unseen)].filter((card) => test(swapsOf(card))));
    return unseen.filter((card) => good.has(card)).length;
  };
  const would = (amount: number): string => `${amount} of the ${unseen.length} unseen cards would`;

  if (offers.length === 0) return "Draw from the deck: no other card is on offer.";
  if (!offers.some(({ group }) => group)) {
    const amount = share((swaps) => swaps.some(({ group }) => group));
    return `Draw from the deck: no card on offer makes you a new group${amount ? `, and ${would(amount)}` : ""}.`;
  }
  const offered = mostSaved(offers);
  const amount = share((swaps) => mostSaved(swaps) > offered);
  const why = offered
    ? `a card on offer saves at most ${count(offered, "point")} now`
    : "no card on offer saves a point now";
  return `Draw from the deck: ${why}${amount ? `, and ${would(amount)} save more` : ""}.`;
}

export function advise(
  view: BotView,
  move: Move,
  expert: (view: BotView) => Move,
  piles?: readonly string[],
): Advice<Move> {
  const { phase, held, rules } = view;
  if (phase === "reveal")
    return { move, reason: `Turn up any two cards that ${openingRule(rules)}: none is known yet.` };
  if (held)
    return { move, reason: move === "discard" ? whyDiscard(view, held) : whySwap(view, held, splitMove(move)[1]) };

  // The reason for taking a card is what the coach will say to do with it.
  const shown = shownCards(view).find(({ source }) => source === move);
  const sequel = shown ? expert(holding(view, shown.source)) : "discard";
  if (!shown || sequel === "discard") return { move: "deck", reason: whyDeck(view) };
  const from = move === "centre" ? "the centre" : (piles?.[shown.pile] ?? `seat ${shown.pile}'s pile`);
  return { move, reason: whyTake(view, shown.card, from, splitMove(sequel)[1]) };
}
