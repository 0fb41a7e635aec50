import { type Card, DECK, KING, rankOf, suitOf } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { fits } from "../presets.js";
import { cardsLeft, legalPlays, topRank } from "../rules.js";
import { afterPlays, cardsPlayed, type Sight, stockSize } from "./sight.js";

/** A fact that can be counted on the table. Those that speak of a rival run are true of it, and not of the advised one. */
export type Reason =
  /** The advised run clears the columns. */
  | { readonly code: "clears" }
  /** The stock is empty, and the advised run leaves these many cards. */
  | { readonly code: "last-run"; readonly left: number }
  /** The rival leaves a card with no neighbour to go on, in the columns or the stock. */
  | { readonly code: "stranded"; readonly card: Card }
  /** The rival leaves more cards of a rank than neighbours to take them. */
  | { readonly code: "outnumbered"; readonly rank: number; readonly cards: number; readonly neighbours: number }
  /** The rival takes a card from the middle of a run that a draw could start, and leaves none so long. */
  | { readonly code: "broken-run"; readonly card: Card; readonly length: number }
  /** The rival leaves a column as tall as any, and the advised run shortens it. Columns count from 0. */
  | { readonly code: "tall-column"; readonly column: number; readonly height: number }
  /** The advised run plays more cards than the rival. */
  | { readonly code: "longer"; readonly more: number }
  /** How many of the unseen cards would start a run after the advised one. */
  | { readonly code: "outs"; readonly outs: number; readonly unseen: number };

const TALL = 4;
const RANKS = Array.from({ length: KING }, (_, i) => i + 1);

/** The most telling fact in favour of playing `run` and then drawing, rather than the `rival` run. */
export function reasonFor(sight: Sight, run: string, rival = run): Reason {
  const [ours, theirs] = [run, rival].map((plays) => afterPlays(sight, plays));
  const left = cardsLeft(ours);
  if (left === 0) return { code: "clears" };
  if (stockSize(sight) === 0) return { code: "last-run", left };
  const more = run.length - rival.length;
  return (
    shortage(ours, theirs) ??
    brokenRun(ours, theirs, cardsPlayed(sight, rival)) ??
    tallColumn(ours, theirs) ??
    (more > 0 ? { code: "longer", more } : outs(ours))
  );
}

/** The longest run, and the leftmost of equals. It is what a hint has to argue against. */
export function longestRun(sight: Sight): string {
  const known = new Map<string, string>();
  const from = (at: Sight): string => {
    const key = `${topRank(at)} ${at.columns.map((column) => column.length)}`;
    const longest =
      known.get(key) ??
      legalPlays(at)
        .map((move) => move + from(afterPlays(at, move)))
        .reduce((a, b) => (b.length > a.length ? b : a), "");
    known.set(key, longest);
    return longest;
  };
  return from(sight);
}

/** The cards of a rank in the columns, and how many cards could still take one once the top card is drawn over. */
function supply({ rules, columns, unseen }: Sight, rank: number): { cards: Card[]; neighbours: number } {
  const all = columns.flat();
  const takes = (top: number): boolean => fits(rules, top, rank);
  return {
    cards: all.filter((card) => rankOf(card) === rank),
    neighbours: all.map(rankOf).filter(takes).length + sum(unseen.filter((_, i) => takes(i + 1))),
  };
}

function shortage(ours: Sight, theirs: Sight): Reason | undefined {
  for (const rank of RANKS) {
    const [kept, { cards, neighbours }] = [ours, theirs].map((end) => supply(end, rank));
    if (cards.length <= neighbours || kept.cards.length > kept.neighbours) continue;
    return neighbours === 0
      ? { code: "stranded", card: cards[0] }
      : { code: "outnumbered", rank, cards: cards.length, neighbours };
  }
  return undefined;
}

/** For each rank that can be drawn, the cards of the longest run on it. */
function nextRuns(end: Sight): Card[][] {
  return DECK.filter((card) => suitOf(card) === "C" && end.unseen[rankOf(card) - 1] > 0).map((foundation) => {
    const drawn = { ...end, foundation };
    return cardsPlayed(drawn, longestRun(drawn));
  });
}

function brokenRun(ours: Sight, theirs: Sight, taken: readonly Card[]): Reason | undefined {
  if (!taken.some((card) => ours.columns.flat().includes(card))) return undefined;
  const longest = Math.max(...nextRuns(theirs).map((cards) => cards.length));
  for (const cards of nextRuns(ours).sort((a, b) => b.length - a.length)) {
    const card = cards.slice(1, -1).find((card) => taken.includes(card));
    if (card && cards.length > longest) return { code: "broken-run", card, length: cards.length };
  }
  return undefined;
}

function tallColumn(ours: Sight, theirs: Sight): Reason | undefined {
  const [height, ourHeight] = [theirs, ours].map(({ columns }) => Math.max(...columns.map(({ length }) => length)));
  const tallest = ({ columns }: Sight): number => columns.filter(({ length }) => length === height).length;
  const column = theirs.columns.findIndex(({ length }, i) => length === height && ours.columns[i].length < height);
  // Among many tall columns, one more or less is no reason.
  const tells = height >= TALL && ourHeight <= height && tallest(ours) < tallest(theirs) && tallest(theirs) <= 2;
  return tells ? { code: "tall-column", column, height } : undefined;
}

function outs(end: Sight): Reason {
  const exposed = end.columns.flatMap((column) => column.slice(-1).map(rankOf));
  const starts = (top: number): boolean => exposed.some((rank) => fits(end.rules, top, rank));
  return { code: "outs", outs: sum(end.unseen.filter((_, i) => starts(i + 1))), unseen: stockSize(end) };
}
