import { accept, type Result, refuse } from "../cards/result.js";
import { quote } from "../cards/words.js";
import { PLACES } from "./layout.js";

/** Seats count from 0, and play passes to the next one. */
export type Seat = number;

/** Where a turn's card comes from. */
export type Source = "deck" | "centre" | `take ${Seat}`;

/** `next` deals the next hole. */
export type Move = `reveal ${number} ${number}` | Source | `swap ${number}` | "discard" | "next";

export type Verb = "reveal" | "deck" | "centre" | "take" | "swap" | "discard" | "next";

const EVERY_MOVE: readonly Move[] = [
  ...PLACES.flatMap((a) => PLACES.map((b): Move => `reveal ${a} ${b}`)),
  ...PLACES.map((place): Move => `swap ${place}`),
  ...Array.from({ length: 10 }, (_, seat): Move => `take ${seat}`),
  "deck",
  "centre",
  "discard",
  "next",
];

/** Every record shares these strings. A busy server would otherwise hold a million copies for the collector to visit. */
const NOTATION: ReadonlyMap<string, Move> = new Map(EVERY_MOVE.map((move) => [move, move]));

/** Reads a move in any letter case or spacing. It may still be illegal. */
export function parseMove(text: string): Result<Move, "unknown-move"> {
  const move = NOTATION.get(text.trim().toLowerCase().replace(/\s+/g, " "));
  return move
    ? accept(move)
    : refuse(
        "unknown-move",
        `${quote(text)} is not a move. Moves are reveal A B, deck, centre, take SEAT, swap PLACE and discard.`,
      );
}

/** A move's verb, then its places or its seat. */
export function splitMove(move: Move): [Verb, ...number[]] {
  const [verb, ...numbers] = move.split(" ");
  return [verb as Verb, ...numbers.map(Number)];
}
