import { type Card, RANKS, rankOf } from "../cards/card.js";
import { anyOfRank, theRank } from "../cards/names.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { choiceOf, type Sentence, sentence } from "../cards/sentence.js";
import { quote } from "../cards/words.js";
import { EMPTY, fits, PRESETS, type Rules } from "./presets.js";

export const COLUMNS = 7;
export const COLUMN_HEIGHT = 5;
export const MAX_STOCK = 17;
export const PAR = 5;

export interface Position {
  readonly rules: Rules;
  /** The foundation's top card. */
  readonly foundation: Card | null;
  /** The first card is drawn first. */
  readonly stock: readonly Card[];
  /** Seven columns. The last card of each is exposed. */
  readonly columns: readonly (readonly Card[])[];
}

/** The move that plays from each column. */
export const PLAYS = ["1", "2", "3", "4", "5", "6", "7"] as const;
export const DRAW = "d";

export type Move = (typeof PLAYS)[number] | typeof DRAW;
export type MoveRefusal = "unknown-move" | "game-over" | "empty-stock" | "empty-column" | "no-fit";
export type Outcome = "playing" | "won" | "lost";

export const topRank = ({ foundation }: Pick<Position, "foundation">): number =>
  foundation ? rankOf(foundation) : EMPTY;

export const cardsLeft = ({ columns }: Pick<Position, "columns">): number =>
  columns.reduce((sum, column) => sum + column.length, 0);

/** The ranks that may be played on a top card of rank `top`. */
export const ranksThatFit = (rules: Rules, top: number): number[] =>
  RANKS.map((_, i) => i + 1).filter((rank) => fits(rules, top, rank));

/** The legal moves that play a card. They do not depend on the stock. */
export function legalPlays(position: Omit<Position, "stock">): Move[] {
  return PLAYS.filter((_, column) => {
    const card = position.columns[column].at(-1);
    return card !== undefined && fits(position.rules, topRank(position), rankOf(card));
  });
}

/** Every legal move: the plays from left to right, then the draw. None once the game is over. */
export function legalMoves(position: Position): Move[] {
  const plays = legalPlays(position);
  return position.stock.length > 0 && cardsLeft(position) > 0 ? [...plays, DRAW] : plays;
}

export function outcome(position: Position): Outcome {
  if (cardsLeft(position) === 0) return "won";
  return legalMoves(position).length > 0 ? "playing" : "lost";
}

/** A point for each card in the columns; after a win, minus one for each card in the stock. */
export const score = (position: Position): number => cardsLeft(position) || 0 - position.stock.length;

export function play(position: Position, move: string): Result<Position, MoveRefusal> {
  const index = (PLAYS as readonly string[]).indexOf(move);
  if (index < 0 && move !== DRAW) {
    return refuse(
      "unknown-move",
      sentence("{text} is not a move. 1 to 7 play from a column, and d draws.", { text: quote(move) }),
    );
  }
  if (outcome(position) !== "playing") return refuse("game-over", sentence("This hole is over."));

  if (move === DRAW) {
    const [foundation, ...stock] = position.stock;
    return foundation
      ? accept({ ...position, foundation, stock })
      : refuse("empty-stock", sentence("The stock is empty."));
  }
  const column = position.columns[index];
  const card = column.at(-1);
  if (!card) return refuse("empty-column", sentence("Column {column} is empty.", { column: move }));
  if (!fits(position.rules, topRank(position), rankOf(card))) return refuse("no-fit", whyNot(position, card));
  return accept({ ...position, foundation: card, columns: position.columns.with(index, column.slice(0, -1)) });
}

function whyNot(position: Position, card: Card): Sentence {
  const top = topRank(position);
  const wanted = ranksThatFit(position.rules, top).map(anyOfRank);
  return wanted.length > 0
    ? sentence("You cannot play {card} on {top}. You need {wanted}.", {
        card: theRank(card),
        top: anyOfRank(top),
        wanted: choiceOf(wanted),
      })
    : sentence("In {preset}, you cannot play any card on a king.", { preset: sentence(PRESETS[position.rules].name) });
}

/** Plays a line such as "2d71", and gives every position on the way: `start` first, the end last. */
export function replay(start: Position, line: string): Result<Position[], MoveRefusal> {
  const positions = [start];
  for (const move of line) {
    const next = play(positions[positions.length - 1], move);
    if (!next.ok)
      return refuse(
        next.code,
        sentence("Move {number}: {why}", { number: positions.length, why: next.sentence ?? next.message }),
      );
    positions.push(next.value);
  }
  return accept(positions);
}
