import { RefusalError, refuse } from "../cards/result.js";
import { type Sentence, sentence } from "../cards/sentence.js";
import { PRESETS, RULES, type Rules } from "./presets.js";
import { COLUMNS } from "./rules.js";

// Finds the piles in a board that is written as lines of text. What they hold is checked in board.ts.

/** Cards as they were written, and how a refusal speaks of the place: "Column 3", "Line 5". */
export interface Pile {
  readonly place: Sentence;
  readonly cards: unknown;
}

/** A board as it was written. It may leave out its preset, its foundation or its stock. */
export interface Piles {
  readonly rules?: Rules;
  readonly foundation?: Pile;
  readonly stock?: Pile;
  readonly columns: readonly Pile[];
}

interface Line {
  readonly place: Sentence;
  readonly text: string;
}

export function reject(why: Sentence | string, code = "bad-board"): never {
  throw new RefusalError(refuse(code, why));
}

export const at = (place: Sentence, why: Sentence | string): Sentence => sentence("{place}: {why}", { place, why });

export const columnPlace = (index: number): Sentence => sentence("Column {number}", { number: index + 1 });

/** A terminal's colours, and the selector that a phone puts after a suit. Neither takes up room on a line. */
const INVISIBLE = /\p{Cc}\[[\d;]*m|[\uFE0E\uFE0F\uFEFF]/gu;
/** A rank and a suit that a space has parted, or else any word. */
const WORD = /(?:10|[a2-9tjqk])\s+[cdhs♣♦♥♠♧♢♡♤](?![^\s,;])|[^\s,;]+/gi;
const LABEL = /^\s*(talon|stock|foundations?)\b\s*:?/i;
const COLUMN_NUMBERS = /^\s*1\s+2\s+3\s+4\s+5\s+6\s+7\s*$/;

const isBlank = ({ text }: Line): boolean => text.trim() === "";

export function pilesOfLines(text: string): Piles {
  const labelled: { foundation?: Pile; stock?: Pile } = {};
  let rules: Rules | undefined;
  let rows: Line[] = [];
  for (const line of boardLines(text)) {
    const [label, name] = LABEL.exec(line.text) ?? [];
    const title = presetIn(line);
    if (label) {
      const key = /^f/i.test(name) ? "foundation" : "stock";
      if (labelled[key]) {
        reject(at(line.place, sentence('This is a second "{name}:" line. Give one board at a time.', { name })));
      }
      labelled[key] = pileOf({ ...line, text: line.text.slice(label.length) });
    } else if (title) rules = title;
    else rows.push(line);
    // Blank lines above a heading are no columns.
    if ((label || title) && rows.every(isBlank)) rows = [];
  }
  const [first, ...rest] = rows.filter((line) => !isBlank(line));
  const drawn = first && COLUMN_NUMBERS.test(first.text);
  return { rules, ...labelled, columns: drawn ? columnsUnder(first, rest) : columnLines(rows).map(pileOf) };
}

/** All the lines but comments. Of black-hole-solver's output, which has a board for each move, the first board's. */
function boardLines(text: string): Line[] {
  const lines = text
    .replace(INVISIBLE, "")
    .replace(/(\r\n?|\n)$/, "")
    .split(/\r\n?|\n/)
    .map((text, i) => ({ place: sentence("Line {number}", { number: i + 1 }), text }));
  const find = (mark: string): number => lines.findIndex(({ text }) => text.trim().toUpperCase() === mark);
  const end = find("[END BOARD]");
  return lines.slice(find("[START BOARD]") + 1, end < 0 ? undefined : end).filter(({ text }) => !/^\s*#/.test(text));
}

/** The preset that one of our titles names, such as "Easy Golf, deal 2". */
function presetIn({ text }: Line): Rules | undefined {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const name = words.join(" ").replace(/ deal \d+$/, "");
  return RULES.find((rules) => PRESETS[rules].name.toLowerCase() === name);
}

/** The cards in a list that spaces or commas part, as they were written. */
export const cardWords = (text: string): string[] => (/^(-|empty)$/i.test(text) ? [] : (text.match(WORD) ?? []));

const pileOf = ({ place, text }: Line): Pile => ({ place, cards: cardWords(text.trim().replace(/^:\s*/, "")) });

/**
 * PySolFC writes an empty column as a blank line, and people put blank lines between columns. So blank lines count
 * only if columns are missing without them, and if there is just one way to count seven lines.
 */
function columnLines(rows: readonly Line[]): readonly Line[] {
  const written = rows.filter((line) => !isBlank(line));
  const first = rows.findIndex((line) => !isBlank(line));
  const end = rows.findLastIndex((line) => !isBlank(line)) + 1;
  if (written.length >= COLUMNS || rows.length < COLUMNS) return written;
  if (end - first === COLUMNS) return rows.slice(first, end);
  return end <= COLUMNS ? rows.slice(0, COLUMNS) : written;
}

/** Our own picture of a board: the columns hang side by side, and each card ends where its column's number does. */
function columnsUnder(numbers: Line, rows: readonly Line[]): Pile[] {
  const words = ({ text }: Line): { word: string; end: number }[] =>
    Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({ word, end: index + word.length }));
  const ends = words(numbers).map(({ end }) => end);
  const columns = ends.map((_, i) => ({ place: columnPlace(i), cards: [] as string[] }));
  for (const [height, row] of rows.entries()) {
    const cards = words(row);
    for (const [i, { word, end }] of cards.entries()) {
      const column = columns[cards.length === COLUMNS ? i : ends.indexOf(end)];
      if (column?.cards.length !== height) {
        reject(at(row.place, sentence("These cards do not line up with the columns above them.")));
      }
      column.cards.push(word);
    }
  }
  return columns;
}
