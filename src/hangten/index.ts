// The library's `hangten`. What is exported here is kept for good: docs/library.md describes each.
import type { Random } from "../cards/random.js";
import type * as bots from "../match/bots.js";
import { libraryOf } from "../match/library.js";
import type * as matches from "../match/match.js";
import type * as records from "../match/record.js";
import { STRATEGY } from "./bots/strategy.js";
import { HANG_TEN, type HangTen } from "./game.js";
import type { Move } from "./move.js";
import type { Rules } from "./presets.js";
import type { Group } from "./score.js";
import type { BotView } from "./view.js";

export { LEVELS, type Level, type Seat, winners } from "../match/seats.js";
export type { Layout } from "./layout.js";
export { PRESETS, type Preset } from "./presets.js";
export type { Scoring } from "./score.js";
export type { View } from "./view.js";
export type { BotView, Group, Move, Rules };

export type Setup = matches.Setup<Rules>;
export type Match = records.Match<HangTen>;
export type MatchRecord = records.MatchRecord<HangTen>;
export type Advice = bots.Advice<Move>;
export type Bot = (view: BotView, random: Random) => Move;

// Programs may have come to rely on its bots answering a view that was made up by hand.
const library = libraryOf<HangTen, BotView, Rules, Group["kind"]>(HANG_TEN, STRATEGY, { strict: false });

export const { startMatch, legalMoves, play, replay, viewOf, score, BOTS, coach } = library;
