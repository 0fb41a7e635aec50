// A view is built field by field, so that a secret added to a match cannot leak by default.
import type { AnyCard } from "../cards/card.js";
import type { Game, Rules, Types } from "./game.js";
import type { Turn } from "./history.js";
import type { Layout } from "./hole.js";
import { legalMoves, type MatchState, type Penalty, type Phase, phaseOf, totalsOf, turnOf } from "./match.js";
import type { Seat } from "./seats.js";

/** All that a seat may know, as the bot protocol gives it. Each game adds its piles. */
export interface BotView<Card extends AnyCard = AnyCard, Move extends string = string> {
  readonly rules: Rules;
  readonly seat: Seat;
  readonly dealer: Seat;
  /** This hole, from 1. */
  readonly hole: number;
  readonly holes: number;
  /** Each seat's total over the holes that have been scored. */
  readonly totals: readonly number[];
  readonly phase: Phase;
  readonly layouts: readonly Layout<Card>[];
  /** How many cards the deck holds. */
  readonly deck: number;
  /** The card that was just taken. One from the deck is shown only to the seat that holds it. */
  readonly held: Card | null;
  readonly out: Seat | null;
  /** Empty when it is not this seat's move. */
  readonly legal: readonly Move[];
}

/** What a screen needs besides. */
export interface DisplayFields<Move extends string = string, Source extends string = string> {
  readonly game: string;
  readonly turn: Seat | null;
  /** Where the card in hand came from. */
  readonly source: Source | null;
  /** The latest move of this hole. */
  readonly last: { readonly seat: Seat; readonly move: Move } | null;
  /** Each seat's latest turn in this hole. */
  readonly turns: readonly (Turn | null)[];
  /** All the turns of this hole: read it with `historyOf`. */
  readonly history: string;
  /** For each finished hole, each seat's score. */
  readonly scorecard: readonly (readonly number[])[];
  /** Left out until there is one. */
  readonly penalties?: readonly Penalty[];
}

export interface View extends Omit<BotView, "seat">, DisplayFields {
  /** A watcher's is `null`. */
  readonly seat: Seat | null;
}

/** The part of a view that is the same for everyone. A server writes it once for a whole table. */
export function publicView<Own extends Types>(game: Game<Own>, state: MatchState<Own>): Partial<Own["view"]> {
  const { setup, hole, scorecard } = state;
  const turn = turnOf(state);
  return {
    game: game.name,
    rules: setup.rules,
    dealer: hole.dealer,
    hole: scorecard.length + (turn === null ? 0 : 1),
    holes: setup.holes,
    totals: totalsOf(state),
    phase: phaseOf(state),
    layouts: hole.layouts,
    deck: hole.deck.length,
    out: hole.out,
    turn,
    source: hole.held?.source ?? null,
    last: state.last,
    turns: hole.turns,
    history: hole.history,
    scorecard,
    ...(state.penalties && { penalties: state.penalties }),
    ...game.publicView(hole),
  };
}

/** The rest of a view. */
export function privateView<Own extends Types>(
  game: Game<Own>,
  state: MatchState<Own>,
  seat: Seat | null,
): Partial<Own["view"]> {
  const { held } = state.hole;
  const turn = turnOf(state);
  return {
    seat,
    held: held && (held.source !== "deck" || turn === seat) ? held.card : null,
    legal: seat !== null && (turn === null || turn === seat) ? legalMoves(game, state) : [],
    ...game.privateView?.(state.hole, seat),
  } as Partial<Own["view"]>;
}

/** All that a seat may know. A watcher's seat is `null`. */
export const viewOf = <Own extends Types, Viewer extends Seat | null>(
  game: Game<Own>,
  state: MatchState<Own>,
  seat: Viewer,
) => Object.assign(publicView(game, state), privateView(game, state, seat)) as Own["view"] & { readonly seat: Viewer };
