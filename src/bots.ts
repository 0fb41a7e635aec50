// The bots of each game in games.ts. Every function takes the view of the seat to move, and throws if it has no move.
import type { Random } from "./cards/random.js";
import type { Result } from "./cards/result.js";
import { STRATEGY as FAMILY } from "./family/bots/strategy.js";
import type { AnyGame, AnyMove, AnyView, GameName } from "./games.js";
import { STRATEGY as HANG_TEN } from "./hangten/bots/strategy.js";
import * as bots from "./match/bots.js";
import { checkView, parseView } from "./match/input.js";
import type { Level, Seat } from "./match/seats.js";

export { MIN_EFFORT } from "./match/bots.js";

export type Advice = bots.Advice<AnyMove> & bots.Explained<AnyMove>;
export type Verdict = bots.Verdict<AnyMove>;

type SeatView = AnyView & { readonly seat: Seat };

const STRATEGIES: Readonly<Record<GameName, bots.Strategy>> = { hangten: HANG_TEN, family: FAMILY };

const strategyFor = ({ game }: AnyView) => STRATEGIES[game] as bots.Strategy<SeatView>;

/** `effort`, from `MIN_EFFORT` to 1, is the share of its usual budget that the expert may spend. */
export const botMove = (level: Level, view: AnyView, random: Random, effort = 1): AnyMove =>
  bots.botMove(strategyFor(view), level, view as SeatView, random, effort);

/** The expert's move, and why. `names` are the players', by seat. */
export const coach = (view: AnyView, names?: readonly string[]): Advice =>
  bots.coach(strategyFor(view), view as SeatView, names);

/** What a legal move cost, beside the coach's. */
export const reviewMove = (view: AnyView, played: AnyMove, names?: readonly string[]): Verdict =>
  bots.reviewMove(strategyFor(view), view as SeatView, played, names);

/** Reads a view of the bot protocol. It has only the protocol's fields, which are all that a bot needs. */
export function readView(game: AnyGame, value: unknown): Result<AnyView, "bad-view"> {
  const strategy = STRATEGIES[game.name] as bots.Strategy<SeatView>;
  const view = parseView(game, strategy, value);
  return view.ok ? checkView(game, strategy, view.value) : view;
}
