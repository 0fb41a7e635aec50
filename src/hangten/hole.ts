import { type Card, DECK } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import { accept, type Refusal, type Result, refuse } from "../cards/result.js";
import { faceDown, LAYOUT_SIZE, type Layout, mayOpen, openingRule, PLACES } from "./layout.js";
import { type Move, type Seat, type Source, splitMove } from "./move.js";
import { RULES, type Rules } from "./presets.js";

/** The four decks that a hole is played with. */
export const PACK: readonly Card[] = [...DECK, ...DECK, ...DECK, ...DECK];

/** After this many turns each, a hole is scored as it stands. */
const MAX_TURNS = 50;

/** What can be done with the card in hand. */
export const PLACINGS: readonly Move[] = ["discard", ...PLACES.map((place): Move => `swap ${place}`)];

const openings = (rules: Rules): Move[] =>
  PLACES.flatMap((a) => PLACES.filter((b) => a < b && mayOpen(rules, a, b)).map((b): Move => `reveal ${a} ${b}`));
const OPENINGS = Object.fromEntries(RULES.map((rules) => [rules, openings(rules)]));

/** A finished turn. All of it happened in plain sight. */
export interface Turn {
  readonly source: Source;
  readonly taken: Card;
  /** Where the card went, or `null` if it was discarded. */
  readonly place: number | null;
  readonly discarded: Card;
}

/** One deal, with its secrets. Players and bots get a view of it, never this. */
export interface Hole {
  readonly rules: Rules;
  readonly dealer: Seat;
  readonly phase: "reveal" | "draw" | "place" | "scored";
  readonly turn: Seat;
  /** Each seat's ten cards, face up or not. */
  readonly cards: readonly (readonly Card[])[];
  /** The same, as everyone sees them. */
  readonly layouts: readonly Layout[];
  readonly piles: readonly (readonly Card[])[];
  readonly centre: Card | null;
  /** The first card is the top. */
  readonly deck: readonly Card[];
  readonly held: { readonly card: Card; readonly source: Source } | null;
  readonly out: Seat | null;
  readonly turnsTaken: number;
  /** Each seat's latest turn. */
  readonly turns: readonly (Turn | null)[];
}

export type HoleRefusal = "wrong-phase" | "bad-opening" | "no-centre" | "own-pile" | "empty-pile";

/** Deals ten cards to each seat in turn, then the centre card. The rest is the deck. */
export function dealHole(rules: Rules, players: number, dealer: Seat, order: readonly Card[]): Hole {
  const cards = Array.from({ length: players }, (_, seat) => order.slice(seat * LAYOUT_SIZE, (seat + 1) * LAYOUT_SIZE));
  const [centre, ...deck] = order.slice(players * LAYOUT_SIZE);
  return {
    rules,
    dealer,
    phase: "reveal",
    turn: (dealer + 1) % players,
    cards,
    layouts: cards.map((ten) => ten.map(() => null)),
    piles: cards.map(() => []),
    centre,
    deck,
    held: null,
    out: null,
    turnsTaken: 0,
    turns: cards.map(() => null),
  };
}

/** The moves of the seat whose turn it is. */
export function holeMoves({
  rules,
  phase,
  turn,
  piles,
  centre,
}: Pick<Hole, "rules" | "phase" | "turn" | "piles" | "centre">): readonly Move[] {
  switch (phase) {
    case "reveal":
      return OPENINGS[rules];
    case "draw": {
      const sources: Move[] = centre ? ["deck", "centre"] : ["deck"];
      for (const [seat, pile] of piles.entries()) if (seat !== turn && pile.length > 0) sources.push(`take ${seat}`);
      return sources;
    }
    case "place":
      return PLACINGS;
    case "scored":
      return [];
  }
}

export function playHole(hole: Hole, move: Move, shuffle: Shuffle): Result<Hole, HoleRefusal> {
  if (!holeMoves(hole).includes(move)) return whyNot(hole, move);
  const [, ...numbers] = splitMove(move);
  if (hole.phase === "reveal") return accept(reveal(hole, numbers));
  if (hole.held) return accept(endTurn(place(hole, hole.held, numbers[0] ?? null), shuffle));
  return accept(take(hole, move as Source));
}

const EXPECTED: Readonly<Record<Hole["phase"], string>> = {
  reveal: "First turn up two cards.",
  draw: "Take a card: from the deck, the centre or an opponent's pile.",
  place: "Swap the card that you hold into your layout, or discard it.",
  scored: "This hole is over.",
};

function whyNot({ rules, phase, turn }: Hole, move: Move): Refusal<HoleRefusal> {
  const [verb, a, b] = splitMove(move);
  if (phase === "reveal" && verb === "reveal") {
    return refuse(
      "bad-opening",
      a > b ? "Name the lower place first." : `Turn up two cards that ${openingRule(rules)}.`,
    );
  }
  if (phase === "draw" && verb === "centre") return refuse("no-centre", "The centre card has been taken.");
  if (phase === "draw" && verb === "take") {
    return a === turn
      ? refuse("own-pile", "You cannot take from your own pile.")
      : refuse("empty-pile", "There is no card on that pile.");
  }
  return refuse("wrong-phase", EXPECTED[phase]);
}

const nextSeat = ({ turn, cards }: Hole): Seat => (turn + 1) % cards.length;

function reveal(hole: Hole, places: readonly number[]): Hole {
  const layout = hole.cards[hole.turn].map((card, i) => (places.includes(i + 1) ? card : null));
  return {
    ...hole,
    layouts: hole.layouts.with(hole.turn, layout),
    phase: hole.turn === hole.dealer ? "draw" : "reveal",
    turn: nextSeat(hole),
  };
}

function take(hole: Hole, source: Source): Hole {
  const holding = (card: Card): Hole => ({ ...hole, phase: "place", held: { card, source } });
  if (source === "deck") return { ...holding(hole.deck[0]), deck: hole.deck.slice(1) };
  if (source === "centre") return { ...holding(hole.centre as Card), centre: null };
  const [, seat] = splitMove(source);
  const pile = hole.piles[seat];
  return { ...holding(pile[pile.length - 1]), piles: hole.piles.with(seat, pile.slice(0, -1)) };
}

function place(hole: Hole, { card, source }: NonNullable<Hole["held"]>, at: number | null): Hole {
  const { turn, cards, layouts, piles, turns } = hole;
  const discarded = at === null ? card : cards[turn][at - 1];
  return {
    ...hole,
    cards: at === null ? cards : cards.with(turn, cards[turn].with(at - 1, card)),
    layouts: at === null ? layouts : layouts.with(turn, layouts[turn].with(at - 1, card)),
    piles: piles.with(turn, [...piles[turn], discarded]),
    held: null,
    turns: turns.with(turn, { source, taken: card, place: at, discarded }),
  };
}

function endTurn(hole: Hole, shuffle: Shuffle): Hole {
  const out = hole.out ?? (faceDown(hole.layouts[hole.turn]) === 0 ? hole.turn : null);
  const next: Hole = { ...hole, out, phase: "draw", turn: nextSeat(hole), turnsTaken: hole.turnsTaken + 1 };
  const over = out === null ? next.turnsTaken === MAX_TURNS * hole.cards.length : next.turn === out;
  if (over) return { ...next, phase: "scored", layouts: hole.cards };
  if (hole.deck.length > 0) return next;
  return {
    ...next,
    deck: shuffle(hole.piles.flatMap((pile) => pile.slice(0, -1))),
    piles: hole.piles.map((pile) => pile.slice(-1)),
  };
}
