import { type AnyCard, DECK, JOKER } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import { accept, type Refusal, type Result, refuse } from "../cards/result.js";
import * as shared from "../match/hole.js";
import { placesOf, splitMove } from "../match/move.js";
import type { Seat } from "../match/seats.js";
import type { Move, Source } from "./move.js";
import { PRESETS, type Rules, sizeOf } from "./rules.js";

/** Who has seen a card that lies face down. */
type Witness = "nobody" | "owner" | "everyone";

export interface Hole extends shared.Hole<AnyCard, Source> {
  readonly rules: Rules;
  /** The last card is the top. */
  readonly pile: readonly AnyCard[];
  /** By seat and place. */
  readonly seenBy: readonly (readonly Witness[])[];
}

export type HoleRefusal =
  "wrong-phase" | "bad-opening" | "no-knock" | "no-place" | "must-swap" | "face-up" | "must-flip";

/** The cards that a hole is played with. */
export function packOf({ preset, jokers }: Rules, players: number): readonly AnyCard[] {
  const deck: readonly AnyCard[] = jokers === null ? DECK : [...DECK, JOKER, JOKER];
  return players >= (PRESETS[preset].twoDecksFrom ?? Infinity) ? [...deck, ...deck] : deck;
}

export function dealHole(rules: Rules, players: number, dealer: Seat, order: readonly AnyCard[]): Hole {
  const { memory, columns } = PRESETS[rules.preset];
  const { hole, upcard } = shared.dealLayouts(order, players, sizeOf(rules), dealer);
  const look = placesOf(sizeOf(rules)).map((place): Witness => (memory && place > columns ? "owner" : "nobody"));
  return { ...hole, rules, phase: memory ? "draw" : "reveal", pile: [upcard], seenBy: hole.cards.map(() => look) };
}

/** The layouts, with the face-down cards that a seat, or a watcher, has seen. */
export const knownTo = ({ cards, layouts, seenBy }: Hole, seat: Seat | null): shared.Layout[] =>
  layouts.map((layout, owner) =>
    layout.map((card, i) => {
      const seen = seenBy[owner][i] === "everyone" || (seenBy[owner][i] === "owner" && owner === seat);
      return seen ? cards[owner][i] : card;
    }),
  );

/** Every way to choose so many of the places, each in rising order. */
const choices = (places: readonly number[], amount: number): number[][] =>
  amount === 0
    ? [[]]
    : places.flatMap((place, i) => choices(places.slice(i + 1), amount - 1).map((rest) => [place, ...rest]));

/** What can be done with a card from this source. */
export function placings(rules: Rules, source: Source): Move[] {
  const swaps = placesOf(sizeOf(rules)).map((place): Move => `swap ${place}`);
  return source === "deck" ? ["discard", ...swaps] : swaps;
}

/** The moves of the seat whose turn it is. */
export function holeMoves(hole: Pick<Hole, "rules" | "phase" | "turn" | "layouts" | "held" | "out">): readonly Move[] {
  const { rules, phase, turn, layouts, held, out } = hole;
  const { opening, memory } = PRESETS[rules.preset];
  const places = placesOf(sizeOf(rules));
  switch (phase) {
    case "reveal":
      return choices(places, opening).map((chosen): Move => `reveal ${chosen.join(" ")}`);
    case "draw":
      return memory && out === null ? ["deck", "pile", "knock"] : ["deck", "pile"];
    case "place":
      return placings(rules, held?.source ?? "deck");
    case "flip": {
      const flips = places.filter((place) => !layouts[turn][place - 1]).map((place): Move => `flip ${place}`);
      return rules.flip === "may" || flips.length === 1 ? [...flips, "pass"] : flips;
    }
    case "scored":
      return [];
  }
}

