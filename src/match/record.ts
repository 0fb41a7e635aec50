// A match is its set-up, its moves and the outcome of each shuffle. All else follows by playing them again.
import type { Shuffle } from "../cards/random.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import type { Game, Types } from "./game.js";
import { advance, begin, type MatchState, type MoveRefusal, type Setup, turnOf } from "./match.js";
import type { Seat } from "./seats.js";
import { viewOf } from "./view.js";

/** All that is needed to play a match again. It holds every hidden card, and does not name its game. */
export interface MatchRecord<Own extends Types = Types> extends Setup<Own["rules"]> {
  readonly moves: readonly Own["move"][];
  /** The outcome of each shuffle, for a deal or a new deck, as cards joined by spaces. */
  readonly shuffles: readonly string[];
  /** At an online table, the moves that a computer made for a person, as indexes of `moves`. */
  readonly standIns?: readonly number[];
}

/** A match that keeps its own record. */
export interface Match<Own extends Types = Types> extends MatchState<Own> {
  readonly record: MatchRecord<Own>;
}

export type ReplayRefusal<Own extends Types = Types> = MoveRefusal<Own> | "bad-setup" | "bad-shuffle";

/** A shuffle that adds each outcome to `shuffles`. */
export const noting =
  <Card>(shuffle: Shuffle<Card>, shuffles: string[]): Shuffle<Card> =>
  (cards) => {
    const order = shuffle(cards);
    shuffles.push(order.join(" "));
    return order;
  };

/** `begin`, with a record. */
export function startMatch<Own extends Types>(
  game: Game<Own>,
  setup: Setup<unknown>,
  shuffle: Shuffle<Own["card"]>,
): Result<Match<Own>, "bad-setup"> {
  const shuffles: string[] = [];
  const state = begin(game, setup, noting(shuffle, shuffles));
  return state.ok ? accept({ ...state.value, record: { ...state.value.setup, moves: [], shuffles } }) : state;
}

/** `advance`, with a record. It copies the list of moves, so a server keeps its own. */
export function play<Own extends Types>(
  game: Game<Own>,
  match: Match<Own>,
  text: string,
  shuffle: Shuffle<Own["card"]>,
): Result<Match<Own>, MoveRefusal<Own>> {
  const { record } = match;
  const shuffles = [...record.shuffles];
  const state = advance(game, match, text, noting(shuffle, shuffles));
  if (!state.ok) return state;
  return accept({ ...state.value, record: { ...record, moves: record.moves.concat(moveTo(state.value)), shuffles } });
}

/** The move that led to a state, as the notation writes it. */
export const moveTo = <Own extends Types>({ last }: MatchState<Own>): Own["move"] => last?.move ?? "next";

const sameCards = (a: readonly string[], b: readonly string[]): boolean => a.toSorted().join() === b.toSorted().join();

/** Plays a record from outside again, and shows `visit` the state after the deal and after each move. */
function walk<Own extends Types>(
  game: Game<Own>,
  record: MatchRecord<Own>,
  visit: (state: MatchState<Own>) => void,
): Result<Match<Own>, ReplayRefusal<Own>> {
  if (!Array.isArray(record?.moves) || !Array.isArray(record.shuffles))
    return refuse("bad-setup", "A record needs a list of moves and a list of shuffles.");
  let used = 0;
  let sound = true;
  const shuffle: Shuffle<Own["card"]> = (cards) => {
    const text: unknown = record.shuffles[used++];
    const order = typeof text === "string" ? text.split(" ") : [];
    sound = sameCards(order, cards);
    return sound ? (order as Own["card"][]) : cards;
  };

  const moves: Own["move"][] = [];
  const first = begin(game, record, shuffle);
  if (!first.ok) return first;
  let state = first.value;
  visit(state);
  while (sound && moves.length < record.moves.length) {
    const next = advance(game, state, record.moves[moves.length], shuffle);
    if (!next.ok) return refuse(next.code, `Move ${moves.length + 1}: ${next.message}`);
    state = next.value;
    moves.push(moveTo(state));
    visit(state);
  }
  return sound
    ? accept({ ...state, record: { ...state.setup, moves, shuffles: record.shuffles.slice(0, used) } })
    : refuse("bad-shuffle", `Shuffle ${used} is missing, or is not of the cards that were shuffled.`);
}

/** The match that a record describes. To stop early, pass a record with fewer moves. */
export const replay = <Own extends Types>(
  game: Game<Own>,
  record: MatchRecord<Own>,
): Result<Match<Own>, ReplayRefusal<Own>> => walk(game, record, () => {});

/** Every state of a sound record: the one at index `i` is before `moves[i]`. */
export function statesOf<Own extends Types>(game: Game<Own>, record: MatchRecord<Own>): MatchState<Own>[] {
  const states: MatchState<Own>[] = [];
  unwrap(walk(game, record, (state) => states.push(state)));
  return states;
}

/**
 * The record of a finished match, with the cards that nobody drew put in order. It replays the same, and tells no
 * secret: every other card was discarded or turned up by the end of its hole.
 */
export function disclose<Own extends Types>(game: Game<Own>, record: MatchRecord<Own>): MatchRecord<Own> {
  const { rules, players } = record;
  const pack = game.pack(rules, players);
  const dealt = pack.length - game.deal(rules, players, 0, pack).deck.length;
  const shuffles = record.shuffles.map((shuffle) => shuffle.split(" "));
  const seen = shuffles.map((order) => (order.length === pack.length ? dealt : 0));
  let current = 0;
  for (const move of record.moves) {
    if (move === "next") current = shuffles.findIndex((order, i) => i > current && order.length === pack.length);
    if (move !== "deck") continue;
    if (seen[current] === shuffles[current].length) current++;
    seen[current]++;
  }
  return {
    ...record,
    shuffles: shuffles.map((order, i) => [...order.slice(0, seen[i]), ...order.slice(seen[i]).sort()].join(" ")),
  };
}

/** A choice that a seat made, for a review. */
export interface PastChoice<Own extends Types = Types> {
  /** How many moves came before it. */
  readonly index: number;
  readonly view: Own["view"];
  readonly move: Own["move"];
}

/** A seat's own choices in a sound record. Openings are left out, since they are blind, and so are a stand-in's moves. */
export function choicesOf<Own extends Types>(game: Game<Own>, record: MatchRecord<Own>, seat: Seat): PastChoice<Own>[] {
  const states = statesOf(game, record);
  const standIns = new Set(record.standIns);
  return states.slice(0, -1).flatMap((state, index) => {
    if (turnOf(state) !== seat || state.hole.phase === "reveal" || standIns.has(index)) return [];
    return [{ index, view: viewOf(game, state, seat), move: moveTo(states[index + 1]) }];
  });
}
