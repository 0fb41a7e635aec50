// The secret that a player's devices share: 24 of a table code's 19 letters, which is 101 bits.
import { CODE_LENGTH, formatCode, parseCode, randomCode } from "../../../protocol/code.js";
import { pathOfLink } from "../../../protocol/link.js";

const PARTS = 4;
const LINK_CODE_LENGTH = PARTS * CODE_LENGTH;

const secureRandom = (): number => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;

const partsOf = (code: string): string[] =>
  Array.from({ length: PARTS }, (_, i) => code.slice(i * CODE_LENGTH, (i + 1) * CODE_LENGTH));

export const newLinkCode = (): string => Array.from({ length: PARTS }, () => randomCode(secureRandom)).join("");

/** Reads a code in any letter case, with any spaces or punctuation, or from its link. */
export function parseLinkCode(text: string): string | undefined {
  const inLink = pathOfLink(text)?.match(/^\/devices\/([a-z]+)/i)?.[1];
  const code = (inLink ?? text.normalize("NFKC")).replace(/[\s\p{P}]/gu, "").toUpperCase();
  return code.length === LINK_CODE_LENGTH && partsOf(code).every((part) => parseCode(part).ok) ? code : undefined;
}

/** In groups of three, to be typed. */
export const formatLinkCode = (code: string): string => partsOf(code).map(formatCode).join(" ");