export function playHole(hole: Hole, move: Move, shuffle: Shuffle<AnyCard>): Result<Hole, HoleRefusal> {
  if (!holeMoves(hole).includes(move)) return whyNot(hole, move);
  const next = apply(hole, move);
  // A turn that finds the deck empty gets a new one.
  if (next.phase !== "draw" || next.deck.length > 0) return accept(next);
  return accept({ ...next, deck: shuffle(next.pile.slice(0, -1)), pile: next.pile.slice(-1) });
}

function apply(hole: Hole, move: Move): Hole {
  const { rules, turn, deck, pile } = hole;
  const [verb, ...places] = splitMove(move);
  if (verb === "reveal") return shared.reveal(hole, places);
  if (verb === "deck") return { ...hole, phase: "place", held: { card: deck[0], source: verb }, deck: deck.slice(1) };
  if (verb === "pile")
    return { ...hole, phase: "place", held: { card: pile[pile.length - 1], source: verb }, pile: pile.slice(0, -1) };
  if (verb === "knock")
    return shared.endTurn(
      { ...hole, out: turn },
      { source: verb, taken: null, place: null, discarded: null, flipped: null },
    );
  if (!hole.held) return flip(hole, places);
  if (verb === "swap") return swap(hole, hole.held, places[0]);
  const discarded: Hole = { ...hole, phase: "flip", held: null, pile: [...pile, hole.held.card] };
  return rules.flip === "never" ? flip(discarded, []) : discarded;
}

function swap(hole: Hole, { card, source }: NonNullable<Hole["held"]>, place: number): Hole {
  const { rules, turn, cards, layouts, seenBy, pile } = hole;
  const { memory } = PRESETS[rules.preset];
  const secret = memory && source === "deck";
  const discarded = cards[turn][place - 1];
  const swapped = {
    ...hole,
    cards: cards.with(turn, cards[turn].with(place - 1, card)),
    layouts: memory ? layouts : layouts.with(turn, layouts[turn].with(place - 1, card)),
    seenBy: seenBy.with(turn, seenBy[turn].with(place - 1, secret ? "owner" : "everyone")),
    pile: [...pile, discarded],
  };
  return shared.endTurn(
    swapped,
    { source, taken: secret ? null : card, place, discarded, flipped: null },
    rules.lastTurn,
  );
}

/** Ends a turn whose card was discarded, and turns up one place or none. */
function flip(hole: Hole, places: readonly number[]): Hole {
  const card = hole.pile[hole.pile.length - 1];
  const done = { source: "deck", taken: card, place: null, discarded: card, flipped: places[0] ?? null };
  return shared.endTurn({ ...hole, layouts: shared.turnUp(hole, places) }, done, hole.rules.lastTurn);
}

const EXPECTED: Readonly<Record<Hole["phase"], string>> = {
  reveal: "First turn up your opening cards.",
  draw: "Take a card, from the deck or the pile.",
  place: "Swap the card that you hold into your layout, or discard it if it came from the deck.",
  flip: "Turn up one of your face-down cards.",
  scored: "This hole is over.",
};

function whyNot({ rules, phase }: Hole, move: Move): Refusal<HoleRefusal> {
  const { name, opening, memory } = PRESETS[rules.preset];
  const [verb, ...places] = splitMove(move);
  if (places.some((place) => place > sizeOf(rules)))
    return refuse("no-place", `A ${name} layout has places 1 to ${sizeOf(rules)}.`);
  switch (`${phase} ${verb}`) {
    case "reveal reveal":
      return refuse("bad-opening", `Turn up ${opening} different cards, and name the lowest place first.`);
    case "draw knock":
      return refuse("no-knock", memory ? "Only one player can knock." : `Nobody knocks in ${name}.`);
    case "place discard":
      return refuse("must-swap", "A card from the pile must go into your layout.");
    case "flip flip":
      return refuse("face-up", "That card is already face up.");
    case "flip pass":
      return refuse("must-flip", "After a discard you must turn up a card, unless it is your last.");
    default:
      return refuse("wrong-phase", EXPECTED[phase]);
  }
}
