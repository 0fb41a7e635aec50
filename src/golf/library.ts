import { DECK, RANKS, SUITS } from "../cards/card.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import { sum } from "../cards/statistics.js";
import { asText } from "../cards/words.js";
import { type BoardOptions, parsePosition, parseRealBoard, readRules } from "./board.js";
import * as caddie from "./caddie/index.js";
import * as deals from "./deal.js";
import { RULES, type Rules } from "./presets.js";
import { type Goal, parseGoal } from "./review.js";
import type { Position } from "./rules.js";
import * as rules from "./rules.js";
import * as solver from "./solver/index.js";

// The library's edge. Inside, functions trust their types. Here a position is read as `parsePosition` would read it,
// so that a caller with no type checker gets the right answer or the cause.

const CARDS: ReadonlySet<unknown> = new Set(DECK);

function isPile(pile: unknown, limit: number): boolean {
  if (!Array.isArray(pile) || pile.length > limit) return false;
  for (const card of pile) if (!CARDS.has(card)) return false;
  return true;
}

/** Far quicker than reading a position, and it lets one through untouched. */
function isPosition(value: Position | undefined): boolean {
  if (!value || !RULES.includes(value.rules) || !Array.isArray(value.columns)) return false;
  const { foundation, stock, columns } = value;
  return (
    (foundation === null || CARDS.has(foundation)) &&
    isPile(stock, rules.MAX_STOCK) &&
    columns.length === rules.COLUMNS &&
    rules.PLAYS.every((_, column) => isPile(columns[column], rules.COLUMN_HEIGHT))
  );
}

const read = (position: Position): Result<Position> =>
  isPosition(position) ? accept(position) : parsePosition(position);

const reading =
  <Answer>(answer: (position: Position) => Answer) =>
  (position: Position): Answer =>
    answer(unwrap(read(position)));

export const legalMoves = reading(rules.legalMoves);
export const outcome = reading(rules.outcome);
export const score = reading(rules.score);
export const solve = reading(solver.solve);
export const isWinnable = reading(solver.isWinnable);
export const sightOf = reading(caddie.sightOf);

export const deal = (number: bigint | number, preset?: Rules): Position => deals.deal(number, readRules(preset));

export function play(position: Position, move: string): Result<Position> {
  const start = read(position);
  return start.ok ? rules.play(start.value, asText(move)) : start;
}

export function replay(position: Position, line: string): Result<Position[]> {
  const start = read(position);
  const moves = Array.isArray(line) ? line.map(asText).join("") : line;
  if (typeof moves !== "string") return refuse("unknown-move", 'A line of play is text, such as "2d71".');
  return start.ok ? rules.replay(start.value, moves) : start;
}

function readSight(sight: caddie.Sight | undefined): Result<caddie.Sight> {
  const unseen = Array.isArray(sight?.unseen) ? Array.from<number>(sight.unseen) : [];
  const isCount = (copies: number): boolean => Number.isInteger(copies) && copies >= 0 && copies <= SUITS.length;
  if (unseen.length !== RANKS.length || !unseen.every(isCount) || sum(unseen) > rules.MAX_STOCK) {
    return refuse("bad-board", 'A sight has "unseen", a count of each rank in the stock. Make one with sightOf.');
  }
  const position = read({ ...(sight as caddie.Sight), stock: [] });
  return position.ok ? accept({ ...caddie.sightOf(position.value), unseen }) : position;
}

/** Reads a board, as text or parsed JSON, whose stock may be left out. */
export function parseSight(board: unknown, options?: BoardOptions): Result<caddie.Sight> {
  const real = parseRealBoard(board, options ?? {});
  return real.ok ? accept(caddie.sightOf(real.value.position)) : real;
}

export function hint(sight: caddie.Sight, goal: "score"): caddie.ScoreHint;
export function hint(sight: caddie.Sight, goal?: "win"): caddie.Hint;
export function hint(sight: caddie.Sight, goal?: Goal): caddie.Hint | caddie.ScoreHint;
export function hint(sight: caddie.Sight): caddie.Hint;
export function hint(sight: caddie.Sight, goal?: Goal): caddie.Hint | caddie.ScoreHint {
  // In `sights.map(hint)` the second argument is an index.
  const name = typeof goal === "number" ? "win" : asText(goal ?? "win");
  return caddie.hint(unwrap(readSight(sight)), unwrap(parseGoal(name)));
}
