// What a hole of any game has: a layout for each seat, a deck, and turns that go round until somebody is out.
import type { AnyCard } from "../cards/card.js";
import { formatTurn, type Turn } from "./history.js";
import type { Seat } from "./seats.js";

/** A seat's cards, row by row. A face-down card is `null`. */
export type Layout<Card extends AnyCard = AnyCard> = readonly (Card | null)[];

export const faceDown = (layout: Layout): number => layout.filter((card) => card === null).length;

/** One deal, with its secrets. Players and bots get a view of it, never this. */
export interface Hole<Card extends AnyCard = AnyCard, Source extends string = string> {
  readonly dealer: Seat;
  readonly phase: "reveal" | "draw" | "place" | "flip" | "scored";
  readonly turn: Seat;
  /** Each seat's cards, face up or not. */
  readonly cards: readonly (readonly Card[])[];
  /** The same, as everyone sees them. */
  readonly layouts: readonly Layout<Card>[];
  /** The first card is the top. */
  readonly deck: readonly Card[];
  readonly held: { readonly card: Card; readonly source: Source } | null;
  readonly out: Seat | null;
  readonly turnsTaken: number;
  /** Each seat's latest turn. */
  readonly turns: readonly (Turn | null)[];
  /** Every finished turn: see `historyOf`. */
  readonly history: string;
}

/** After this many turns each, a hole is scored as it stands. */
const MAX_TURNS = 50;

/** Deals `size` cards to each seat in turn, then one face up. The rest is the deck. */
export function dealLayouts<Card extends AnyCard>(order: readonly Card[], players: number, size: number, dealer: Seat) {
  const cards = Array.from({ length: players }, (_, seat) => order.slice(seat * size, (seat + 1) * size));
  const hole = {
    dealer,
    phase: "reveal",
    turn: (dealer + 1) % players,
    cards,
    layouts: cards.map((own) => own.map(() => null)),
    deck: order.slice(players * size + 1),
    held: null,
    out: null,
    turnsTaken: 0,
    turns: cards.map(() => null),
    history: "",
  } as const;
  return { hole, upcard: order[players * size] };
}

const nextSeat = ({ turn, cards }: Hole): Seat => (turn + 1) % cards.length;

/** The layouts, with these places of the seat to move turned up. */
export const turnUp = <Card extends AnyCard>({ cards, layouts, turn }: Hole<Card>, places: readonly number[]) =>
  layouts.with(
    turn,
    layouts[turn].map((card, i) => (places.includes(i + 1) ? cards[turn][i] : card)),
  );

/** The seat to move turns up its opening cards. The dealer is the last to. */
export const reveal = <Own extends Hole>(hole: Own, places: readonly number[]): Own => ({
  ...hole,
  layouts: turnUp(hole, places),
  phase: hole.turn === hole.dealer ? "draw" : "reveal",
  turn: nextSeat(hole),
});

/** Notes a finished turn, and passes play on or ends the hole. With `lastTurn`, play goes round to the seat that is out. */
export function endTurn<Own extends Hole>(hole: Own, done: Turn, lastTurn = true): Own {
  const out = hole.out ?? (faceDown(hole.layouts[hole.turn]) === 0 ? hole.turn : null);
  const turn = nextSeat(hole);
  const turnsTaken = hole.turnsTaken + 1;
  const over = out === null ? turnsTaken === MAX_TURNS * hole.cards.length : turn === out || !lastTurn;
  return {
    ...hole,
    phase: over ? "scored" : "draw",
    turn,
    layouts: over ? hole.cards : hole.layouts,
    held: null,
    out,
    turnsTaken,
    turns: hole.turns.with(hole.turn, done),
    history: hole.history + formatTurn(done),
  };
}
