import { moveParser } from "../match/move.js";
import type { Seat } from "../match/seats.js";
import { PLACES } from "./layout.js";

/** Where a turn's card comes from. */
export type Source = "deck" | "centre" | `take ${Seat}`;

/** `next` deals the next hole. */
export type Move = `reveal ${number} ${number}` | Source | `swap ${number}` | "discard" | "next";

const EVERY_MOVE: readonly Move[] = [
  ...PLACES.flatMap((a) => PLACES.map((b): Move => `reveal ${a} ${b}`)),
  ...PLACES.map((place): Move => `swap ${place}`),
  ...Array.from({ length: 10 }, (_, seat): Move => `take ${seat}`),
  "deck",
  "centre",
  "discard",
  "next",
];

export const parseMove = moveParser(EVERY_MOVE, "reveal A B, deck, centre, take SEAT, swap PLACE and discard");
