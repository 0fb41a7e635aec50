// The one list of the games for several players. Their bots are in bots.ts, so that a page can load rules alone.
import { parseChoice } from "./cards/choice.js";
import type { Result } from "./cards/result.js";
import { sentence } from "./cards/sentence.js";
import { FAMILY, type Family } from "./family/game.js";
import { HANG_TEN, type HangTen } from "./hangten/game.js";
import type { Game } from "./match/game.js";
import type { MatchState, MoveRefusal } from "./match/match.js";
import type { Match, MatchRecord } from "./match/record.js";

/** The types of whichever game is being played. */
export type AnyTypes = HangTen | Family;

export type GameName = AnyTypes["name"];
export type AnyGame = Game<AnyTypes>;
export type AnyRules = AnyTypes["rules"];
export type AnyMove = AnyTypes["move"];
/** Its `game` tells which. */
export type AnyView = AnyTypes["view"];
export type AnyState = MatchState<AnyTypes>;
export type AnyMatch = Match<AnyTypes>;
export type AnyRecord = MatchRecord<AnyTypes>;
export type AnyMoveRefusal = MoveRefusal<AnyTypes>;

export const GAMES: Readonly<Record<GameName, AnyGame>> = { hangten: HANG_TEN, family: FAMILY };

export const GAME_NAMES = Object.keys(GAMES) as [GameName, ...GameName[]];

/** The game of a request, a client or a stored thing that names none. */
export const DEFAULT_GAME: GameName = "hangten";

export const parseGame = (text: unknown): Result<GameName, "unknown-name"> =>
  parseChoice(text, GAME_NAMES, sentence("{text} is not a game."));
