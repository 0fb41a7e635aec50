// The coach's sentences. Each states only what the rules' own scoring, or a count of the cards, shows to be so.
import { type AnyCard, JOKER, rankOf, rankPlural, shortName } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { allOf, count, formatScore } from "../../cards/words.js";
import { faceDown, type Layout } from "../../match/hole.js";
import { placesOf, splitMove } from "../../match/move.js";
import type { Move } from "../move.js";
import { PRESETS, sizeOf } from "../rules.js";
import { columnsOf, points, score } from "../score.js";
import { type BotView, holding } from "../view.js";
import { unseenCards } from "./playout.js";

const pluralOf = (card: AnyCard): string => (card === JOKER ? "jokers" : rankPlural(rankOf(card)));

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

const averageWords = (view: BotView): string =>
  `an unseen card averages ${formatScore(Number(averageUnseen(view).toFixed(1)))}`;

function swapFact(view: BotView, card: AnyCard, place: number): string {
  const { rules } = view;
  const old = ownOf(view)[place - 1];
  const layout = ownOf(view).with(place - 1, card);
  const group = score(layout, rules).groups.find(({ places }) => places.includes(place));
  if (group) return `it matches a column of ${pluralOf(card)}, for ${formatScore(group.score)}`;
  const saving = savingAt(view, card, place);
  if (old && saving > 0) return `it saves ${count(saving, "point")}`;
  const worth = `it counts ${formatScore(points(card, rules))}`;
  if (!old && points(card, rules) < averageUnseen(view)) return `${worth}, and ${averageWords(view)}`;
  const copies = unseenCards(view).filter((other) => other[0] === card[0]).length;
  if (rules.cancel && copies > 0 && besides(view, place).every((other) => other[0] === card[0])) {
    return `${count(copies, `more ${shortName(card)} is`, `more ${pluralOf(card)} are`)} still unseen to match its column`;
  }
  const left = faceDown(layout);
  return left > 0 ? `${worth}, and leaves ${count(left, "card")} of yours unknown` : worth;
}

/** To follow a colon: "it matches a column of nines, for 0". */
function swapWords(view: BotView, card: AnyCard, place: number): string {
  const layout = ownOf(view).with(place - 1, card);
  const why = swapFact(view, card, place);
  if (faceDown(layout) > 0 || PRESETS[view.rules.preset].memory) return why;
  return `${why}, and you ${view.out === null ? "go out" : "finish"} with ${formatScore(score(layout, view.rules).score)}`;
}

function oldWords(view: BotView, place: number): string {
  const old = ownOf(view)[place - 1];
  return old
    ? `your ${shortName(old)}`
    : PRESETS[view.rules.preset].memory
      ? "a card that you have not seen"
      : "a face-down card";
}

function savingWords(view: BotView, card: AnyCard): string {
  const saving = mostSaved(view, card);
  const known = PRESETS[view.rules.preset].memory ? "a card that you know" : "a face-up card";
  return `for ${known} would save ${saving ? `at most ${count(saving, "point")}` : "nothing"}`;
}

/** "your cards count 7". */
function standingWords(view: BotView): string {
  const total = formatScore(score(ownOf(view), view.rules).score);
  return faceDown(ownOf(view)) === 0
    ? `your cards count ${total}`
    : `the cards that you know count ${total}, and ${averageWords(view)}`;
}

export function explain(view: BotView, move: Move, expert: (view: BotView) => Move): string {
  const [verb, ...places] = splitMove(move);
  const [place] = places;
  const card = view.held ?? view.pile[view.pile.length - 1];
  const name = shortName(card);
  const isLast = faceDown(ownOf(view)) === 1 && view.out === null;
  switch (verb) {
    case "reveal":
      return view.rules.cancel
        ? `Turn up cards in different columns, such as ${allOf(places.map(String))}: each may start a match.`
        : `Turn up any ${places.length} cards: none is known yet.`;
    case "knock":
      return `Knock: ${standingWords(view)}.`;
    case "deck":
      return `Draw from the deck: swapping the pile's ${name} ${savingWords(view, card)}, and ${averageWords(view)}.`;
    case "pile": {
      const [, to] = splitMove(expert(holding(view)));
      return `Take the ${name} from the pile, in place of ${oldWords(view, to)}: ${swapWords(view, card, to)}.`;
    }
    case "swap":
      return `Swap the ${name} for ${oldWords(view, place)}: ${swapWords(view, card, place)}.`;
    case "discard":
      return `Discard the ${name}: it counts ${formatScore(points(card, view.rules))}, and swapping it ${savingWords(view, card)}.`;
    case "flip":
      return isLast
        ? `Turn up your last card, and go out: ${standingWords(view)}.`
        : `Turn up card ${place}: you will know what to keep in its column.`;
    default:
      return isLast
        ? `Turn nothing up: your last card would put you out, and ${standingWords(view)}.`
        : `Turn nothing up: it would not change your score.`;
  }
}
