import { accept, type Result, refuse } from "../cards/result.js";
import { quote } from "../cards/words.js";

/** Seats count from 0, and play passes to the next one. */
export type Seat = number;

/** Where a turn's card comes from. */
export type Source = "deck" | "centre" | `take ${Seat}`;

/** `next` deals the next hole. */
export type Move = `reveal ${number} ${number}` | Source | `swap ${number}` | "discard" | "next";

export type Verb = "reveal" | "deck" | "centre" | "take" | "swap" | "discard" | "next";

const NOTATION = /^(?:reveal (?:[1-9]|10) (?:[1-9]|10)|deck|centre|take \d|swap (?:[1-9]|10)|discard|next)$/;

/** Reads a move in any letter case or spacing. It may still be illegal. */
export function parseMove(text: string): Result<Move, "unknown-move"> {
  const move = text.trim().toLowerCase().replace(/\s+/g, " ");
  return NOTATION.test(move)
    ? accept(move as Move)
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
