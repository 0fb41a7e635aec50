// What names a Golf deal in a link or in storage: its number or, for a deal that has none, its cards.
import { DECK } from "../../../cards/card.js";
import { accept, type Result, refuse, unwrap } from "../../../cards/result.js";
import { sentence } from "../../../cards/sentence.js";
import { parsePosition } from "../../../golf/board.js";
import { deal, parseDealNumber } from "../../../golf/deal.js";
import { PRESETS, parseRules, type Rules } from "../../../golf/presets.js";
import { COLUMN_HEIGHT, COLUMNS, cardsLeft, type Position, replay } from "../../../golf/rules.js";

export interface Dealt {
  readonly rules: Rules;
  /** A deal number, or a `dealCode`. */
  readonly deal: string;
  readonly practice?: boolean;
}

/** Ends the stock in a code: the rest of the deck lies under the cards before it, in an order that nobody knows. */
const FACE_DOWN = "x";

/**
 * The foundation, the stock and the seven columns: "TH-8H2C-JD5H-9S-----QH4S".
 * With `turned`, only so many cards of the stock are known.
 */
export function dealCode({ foundation, stock, columns }: Position, turned?: number): string {
  const known = turned === undefined ? stock : [...stock.slice(0, turned), FACE_DOWN];
  return [[foundation], known, ...columns].map((cards) => cards.join("")).join("-");
}

export const isNumbered = ({ deal }: Pick<Dealt, "deal">): boolean => /^\d+$/.test(deal);

/** How many cards of a face-down stock have been named, or `undefined` if it is all known. */
export function turnedIn({ deal }: Dealt): number | undefined {
  const stock = deal.split("-").at(1);
  return stock?.endsWith(FACE_DOWN) ? (stock.length - FACE_DOWN.length) / 2 : undefined;
}

/** Cards that are still face down are put in the deck's order. The caddie never reads that, and the solver must not. */
function parseCode(code: string, rules: Rules): Result<Position> {
  const piles = code.split("-");
  if (piles.length !== 2 + COLUMNS || piles[0].length > 2) {
    return refuse("bad-board", sentence("This link is damaged or incomplete. Ask for it again."));
  }
  const faceDown = piles[1].endsWith(FACE_DOWN);
  if (faceDown) piles[1] = piles[1].slice(0, -FACE_DOWN.length);
  const cards = piles.map((pile): string[] => pile.match(/..?/g) ?? []);
  const [[foundation = null], stock, ...columns] = cards;
  const rest = faceDown ? DECK.filter((card) => !cards.flat().includes(card)) : [];
  return parsePosition({ foundation, stock: [...stock, ...rest], columns }, rules);
}

/** Reads the preset and the deal of a link. */
export function parseDealt(params: { readonly rules: string; readonly deal: string }): Result<Dealt> {
  const rules = parseRules(params.rules);
  if (!rules.ok) return rules;
  if (/^\w{0,2}-\w*-/.test(params.deal)) {
    const start = parseCode(params.deal, rules.value);
    const dealt = { rules: rules.value, deal: params.deal };
    return start.ok ? accept({ ...dealt, deal: dealCode(start.value, turnedIn(dealt)) }) : start;
  }
  const number = parseDealNumber(params.deal);
  return number.ok ? accept({ rules: rules.value, deal: String(number.value) }) : number;
}

/** Throws unless `parseDealt` accepts the deal. */
export const startOf = (dealt: Dealt): Position =>
  isNumbered(dealt) ? deal(BigInt(dealt.deal), dealt.rules) : unwrap(parseCode(dealt.deal, dealt.rules));

/** Is this a deal as `parseDealt` gives one, and can these moves be played on it? */
export function isLegal(dealt: Dealt, moves: string): boolean {
  const parsed = parseDealt(dealt);
  return parsed.ok && parsed.value.deal === dealt.deal && replay(startOf(dealt), moves).ok;
}

/** Every position of a legal line of play, from the deal on. */
export const positionsOf = (dealt: Dealt, moves: string): Position[] => unwrap(replay(startOf(dealt), moves));

/** The last card of a face-down stock needs no naming. */
export const isOrderKnown = (dealt: Dealt): boolean =>
  (turnedIn(dealt) ?? Number.POSITIVE_INFINITY) >= startOf(dealt).stock.length - 1;

/** Is it the start of a game, and not a board from the middle of one? */
export function isWhole(dealt: Dealt): boolean {
  if (isNumbered(dealt)) return true;
  const start = startOf(dealt);
  const { openStart } = PRESETS[dealt.rules];
  const left = cardsLeft(start);
  const cards = left + start.stock.length + (openStart ? 0 : 1);
  return left === COLUMNS * COLUMN_HEIGHT && cards === DECK.length && openStart === (start.foundation === null);
}

/** Is it a review's Try again, and not a game in its own right? */
export const isSecondTry = (dealt: Dealt): boolean => dealt.practice === true && isWhole(dealt);

/** Is it the same face-down deal as an earlier one, with more of its stock named? */
export function continues(later: Dealt, earlier: Dealt): boolean {
  const turned = turnedIn(earlier);
  const alike = later.rules === earlier.rules && !later.practice === !earlier.practice;
  return (
    alike && turned !== undefined && turnedIn(later) !== undefined && dealCode(startOf(later), turned) === earlier.deal
  );
}
