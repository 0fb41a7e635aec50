// `Intl.Segmenter` needs Firefox 125.
import { collectGraphemes as charactersOf } from "unicode-segmenter/grapheme";
import { accept, type Result, refuse } from "../cards/result.js";
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH, MAX_UNITS_A_CHARACTER } from "./limits.js";
import { BLANK, isBlank, oneLine } from "./text.js";

const fits = (text: string, length: number): boolean =>
  text.length <= length || (text.length <= length * MAX_UNITS_A_CHARACTER && charactersOf(text).length <= length);

/** Text as others will see it. */
function parseLabel<Noun extends string>(text: string, noun: Noun, length: number): Result<string, `bad-${Noun}`> {
  const label = oneLine(text).trim();
  if (isBlank(label)) return refuse(`bad-${noun}`, `Type a ${noun}.`);
  return fits(label, length) ? accept(label) : refuse(`bad-${noun}`, `A ${noun} has at most ${length} characters.`);
}

export const parseName = (text: string): Result<string, "bad-name"> => parseLabel(text, "name", MAX_NAME_LENGTH);

/** The longest start of a text, in up to `length` whole characters, that `isShort`. */
export function cutShort(text: string, length: number, isShort = (start: string) => fits(start, length)): string {
  const characters = charactersOf(text.slice(0, (length + 1) * MAX_UNITS_A_CHARACTER)).slice(0, length);
  while (!isShort(characters.join(""))) characters.pop();
  return characters.join("");
}

/** What a name's field keeps of a text: nothing, or a name, with a space after it if the next word is yet to come. */
export function typedName(text: string): string {
  const name = cutShort(oneLine(text).trimStart(), MAX_NAME_LENGTH);
  return isBlank(name) ? "" : name;
}

export const parseTitle = (text: string): Result<string, "bad-title"> => parseLabel(text, "title", MAX_TITLE_LENGTH);

const likenessOf = (name: string): string => name.normalize("NFKC").replace(BLANK, "").toLowerCase();

/** `wanted`, with a number after it if it could be taken for one of the others: a second Sam is "Sam 2". */
export function distinctName(wanted: string, others: readonly string[]): string {
  const taken = new Set(others.map(likenessOf));
  let name = wanted;
  for (let number = 2; taken.has(likenessOf(name)); number++) {
    const room = MAX_NAME_LENGTH - ` ${number}`.length;
    name = `${cutShort(wanted, room).trimEnd()} ${number}`;
  }
  return name;
}
