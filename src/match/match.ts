import type { Shuffle } from "../cards/random.js";
import { accept, type Result, refuse } from "../cards/result.js";
import type { Game, Types } from "./game.js";
import type { Hole } from "./hole.js";
import type { Seat } from "./seats.js";

export interface Setup<Rules = Types["rules"]> {
  readonly rules: Rules;
  readonly players: number;
  readonly holes: number;
  /** Who deals the first hole. Choose at random. */
  readonly dealer: Seat;
}

/** A seat whose score for a hole, counted from 1, has a penalty in it. */
export interface Penalty {
  readonly hole: number;
  readonly seat: Seat;
}

/** Where a match stands, with its secrets but not its past. Players and bots get a view of it, never this. */
export interface MatchState<Own extends Types = Types> {
  readonly setup: Setup<Own["rules"]>;
  readonly hole: Own["hole"];
  /** For each finished hole, each seat's score. */
  readonly scorecard: readonly (readonly number[])[];
  /** Left out until there is one. */
  readonly penalties?: readonly Penalty[];
  /** The latest move of this hole. */
  readonly last: { readonly seat: Seat; readonly move: Own["move"] } | null;
}

export type Phase = Hole["phase"] | "finished";
export type MoveRefusal<Own extends Types = Types> = Own["refusal"] | "unknown-move" | "match-over";

const within = (number: number, low: number, high: number): boolean =>
  Number.isInteger(number) && number >= low && number <= high;

export function parseSetup<Own extends Types>(
  game: Game<Own>,
  setup: Setup<unknown>,
): Result<Setup<Own["rules"]>, "bad-setup"> {
  if (typeof setup !== "object" || !setup)
    return refuse("bad-setup", "A match needs rules, players, holes and a dealer.");
  const { players, holes, dealer } = setup;
  const { min, max } = game.players;
  const rules = game.parseRules(setup.rules);
  if (!rules.ok) return refuse("bad-setup", rules.message);
  if (!within(players, min, max)) return refuse("bad-setup", `${game.title} is for ${min} to ${max} players.`);
  if (!within(holes, 1, game.holes.max)) return refuse("bad-setup", `A match has 1 to ${game.holes.max} holes.`);
  if (!within(dealer, 0, players - 1)) return refuse("bad-setup", `The dealer is a seat from 0 to ${players - 1}.`);
  return accept({ rules: rules.value, players, holes, dealer });
}

const dealHole = <Own extends Types>(
  game: Game<Own>,
  { rules, players }: Setup<Own["rules"]>,
  dealer: Seat,
  shuffle: Shuffle<Own["card"]>,
): Own["hole"] => game.deal(rules, players, dealer, shuffle(game.pack(rules, players)));

/** Deals the first hole. */
export function begin<Own extends Types>(
  game: Game<Own>,
  asked: Setup<unknown>,
  shuffle: Shuffle<Own["card"]>,
): Result<MatchState<Own>, "bad-setup"> {
  const parsed = parseSetup(game, asked);
  if (!parsed.ok) return parsed;
  const setup = parsed.value;
  return accept({ setup, hole: dealHole(game, setup, setup.dealer, shuffle), scorecard: [], last: null });
}

/** Makes a move for the seat whose turn it is. `shuffle` is called at most once, for a deal or a new deck. */
export function advance<Own extends Types>(
  game: Game<Own>,
  state: MatchState<Own>,
  text: string,
  shuffle: Shuffle<Own["card"]>,
): Result<MatchState<Own>, MoveRefusal<Own>> {
  const parsed = game.parseMove(text);
  if (!parsed.ok) return parsed;
  if (phaseOf(state) === "finished") return refuse("match-over", "The match is over.");

  const move = parsed.value;
  const { setup, scorecard, penalties } = state;
  if (move === "next" && state.hole.phase === "scored") {
    const hole = dealHole(game, setup, (state.hole.dealer + 1) % setup.players, shuffle);
    return accept({ setup, hole, scorecard, penalties, last: null });
  }
  const played = game.play(state.hole, move, shuffle);
  if (!played.ok) return played;
  const hole = played.value;
  const penalised = hole.phase === "scored" ? game.penalised?.(hole) : undefined;
  return accept({
    setup,
    hole,
    scorecard: hole.phase === "scored" ? [...scorecard, game.scores(hole)] : scorecard,
    penalties:
      penalised === undefined ? penalties : [...(penalties ?? []), { hole: scorecard.length + 1, seat: penalised }],
    last: { seat: state.hole.turn, move },
  });
}

export const phaseOf = ({ setup, hole, scorecard }: MatchState): Phase =>
  scorecard.length === setup.holes ? "finished" : hole.phase;

/** The seat to move. Between holes and after the match there is none. */
export const turnOf = ({ hole }: MatchState): Seat | null => (hole.phase === "scored" ? null : hole.turn);

/** The moves of the seat to move. Between holes the only one is `next`, which is anyone's. */
export const legalMoves = <Own extends Types>(game: Game<Own>, state: MatchState<Own>): Own["move"][] =>
  phaseOf(state) === "scored" ? ["next"] : [...game.moves(state.hole)];

export const totalsOf = ({ scorecard, hole }: MatchState): number[] =>
  hole.cards.map((_, seat) => scorecard.reduce((total, scores) => total + scores[seat], 0));
