// A challenge as text for a link. It is one large number in mixed radix, written in letters and digits, which no chat app
// takes for punctuation. A move is its place among the legal moves, so it costs about a bit, and a forced move nothing.
// People keep these links: a change of layout needs a new VERSION, and this one must still be read.
import { t } from "@lingui/core/macro";
import { accept, type Result, refuse, unwrap } from "../../../cards/result.js";
import { RULES } from "../../../golf/presets.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { legalMoves, outcome, type Position, play } from "../../../golf/rules.js";
import { cutShort, parseName } from "../../../protocol/name.js";
import { isLegal, isNumbered, positionsOf, startOf, turnedIn } from "../../base/storage/dealt.js";
import { Day, type Row } from "../../base/storage/formats.js";
import { type Course, dealsOf, ROW_IDS } from "./course.js";

export const MAX_ROWS = 8;
const MAX_LENGTH = 2000;
/** In bytes. A longer name is cut short. */
const MAX_NAME = 72;

const VERSION = 0;
const VERSIONS = 16;
const PRESET_PLACES = 16;
const BYTE = 256;
const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** The number is multiplied by this prime. One that has been changed or cut short no longer divides by it. */
const CHECK = 2n ** 31n - 1n;

export interface Sent {
  readonly course: Course;
  readonly rows: readonly Row[];
}

type Digit = readonly [value: number, radix: number];

/** The first digit is the least significant. A 1 above the last keeps its zeros, and marks the end. */
const pack = (digits: readonly Digit[]): bigint =>
  digits.reduceRight((number, [value, radix]) => number * BigInt(radix) + BigInt(value), 1n);

class Digits {
  #rest: bigint;

  constructor(number: bigint) {
    this.#rest = number;
  }

  /** What is left: 1 after the last digit of `pack`. */
  get rest(): bigint {
    return this.#rest;
  }

  take(radix: number): number {
    const value = Number(this.#rest % BigInt(radix));
    this.#rest /= BigInt(radix);
    return value;
  }
}

const shortName = (name: string): string =>
  cutShort(name, MAX_NAME, (start) => new TextEncoder().encode(start).length <= MAX_NAME);

function textDigits(text: string, limit = BYTE - 1): Digit[] {
  const bytes = new Uint8Array(limit);
  const { written } = new TextEncoder().encodeInto(text, bytes);
  return [written, ...bytes.subarray(0, written)].map((byte) => [byte, BYTE]);
}

const takeText = (digits: Digits): string =>
  new TextDecoder().decode(Uint8Array.from({ length: digits.take(BYTE) }, () => digits.take(BYTE)));

const lineDigits = (positions: readonly Position[], moves: string): Digit[] =>
  [...moves].map((move, i) => {
    const legal: string[] = legalMoves(positions[i]);
    return [legal.indexOf(move), legal.length];
  });

function takeLine(digits: Digits, start: Position): string {
  let moves = "";
  for (let position = start; outcome(position) === "playing"; ) {
    const legal = legalMoves(position);
    const move = legal[digits.take(legal.length)];
    position = unwrap(play(position, move));
    moves += move;
  }
  return moves;
}

/** Every row has every hole of the course, played to its end. */
export function formatChallenge({ course, rows }: Sent): string {
  const deals = dealsOf(course);
  const number = pack([
    [VERSION, VERSIONS],
    [RULES.indexOf(course.rules), PRESET_PLACES],
    [Number(course.holes > 1), 2],
    ...textDigits(course.deal),
    ...textDigits(course.day ?? ""),
    [rows.length - 1, MAX_ROWS],
    ...rows.flatMap(({ id, name, holes }): Digit[] => [
      [id, ROW_IDS],
      ...textDigits(shortName(name), MAX_NAME),
      ...holes.flatMap(({ moves, assisted }, i): Digit[] => [
        [Number(assisted), 2],
        ...lineDigits(positionsOf(deals[i], moves), moves),
      ]),
    ]),
  ]);
  let text = "";
  for (const digits = new Digits(number * CHECK); digits.rest > 0n; )
    text = LETTERS[digits.take(LETTERS.length)] + text;
  return text;
}

const DAMAGED = refuse("damaged", t`This link is damaged or incomplete. Ask for it again.`);
const NEWER = refuse("newer", t`This challenge is from a newer version of Underpar. Update the app first.`);

export function parseChallenge(link: string): Result<Sent, "damaged" | "newer"> {
  // A chat app may take the punctuation after a link for part of it.
  const text = link.length > MAX_LENGTH ? undefined : /^([\da-z]+)\p{P}*$/iu.exec(link)?.[1];
  if (!text) return DAMAGED;
  const number = [...text].reduce((sum, letter) => sum * BigInt(LETTERS.length) + BigInt(LETTERS.indexOf(letter)), 0n);
  if (number % CHECK !== 0n) return DAMAGED;

  const digits = new Digits(number / CHECK);
  const [version, rules] = [digits.take(VERSIONS), RULES.at(digits.take(PRESET_PLACES))];
  if (version !== VERSION || !rules) return NEWER;
  const holes = digits.take(2) ? ROUND_HOLES : 1;
  const course: Course = { rules, holes, deal: takeText(digits), day: takeText(digits) || undefined };
  if (!isCourse(course)) return DAMAGED;

  const starts = dealsOf(course).map(startOf);
  const rows = Array.from({ length: digits.take(MAX_ROWS) + 1 }, (): Row => {
    const [id, name] = [digits.take(ROW_IDS), parseName(takeText(digits))];
    const holes = starts.map((start) => ({ assisted: digits.take(2) === 1, moves: takeLine(digits, start) }));
    return { id, name: name.ok ? name.value : "", holes };
  });
  return digits.rest === 1n ? accept({ course, rows }) : DAMAGED;
}

const isCourse = (course: Course): boolean =>
  isLegal(course, "") &&
  turnedIn(course) === undefined &&
  (course.holes === 1 || isNumbered(course)) &&
  (course.day === undefined || (course.holes === 1 && Day.safeParse(course.day).success));
