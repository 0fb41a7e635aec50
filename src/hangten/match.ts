// The shared match, as Hang Ten's own functions.
import type { Shuffle } from "../cards/random.js";
import * as states from "../match/match.js";
import * as records from "../match/record.js";
import type { Seat } from "../match/seats.js";
import * as views from "../match/view.js";
import { HANG_TEN, type HangTen } from "./game.js";
import type { Rules } from "./presets.js";
import type { View } from "./view.js";

export { phaseOf, totalsOf, turnOf } from "../match/match.js";
export { winners } from "../match/seats.js";

export const { min: MIN_PLAYERS, max: MAX_PLAYERS } = HANG_TEN.players;
export const MAX_HOLES = HANG_TEN.holes.max;

export type Setup = states.Setup<Rules>;
export type Match = records.Match<HangTen>;
export type MatchRecord = records.MatchRecord<HangTen>;
export type MoveRefusal = states.MoveRefusal<HangTen>;

export const startMatch = (setup: Setup, shuffle: Shuffle) => records.startMatch(HANG_TEN, setup, shuffle);
export const legalMoves = (match: Match) => states.legalMoves(HANG_TEN, match);
export const play = (match: Match, move: string, shuffle: Shuffle) => records.play(HANG_TEN, match, move, shuffle);
export const replay = (record: MatchRecord) => records.replay(HANG_TEN, record);
export const disclose = (record: MatchRecord) => records.disclose(HANG_TEN, record);
export const viewOf = <Viewer extends Seat | null>(match: Match, seat: Viewer): View<Viewer> =>
  views.viewOf(HANG_TEN, match, seat);
