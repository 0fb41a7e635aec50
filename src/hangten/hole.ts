import { type Card, DECK } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import { accept, type Refusal, type Result, refuse } from "../cards/result.js";
import * as shared from "../match/hole.js";
import { splitMove } from "../match/move.js";
import type { Seat } from "../match/seats.js";
import { LAYOUT_SIZE, mayOpen, openingRule, PLACES } from "./layout.js";
import type { Move, Source } from "./move.js";
import { RULES, type Rules } from "./presets.js";

/** The four decks that a hole is played with. */
export const PACK: readonly Card[] = [...DECK, ...DECK, ...DECK, ...DECK];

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

export interface Hole extends shared.Hole<Card, Source> {
  readonly rules: Rules;
  readonly phase: "reveal" | "draw" | "place" | "scored";
  readonly piles: readonly (readonly Card[])[];
  readonly centre: Card | null;
  readonly turns: readonly (Turn | null)[];
}

export type HoleRefusal = "wrong-phase" | "bad-opening" | "no-centre" | "own-pile" | "empty-pile";

export function dealHole(rules: Rules, players: number, dealer: Seat, order: readonly Card[]): Hole {
  const { hole, upcard } = shared.dealLayouts(order, players, LAYOUT_SIZE, dealer);
  return { ...hole, rules, piles: hole.cards.map(() => []), centre: upcard };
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
    default:
      return [];
  }
}

export function playHole(hole: Hole, move: Move, shuffle: Shuffle): Result<Hole, HoleRefusal> {
  if (!holeMoves(hole).includes(move)) return whyNot(hole, move);
  const [, ...numbers] = splitMove(move);
  if (hole.phase === "reveal") return accept(shared.reveal(hole, numbers));
  if (hole.held) return accept(refill(place(hole, hole.held, numbers[0] ?? null), shuffle));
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

function take(hole: Hole, source: Source): Hole {
  const holding = (card: Card): Hole => ({ ...hole, phase: "place", held: { card, source } });
  if (source === "deck") return { ...holding(hole.deck[0]), deck: hole.deck.slice(1) };
  if (source === "centre") return { ...holding(hole.centre as Card), centre: null };
  const [, seat] = splitMove(source);
  const pile = hole.piles[seat];
  return { ...holding(pile[pile.length - 1]), piles: hole.piles.with(seat, pile.slice(0, -1)) };
}

function place(hole: Hole, { card, source }: NonNullable<Hole["held"]>, at: number | null): Hole {
  const { turn, cards, layouts, piles } = hole;
  const discarded = at === null ? card : cards[turn][at - 1];
  const placed = {
    ...hole,
    cards: at === null ? cards : cards.with(turn, cards[turn].with(at - 1, card)),
    layouts: at === null ? layouts : layouts.with(turn, layouts[turn].with(at - 1, card)),
    piles: piles.with(turn, [...piles[turn], discarded]),
  };
  return shared.endTurn(placed, { source, taken: card, place: at, discarded });
}

/** A turn that finds the deck empty gets a new one. */
function refill(hole: Hole, shuffle: Shuffle): Hole {
  if (hole.phase === "scored" || hole.deck.length > 0) return hole;
  return {
    ...hole,
    deck: shuffle(hole.piles.flatMap((pile) => pile.slice(0, -1))),
    piles: hole.piles.map((pile) => pile.slice(-1)),
  };
}
