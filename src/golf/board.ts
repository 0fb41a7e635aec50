import { type Card, cardName, parseCard } from "../cards/card.js";
import { accept, RefusalError, type Result, refuse, unwrap } from "../cards/result.js";
import { asText, quote } from "../cards/words.js";
import { DEFAULT_RULES, parseRules, type Rules } from "./presets.js";
import { COLUMN_HEIGHT, COLUMNS, MAX_STOCK, type Position } from "./rules.js";

/** In characters: far more than any real board has. */
export const MAX_BOARD = 65_536;

/** Cards as they were written, and how a refusal speaks of the place: "Column 3", "Line 5". */
interface Pile {
  readonly place: string;
  readonly cards: unknown;
}

interface Piles {
  readonly foundation: Pile;
  readonly stock: Pile;
  readonly columns: readonly Pile[];
}

/** Reads a position from our JSON or Solvitaire's, once parsed. `rules` overrides the position's own preset. */
export const parsePosition = (value: unknown, rules?: Rules): Result<Position> => attempt(() => fromJson(value, rules));

/** Reads the text of a board: our JSON, Solvitaire's JSON, or the lines that black-hole-solver and PySolFC write. */
export function parseBoard(text: string, rules?: Rules): Result<Position> {
  if (text.length > MAX_BOARD) return refuse("too-long", `A board has at most ${MAX_BOARD} characters.`);
  // Trimming also drops a byte-order mark.
  const board = text.trim();
  if (!board) return refuse("bad-board", "The board is empty.");
  return attempt(() => (/^[{[]/.test(board) ? fromJson(parseJson(text), rules) : fromLines(text, rules)));
}

function attempt(read: () => Position): Result<Position> {
  try {
    return accept(read());
  } catch (error) {
    if (error instanceof RefusalError) return refuse(error.code, error.message);
    throw error;
  }
}

function reject(message: string, code = "bad-board"): never {
  throw new RefusalError(refuse(code, message));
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

function fromJson(value: unknown, rules?: Rules): Position {
  if (typeof value !== "object" || !value || Array.isArray(value)) {
    reject('A position is a JSON object with "foundation", "stock" and "columns".');
  }
  const fields = new Map(Object.entries(value).map(([name, field]) => [name.trim().toLowerCase(), field]));
  const field = (name: string): unknown => (fields.has(name) ? fields.get(name) : reject(`"${name}" is missing.`));
  const solvitaire = fields.has("tableau piles");
  const columns = field(solvitaire ? "tableau piles" : "columns");
  if (!Array.isArray(columns)) reject("The columns must be a list of lists of cards.");
  const top = field(solvitaire ? "hole" : "foundation");
  const stock = field("stock");
  return fromPiles(rules ?? unwrap(parseRules(asText(fields.get("rules") ?? DEFAULT_RULES))), {
    foundation: { place: "The foundation", cards: top === null || top === undefined ? [] : [top] },
    stock: { place: "The stock", cards: solvitaire && Array.isArray(stock) ? stock.toReversed() : stock },
    columns: columns.map((cards, i) => ({ place: `Column ${i + 1}`, cards })),
  });
}

/** A rank and a suit that a space has parted, or else any word. */
const WORD = /(?:10|[a2-9tjqk])\s+[cdhs♣♦♥♠♧♢♡♤][\uFE0E\uFE0F]?(?![^\s,;])|[^\s,;]+/gi;
const LABEL = /^(?:(talon|stock|foundations?)\b\s*:?|:)/i;

function fromLines(text: string, rules = DEFAULT_RULES): Position {
  const labelled = new Map<string, Pile>();
  const columns: Pile[] = [];
  for (const [i, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim();
    if (!line || line.startsWith("#")) continue;
    const [label = "", name] = LABEL.exec(line) ?? [];
    const rest = line.slice(label.length).trim();
    const pile = { place: `Line ${i + 1}`, cards: rest === "-" ? [] : (rest.match(WORD) ?? []) };
    const key = name && (/^f/i.test(name) ? "Foundations" : "Talon");
    if (labelled.has(key)) reject(`${pile.place} is a second "${key}:" line.`);
    if (key) labelled.set(key, pile);
    else columns.push(pile);
  }
  // A stray line, such as a title, is better named by its words than counted as a column.
  columns.forEach(readPile);
  const line = (key: string): Pile => labelled.get(key) ?? reject(`The board has no "${key}:" line.`);
  return fromPiles(rules, { stock: line("Talon"), foundation: line("Foundations"), columns });
}

function fromPiles(rules: Rules, piles: Piles): Position {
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
  return {
    rules,
    foundation: read(piles.foundation, "a board's foundation", 1)[0] ?? null,
    stock: read(piles.stock, "a stock", MAX_STOCK),
    columns: piles.columns.map((column) => read(column, "a column", COLUMN_HEIGHT)),
  };
}

function readPile({ place, cards }: Pile): Card[] {
  if (!Array.isArray(cards)) reject(`${place} must be a list of cards, not ${quote(asText(cards))}.`);
  return cards.map((text) => {
    const card = parseCard(asText(text));
    return card.ok ? card.value : reject(`${place}: ${card.message}`, card.code);
  });
}
