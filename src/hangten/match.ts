import type { Card } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { dealHole, type Hole, type HoleRefusal, holeMoves, PACK, playHole } from "./hole.js";
import { type Move, parseMove, type Seat } from "./move.js";
import { parseRules, type Rules } from "./presets.js";
import { score } from "./score.js";

export const MIN_PLAYERS = 4;
export const MAX_PLAYERS = 6;
export const MAX_HOLES = 10;

export interface Setup {
  readonly rules: Rules;
  readonly players: number;
  readonly holes: number;
  /** Who deals the first hole. Choose at random. */
  readonly dealer: Seat;
}

/** All that is needed to play a match again. It holds every hidden card. */
export interface MatchRecord extends Setup {
  readonly moves: readonly Move[];
  /** The outcome of each shuffle, for a deal or a new deck, as cards joined by spaces. */
  readonly shuffles: readonly string[];
}

/** A match, with its secrets. Players and bots get a view of it, never this. */
export interface Match {
  readonly record: MatchRecord;
  readonly hole: Hole;
  /** For each finished hole, each seat's score. */
  readonly scorecard: readonly (readonly number[])[];
  /** The latest move of this hole. */
  readonly last: { readonly seat: Seat; readonly move: Move } | null;
}

export type Phase = Hole["phase"] | "finished";
export type MoveRefusal = HoleRefusal | "unknown-move" | "match-over";

const within = (number: number, low: number, high: number): boolean =>
  Number.isInteger(number) && number >= low && number <= high;

export function startMatch({ rules, players, holes, dealer }: Setup, shuffle: Shuffle): Result<Match, "bad-setup"> {
  const preset = parseRules(rules);
  if (!preset.ok) return refuse("bad-setup", preset.message);
  if (!within(players, MIN_PLAYERS, MAX_PLAYERS)) return refuse("bad-setup", "Hang Ten is for four to six players.");
  if (!within(holes, 1, MAX_HOLES)) return refuse("bad-setup", "A match has one to ten holes.");
  if (!within(dealer, 0, players - 1)) return refuse("bad-setup", `The dealer is a seat from 0 to ${players - 1}.`);
  const order = shuffle(PACK);
  return accept({
    record: { rules: preset.value, players, holes, dealer, moves: [], shuffles: [order.join(" ")] },
    hole: dealHole(preset.value, players, dealer, order),
    scorecard: [],
    last: null,
  });
}

export const phaseOf = (match: Match): Phase =>
  match.scorecard.length === match.record.holes ? "finished" : match.hole.phase;

/** The seat to move. Between holes and after the match there is none. */
export const turnOf = ({ hole }: Match): Seat | null => (hole.phase === "scored" ? null : hole.turn);

/** The moves of the seat to move. Between holes the only one is `next`, which is anyone's. */
export const legalMoves = (match: Match): Move[] =>
  phaseOf(match) === "scored" ? ["next"] : [...holeMoves(match.hole)];

export function totalsOf({ scorecard, hole }: Match): number[] {
  return hole.cards.map((_, seat) => scorecard.reduce((total, scores) => total + scores[seat], 0));
}

/** The seats with the lowest total. A tie is shared. */
export const winners = (totals: readonly number[]): Seat[] =>
  totals.flatMap((total, seat) => (total === Math.min(...totals) ? [seat] : []));

/** Makes a move for the seat whose turn it is. `shuffle` is called only if it leads to a deal or a new deck. */
export function play(match: Match, text: string, shuffle: Shuffle): Result<Match, MoveRefusal> {
  const parsed = parseMove(text);
  if (!parsed.ok) return parsed;
  if (phaseOf(match) === "finished") return refuse("match-over", "The match is over.");

  const move = parsed.value;
  const { rules, players } = match.record;
  // A spread would copy the long list twice.
  const record = { ...match.record, moves: match.record.moves.concat(move) };
  const recorded = (cards: readonly Card[]): readonly Card[] => {
    const order = shuffle(cards);
    record.shuffles = [...record.shuffles, order.join(" ")];
    return order;
  };

  if (move === "next" && match.hole.phase === "scored") {
    const hole = dealHole(rules, players, (match.hole.dealer + 1) % players, recorded(PACK));
    return accept({ ...match, record, hole, last: null });
  }
  const played = playHole(match.hole, move, recorded);
  if (!played.ok) return played;
  const hole = played.value;
  const scorecard =
    hole.phase === "scored"
      ? [...match.scorecard, hole.cards.map((cards) => score(cards, rules).score)]
      : match.scorecard;
  return accept({ record, hole, scorecard, last: { seat: match.hole.turn, move } });
}
