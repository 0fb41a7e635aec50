import { accept, type Result, refuse } from "../cards/result.js";
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from "./limits.js";

/** One character can carry any number of accents. The longest emoji has 15 UTF-16 units. */
const MAX_UNITS_A_CHARACTER = 16;

/** What takes no ink: spaces, joiners and fillers, and the blanks of Braille, of music and of an embedded object. */
const BLANK = /[\s\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]/gu;
const INK = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;

const charactersOf = (text: string): string[] => Array.from(new Intl.Segmenter().segment(text), (one) => one.segment);

const fits = (text: string, length: number): boolean =>
  text.length <= length || (text.length <= length * MAX_UNITS_A_CHARACTER && charactersOf(text).length <= length);

/** Text as others will see it: on one line, and with nothing that reorders the text around it. */
function parseLabel<Noun extends string>(text: string, noun: Noun, length: number): Result<string, `bad-${Noun}`> {
  const label = text
    .normalize()
    .replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  if (!INK.test(label.replace(BLANK, ""))) return refuse(`bad-${noun}`, `Type a ${noun}.`);
  return fits(label, length) ? accept(label) : refuse(`bad-${noun}`, `A ${noun} has at most ${length} characters.`);
}

export const parseName = (text: string): Result<string, "bad-name"> => parseLabel(text, "name", MAX_NAME_LENGTH);

export const parseTitle = (text: string): Result<string, "bad-title"> => parseLabel(text, "title", MAX_TITLE_LENGTH);

const likenessOf = (name: string): string => name.normalize("NFKC").replace(BLANK, "").toLowerCase();

/** `wanted`, with a number after it if it could be taken for one of the others: a second Sam is "Sam 2". */
export function distinctName(wanted: string, others: readonly string[]): string {
  const taken = new Set(others.map(likenessOf));
  let name = wanted;
  for (let number = 2; taken.has(likenessOf(name)); number++) {
    const room = MAX_NAME_LENGTH - ` ${number}`.length;
    name = `${fits(wanted, room) ? wanted : charactersOf(wanted).slice(0, room).join("").trimEnd()} ${number}`;
  }
  return name;
}
