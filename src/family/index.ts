// The library's `family`. What is exported here is kept for good: docs/library.md describes each.
import type { Random } from "../cards/random.js";
import type * as bots from "../match/bots.js";
import { libraryOf } from "../match/library.js";
import type * as matches from "../match/match.js";
import type * as records from "../match/record.js";
import { STRATEGY } from "./bots/strategy.js";
import { FAMILY, type Family } from "./game.js";
import type { Move } from "./move.js";
import type { Rules, RulesChoice } from "./rules.js";
import type { Group } from "./score.js";
import type { BotView } from "./view.js";

export type { Layout } from "../match/hole.js";
export { LEVELS, type Level, type Seat, winners } from "../match/seats.js";
export { PRESETS, type Preset, parseRules } from "./rules.js";
export type { Scoring } from "./score.js";
export type { View } from "./view.js";
export type { BotView, Group, Move, Rules, RulesChoice };

export type Setup = matches.Setup<RulesChoice>;
export type Match = records.Match<Family>;
export type MatchRecord = records.MatchRecord<Family>;
export type Advice = bots.Advice<Move>;
export type Bot = (view: BotView, random: Random) => Move;

const library = libraryOf<Family, BotView, RulesChoice, Group["kind"]>(FAMILY, STRATEGY);

export const { startMatch, legalMoves, play, replay, viewOf, score, BOTS, coach } = library;
export type { AnyCard as Card } from "../cards/card.js";
