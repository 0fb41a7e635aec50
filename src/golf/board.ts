import { type Card, cardName, DECK, parseCard } from "../cards/card.js";
import { accept, RefusalError, type Result, refuse, unwrap } from "../cards/result.js";
import { asText, quote } from "../cards/words.js";
import { type Pile, type Piles, pilesOfLines, reject } from "./board-lines.js";
import { DEFAULT_RULES, parseRules, type Rules } from "./presets.js";
import { COLUMN_HEIGHT, COLUMNS, cardsLeft, MAX_STOCK, type Position } from "./rules.js";

/** In characters: far more than any real board has. */
export const MAX_BOARD = 65_536;

/** A board of real cards, whose stock may lie face down. */
export interface RealBoard {
  readonly position: Position;
  /** The board left out its stock. The position has the rest of the deck there, in no true order. */
  readonly faceDown: boolean;
}

export interface BoardOptions {
  /** Overrides the board's own preset. */
  readonly rules?: Rules;
  /** The cards under the foundation's top card. */
  readonly gone?: readonly string[];
}

/** Reads a position from our JSON or Solvitaire's, once parsed. `rules` overrides the position's own preset. */
export const parsePosition = (value: unknown, rules?: Rules): Result<Position> =>
  attempt(() => positionOf(pilesOfJson(value, rules), rules));

/** Reads the text of a board: JSON, our own picture of it, or the lines that black-hole-solver and PySolFC write. */
export const parseBoard = (text: string, rules?: Rules): Result<Position> =>
  attempt(() => positionOf(pilesOfText(text, rules), rules));

/**
 * Reads a board's text, or its parsed JSON. It may leave out its stock if all the other cards are known: the columns
 * are full, or `gone` is given. `defaultRules` is the preset of a board that names none.
 */
export const parseRealBoard = (
  board: unknown,
  { rules, gone }: BoardOptions = {},
  defaultRules?: Rules,
): Result<RealBoard> =>
  attempt(() => {
    const written = typeof board === "string" ? pilesOfText(board, rules) : pilesOfJson(board, rules);
    const piles = { ...written, rules: written.rules ?? defaultRules };
    const seen = positionOf({ ...piles, noStock: NO_STOCK }, rules, gone);
    if (piles.stock || (!gone && cardsLeft(seen) < COLUMNS * COLUMN_HEIGHT)) {
      return { position: positionOf(piles, rules), faceDown: false };
    }
    const stock = restOfDeck([seen.foundation, ...seen.columns.flat(), ...readPile(gonePile(gone))]);
    if (stock.length > MAX_STOCK) {
      reject(`That leaves ${stock.length} cards for a stock of at most ${MAX_STOCK}. Name every card that is gone.`);
    }
    return { position: { ...seen, stock }, faceDown: true };
  });

export const restOfDeck = (cards: readonly (Card | null)[]): Card[] => DECK.filter((card) => !cards.includes(card));

interface Written extends Piles {
  readonly foundation: Pile;
  /** What it means, in this format, to leave out the stock. */
  readonly noStock?: Pile;
}

const NO_STOCK: Pile = { place: "The stock", cards: [] };
const gonePile = (cards: unknown = []): Pile => ({ place: "The list of cards that are gone", cards });

function attempt<Value>(read: () => Value): Result<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof RefusalError) return refuse(error.code, error.message);
    throw error;
  }
}

function pilesOfText(text: string, rules?: Rules): Written {
  if (typeof text !== "string") reject(`A board is text, not ${quote(asText(text))}.`);
  if (text.length > MAX_BOARD) reject(`A board has at most ${MAX_BOARD} characters.`, "too-long");
  // Trimming also drops a byte-order mark.
  const board = text.trim();
  if (!board) reject("The board is empty.");
  if (/^(\{|\[(?!start))/i.test(board)) return pilesOfJson(parseJson(text), rules);
  const piles = pilesOfLines(text);
  // A stray line, such as a title, is better named by its words than counted as a column.
  piles.columns.forEach(readPile);
  const { foundation = reject('The board has no "Foundations:" line.') } = piles;
  // PySolFC writes no line for an empty stock.
  return { ...piles, foundation, noStock: NO_STOCK };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // Engines word this differently, and some quote the text: keep only the place.
    const at = /position (\d+)/.exec(String(error))?.[1];
    const line = at && text.slice(0, text.search(/\S/) + Number(at)).split("\n").length;
    return reject(`The board is not valid JSON${line ? ` at line ${line}` : ""}.`);
  }
}

function pilesOfJson(value: unknown, rules?: Rules): Written {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    reject('A position is a JSON object with "foundation", "stock" and "columns".');
  }
  const fields = new Map(Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]));
  const field = (name: string): unknown => (fields.has(name) ? fields.get(name) : reject(`"${name}" is missing.`));
  const solvitaire = fields.has("tableau piles");
  const columns = field(solvitaire ? "tableau piles" : "columns");
  if (!Array.isArray(columns)) reject("The columns must be a list of lists of cards.");
  const top = field(solvitaire ? "hole" : "foundation");
  const stock = fields.get("stock");
  const preset = fields.get("rules") ?? undefined;
  return {
    rules: rules ?? (preset === undefined ? undefined : readRules(preset)),
    foundation: { place: "The foundation", cards: top === null || top === undefined ? [] : [top] },
    stock: stock && { place: "The stock", cards: solvitaire && Array.isArray(stock) ? stock.toReversed() : stock },
    columns: Array.from(columns, (cards, i) => ({ place: `Column ${i + 1}`, cards })),
  };
}

/** A preset's name, however it was given. Throws if it is none. */
export const readRules = (name: unknown): Rules => unwrap(parseRules(asText(name ?? DEFAULT_RULES)));

function positionOf(piles: Written, rules?: Rules, gone?: readonly string[]): Position {
  if (piles.columns.length !== COLUMNS) {
    reject(`A board has ${COLUMNS} columns, not ${piles.columns.length}. Write an empty one as - or, in JSON, as [].`);
  }
  const places = new Map<Card, string>();
  const read = (pile: Pile, what: string, limit: number): Card[] => {
    const cards = readPile(pile);
    if (cards.length > limit) reject(`${pile.place} has ${cards.length} cards, and ${what} has at most ${limit}.`);
    for (const card of cards) {
      const [first, here] = [places.get(card), pile.place.toLowerCase()];
      const where = first === here ? `in ${here}` : `in ${first} and ${here}`;
      if (first) reject(`The ${cardName(card)} (${card}) appears twice, ${where}.`, "duplicate-card");
      places.set(card, here);
    }
    return cards;
  };
  read(gonePile(gone), "a deck", DECK.length);
  return {
    rules: readRules(rules ?? piles.rules),
    foundation: read(piles.foundation, "a board's foundation", 1)[0] ?? null,
    stock: read(piles.stock || piles.noStock || reject('"stock" is missing.'), "a stock", MAX_STOCK),
    columns: piles.columns.map((column) => read(column, "a column", COLUMN_HEIGHT)),
  };
}

function readPile({ place, cards }: Pile): Card[] {
  if (!Array.isArray(cards)) reject(`${place} must be a list of cards, not ${quote(asText(cards))}.`);
  return Array.from(cards, (text) => {
    const card = parseCard(asText(text));
    return card.ok ? card.value : reject(`${place}: ${card.message}`, card.code);
  });
}
