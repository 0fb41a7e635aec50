import { type Card, DECK, suitOf } from "../cards/card.js";
import { permuted, shuffled } from "../cards/random.js";
import { accept, type Result, refuse, unwrap } from "../cards/result.js";
import { sentence } from "../cards/sentence.js";
import { asText, quote } from "../cards/words.js";
import { DEFAULT_RULES, PRESETS, type Rules } from "./presets.js";
import { COLUMN_HEIGHT, COLUMNS, type Position } from "./rules.js";
import { mersenneTwister } from "./twister.js";

/** PySolFC gives the numbers below this the shuffles of Microsoft's FreeCell. */
const FIRST_TWISTED = 32000n;
const DECK_BY_SUIT = [..."CSHD"].flatMap((suit) => DECK.filter((card) => suitOf(card) === suit));

/** Reads a deal number, from 1 to 10^20 − 1. Its digits may be grouped, as in "1,000" or "1 000". */
export function parseDealNumber(text: string): Result<bigint, "bad-deal-number"> {
  const digits = asText(text)
    .trim()
    .replace(/^#/, "")
    .replace(/(\d)[,_\s](?=\d{3}(?!\d))/g, "$1");
  return /^0*[1-9]\d{0,19}$/.test(digits)
    ? accept(BigInt(digits))
    : refuse(
        "bad-deal-number",
        sentence("{text} is not a deal number. A deal number is 1 or more, with up to 20 digits.", {
          text: quote(asText(text)),
        }),
      );
}

/** The deal that PySolFC gives this number. Throws if it is not a deal number. */
export function deal(number: bigint | number, rules: Rules = DEFAULT_RULES): Position {
  if (typeof number === "number" && number > Number.MAX_SAFE_INTEGER) {
    throw new RangeError("A number this large has lost digits. Give the deal number as a bigint.");
  }
  return layOut(shuffle(unwrap(parseDealNumber(asText(number)))).reverse(), rules);
}

/** Deals a deck in this order: across the columns, then the foundation, and the rest is the stock. */
export function layOut(cards: readonly Card[], rules: Rules): Position {
  const dealt = COLUMNS * COLUMN_HEIGHT;
  const columns: Card[][] = Array.from({ length: COLUMNS }, () => []);
  for (let i = 0; i < dealt; i++) columns[i % COLUMNS].push(cards[i]);
  return PRESETS[rules].openStart
    ? { rules, foundation: null, stock: cards.slice(dealt), columns }
    : { rules, foundation: cards[dealt], stock: cards.slice(dealt + 1), columns };
}

function shuffle(number: bigint): Card[] {
  if (number >= FIRST_TWISTED) return shuffled(DECK_BY_SUIT, mersenneTwister(number));
  let x = Number(number);
  return permuted(DECK, (limit) => {
    x = (Math.imul(214013, x) + 2531011) & 0x7fffffff;
    return (x >> 16) % limit;
  });
}
