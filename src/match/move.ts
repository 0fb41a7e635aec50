// A move is a verb and then its numbers, such as `swap 3`. Places count from 1, row by row.
import { accept, type Result, refuse } from "../cards/result.js";
import { asText, quote } from "../cards/words.js";

export type Verb<Move extends string> = Move extends `${infer First} ${string}` ? First : Move;

/** A move's verb, then its places or its seat. */
export function splitMove<Move extends string>(move: Move): [Verb<Move>, ...number[]] {
  const [verb, ...numbers] = move.split(" ");
  return [verb as Verb<Move>, ...numbers.map(Number)];
}

/** Makes a game's `parseMove`, which reads a move in any letter case or spacing. The move may still be illegal. */
export function moveParser<Move extends string>(
  everyMove: readonly Move[],
  summary: string,
): (text: unknown) => Result<Move, "unknown-move"> {
  // Every record shares these strings. A busy server would otherwise hold a million copies for the collector to visit.
  const notation = new Map<unknown, Move>(everyMove.map((move) => [move, move]));
  return (text) => {
    const move = notation.get(text) ?? notation.get(asText(text).trim().toLowerCase().replace(/\s+/g, " "));
    return move ? accept(move) : refuse("unknown-move", `${quote(asText(text))} is not a move. Moves are ${summary}.`);
  };
}

/** The places of a layout of this size. */
export const placesOf = (size: number): number[] => Array.from({ length: size }, (_, i) => i + 1);
