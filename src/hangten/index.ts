// The library's `hangten`. What is exported here is kept for good: docs/library.md describes each.
export { type Advice, BOTS, type Bot, coach } from "./bots/index.js";
export { LEVELS, type Level } from "./bots/levels.js";
export type { Layout } from "./layout.js";
export { legalMoves, type Match, type MatchRecord, play, type Setup, startMatch, winners } from "./match.js";
export type { Move, Seat } from "./move.js";
export { PRESETS, type Preset, type Rules } from "./presets.js";
export { replay } from "./replay.js";
export { type Group, type Scoring, score } from "./score.js";
export { type BotView, type View, viewOf } from "./view.js";
