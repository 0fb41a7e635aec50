// The library's `golf`. What is exported here is kept for good: docs/library.md describes each.

export { parseBoard, parsePosition } from "./board.js";
export type { Hint, ScoreHint, Sight } from "./caddie/index.js";
export { parseDealNumber } from "./deal.js";
export {
  deal,
  hint,
  isWinnable,
  legalMoves,
  outcome,
  parseSight,
  play,
  replay,
  score,
  sightOf,
  solve,
} from "./library.js";
export { PRESETS, type Preset, type Rules } from "./presets.js";
export type { Goal } from "./review.js";
export type { Move, Outcome, Position } from "./rules.js";
export type { Solution } from "./solver/index.js";
