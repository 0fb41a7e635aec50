import { type Card, DECK, formatCard, parseCard } from "../cards/card.js";
import { accept, RefusalError, type Result, refuse, unwrap } from "../cards/result.js";
import { type Sentence, sentence } from "../cards/sentence.js";
import { asText, quote } from "../cards/words.js";
import { at, columnPlace, type Pile, type Piles, pilesOfLines, reject } from "./board-lines.js";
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
      reject(
        sentence("That leaves {count} cards for a stock of at most {limit}. Name every card that is gone.", {
          count: stock.length,
          limit: MAX_STOCK,
        }),
      );
    }
    return { position: { ...seen, stock }, faceDown: true };
  });

export const restOfDeck = (cards: readonly (Card | null)[]): Card[] => DECK.filter((card) => !cards.includes(card));

interface Written extends Piles {
  readonly foundation: Pile;
  /** What it means, in this format, to leave out the stock. */
  readonly noStock?: Pile;
}

const STOCK = sentence("Stock");
const NO_STOCK: Pile = { place: STOCK, cards: [] };
const gonePile = (cards: unknown = []): Pile => ({ place: sentence("Cards that are gone"), cards });

function attempt<Value>(read: () => Value): Result<Value> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof RefusalError) return refuse(error.code, error.sentence ?? error.message);
    throw error;
  }
}

function pilesOfText(text: string, rules?: Rules): Written {
  if (typeof text !== "string") reject(`A board is text, not ${quote(asText(text))}.`);
  if (text.length > MAX_BOARD)
    reject(sentence("A board has at most {limit} characters.", { limit: MAX_BOARD }), "too-long");
  // Trimming also drops a byte-order mark.
  const board = text.trim();
  if (!board) reject(sentence("The board is empty."));
  if (/^(\{|\[(?!start))/i.test(board)) return pilesOfJson(parseJson(text), rules);
  const piles = pilesOfLines(text);
  // A stray line, such as a title, is better named by its words than counted as a column.
  piles.columns.forEach(readPile);
  const { foundation = reject(sentence('The board has no "Foundations:" line.')) } = piles;
  // PySolFC writes no line for an empty stock.
  return { ...piles, foundation, noStock: NO_STOCK };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // Engines word this differently, and some quote the text: keep only the place.
    const index = /position (\d+)/.exec(String(error))?.[1];
    const line = index && text.slice(0, text.search(/\S/) + Number(index)).split("\n").length;
    return reject(
      line
        ? sentence("The board is not valid JSON at line {line}.", { line })
        : sentence("The board is not valid JSON."),
    );
  }
}

const missing = (name: string): never => reject(sentence('"{name}" is missing.', { name }));

function pilesOfJson(value: unknown, rules?: Rules): Written {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    reject(sentence('A position is a JSON object with "foundation", "stock" and "columns".'));
  }
  const fields = new Map(Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]));
  const field = (name: string): unknown => (fields.has(name) ? fields.get(name) : missing(name));
  const solvitaire = fields.has("tableau piles");
  const columns = field(solvitaire ? "tableau piles" : "columns");
  if (!Array.isArray(columns)) reject(sentence("The columns must be a list of lists of cards."));
  const top = field(solvitaire ? "hole" : "foundation");
  const stock = fields.get("stock");
  const preset = fields.get("rules") ?? undefined;
  return {
    rules: rules ?? (preset === undefined ? undefined : readRules(preset)),
    foundation: { place: sentence("Foundation"), cards: top === null || top === undefined ? [] : [top] },
    stock: stock && { place: STOCK, cards: solvitaire && Array.isArray(stock) ? stock.toReversed() : stock },
    columns: Array.from(columns, (cards, i) => ({ place: columnPlace(i), cards })),
  };
}

/** A preset's name, however it was given. Throws if it is none. */
export const readRules = (name: unknown): Rules => unwrap(parseRules(asText(name ?? DEFAULT_RULES)));

function positionOf(piles: Written, rules?: Rules, gone?: readonly string[]): Position {
  if (piles.columns.length !== COLUMNS) {
    reject(
      sentence("A board has 7 columns, not {count}. Write an empty one as - or, in JSON, as [].", {
        count: piles.columns.length,
      }),
    );
  }
  const places = new Map<Card, Sentence>();
  const read = (pile: Pile, limit: number): Card[] => {
    const cards = readPile(pile);
    if (cards.length > limit) {
      reject(
        at(pile.place, sentence("There are {count} cards here. The limit is {limit}.", { count: cards.length, limit })),
      );
    }
    for (const card of cards) {
      const first = places.get(card);
      if (first) {
        const twice = sentence("{card} is on the board already ({first}).", { card: formatCard(card), first });
        reject(at(pile.place, twice), "duplicate-card");
      }
      places.set(card, pile.place);
    }
    return cards;
  };
  read(gonePile(gone), DECK.length);
  return {
    rules: readRules(rules ?? piles.rules),
    foundation: read(piles.foundation, 1)[0] ?? null,
    stock: read(piles.stock || piles.noStock || missing("stock"), MAX_STOCK),
    columns: piles.columns.map((column) => read(column, COLUMN_HEIGHT)),
  };
}

function readPile({ place, cards }: Pile): Card[] {
  if (!Array.isArray(cards))
    reject(at(place, sentence("{text} is not a list of cards.", { text: quote(asText(cards)) })));
  return Array.from(cards, (text) => {
    const card = parseCard(asText(text));
    return card.ok ? card.value : reject(at(place, card.sentence ?? card.message), card.code);
  });
}
