import type { Card } from "../cards/card.js";
import { PLACINGS, type Turn } from "./hole.js";
import type { Layout } from "./layout.js";
import { legalMoves, type Match, type Phase, phaseOf, totalsOf, turnOf } from "./match.js";
import { type Move, type Seat, type Source, splitMove } from "./move.js";
import type { Rules } from "./presets.js";

/** All that a seat may know, as the bot protocol gives it. */
export interface BotView {
  readonly rules: Rules;
  readonly seat: Seat;
  readonly dealer: Seat;
  /** This hole, from 1. */
  readonly hole: number;
  readonly holes: number;
  /** Each seat's total over the holes that have been scored. */
  readonly totals: readonly number[];
  readonly phase: Phase;
  readonly layouts: readonly Layout[];
  /** The last card of each is its top. */
  readonly piles: readonly (readonly Card[])[];
  readonly centre: Card | null;
  /** How many cards the deck holds. */
  readonly deck: number;
  /** The card that was just taken. One from the deck is shown only to the seat that holds it. */
  readonly held: Card | null;
  readonly out: Seat | null;
  /** Empty when it is not this seat's move. */
  readonly legal: readonly Move[];
}

/** The bot's view, with what a table shows besides. A watcher's seat is `null`. */
export interface View<Viewer extends Seat | null = Seat | null> extends Omit<BotView, "seat"> {
  readonly seat: Viewer;
  readonly turn: Seat | null;
  /** Where the card in hand came from. */
  readonly source: Source | null;
  /** The latest move of this hole. */
  readonly last: { readonly seat: Seat; readonly move: Move } | null;
  /** Each seat's latest turn in this hole. */
  readonly turns: readonly (Turn | null)[];
  /** For each finished hole, each seat's score. */
  readonly scorecard: readonly (readonly number[])[];
}

/** Built field by field, so that a secret added to the match cannot leak by default. */
export function viewOf<Viewer extends Seat | null>(match: Match, seat: Viewer): View<Viewer> {
  const { hole, record, scorecard } = match;
  const turn = turnOf(match);
  const mayMove = seat !== null && (turn === null || turn === seat);
  return {
    rules: record.rules,
    seat,
    dealer: hole.dealer,
    hole: scorecard.length + (turn === null ? 0 : 1),
    holes: record.holes,
    totals: totalsOf(match),
    phase: phaseOf(match),
    layouts: hole.layouts,
    piles: hole.piles,
    centre: hole.centre,
    deck: hole.deck.length,
    held: hole.held && (hole.held.source !== "deck" || turn === seat) ? hole.held.card : null,
    out: hole.out,
    legal: mayMove ? legalMoves(match) : [],
    turn,
    source: hole.held?.source ?? null,
    last: match.last,
    turns: hole.turns,
    scorecard,
  };
}

/** A seat's view as it will be once that seat has taken the centre card or a pile's top card. */
export function holding<Sight extends Omit<BotView, "seat">>(view: Sight, source: Source): Sight {
  const [, from] = splitMove(source);
  return {
    ...view,
    phase: "place",
    held: source === "centre" ? view.centre : view.piles[from].at(-1),
    centre: source === "centre" ? null : view.centre,
    piles: view.piles.map((pile, seat) => (seat === from ? pile.slice(0, -1) : pile)),
    legal: PLACINGS,
  };
}
