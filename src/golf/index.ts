// The library's `golf`. What is exported here is kept for good: docs/library.md describes each.

export { parseBoard, parsePosition } from "./board.js";
export { type Hint, hint, type Sight, sightOf } from "./caddie/index.js";
export { deal, parseDealNumber } from "./deal.js";
export { PRESETS, type Preset, type Rules } from "./presets.js";
export { legalMoves, type Move, type Outcome, outcome, type Position, play, replay, score } from "./rules.js";
export { isWinnable, type Solution, solve } from "./solver/index.js";
