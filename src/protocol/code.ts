import { pick, type Random } from "../cards/random.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import { quote } from "../cards/words.js";
import { pathOfLink } from "./link.js";

// With no vowels a code spells no word and has no O or I to take for a digit. M is too like N when said aloud.
const LETTERS = [..."BCDFGHJKLNPQRSTVWXZ"];

export const CODE_LENGTH = 6;

/** What a code can belong to besides a table. Asked for a table with such a code, the server says which it is. */
export const OTHER_VENUES = ["contest", "club"] as const;
export type OtherVenue = (typeof OTHER_VENUES)[number];

export const randomCode = (random: Random): string =>
  Array.from({ length: CODE_LENGTH }, () => pick(LETTERS, random)).join("");

/** Reads a code in any letter case, with any spaces or punctuation, or from a link such as `#/contest/CODE/play`. */
export function parseCode(text: string): Result<string, "bad-code"> {
  // In a pasted message, words may follow the link.
  const inLink = pathOfLink(text)
    ?.split("/")[2]
    ?.replace(/(?<=^[a-z]{6})\W.*/is, "");
  const code = (inLink ?? text).replace(/[\s\p{P}]/gu, "").toUpperCase();
  return code.length === CODE_LENGTH && [...code].every((letter) => LETTERS.includes(letter))
    ? accept(code)
    : refuse(
        "bad-code",
        sentence("{text} is not a code. A code has six letters, and none of them is A, E, I, O, U, Y or M.", {
          text: quote(text),
        }),
      );
}

/** In two halves, to be read aloud: "BKT RZF". */
export const formatCode = (code: string): string => `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
