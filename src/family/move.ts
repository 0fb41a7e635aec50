import { moveParser, placesOf } from "../match/move.js";

/** Where a turn's card comes from. */
export type Source = "deck" | "pile";

/** `reveal` names the opening's places in rising order. `next` deals the next hole. */
export type Move =
  `reveal ${string}` | Source | "knock" | `swap ${number}` | "discard" | `flip ${number}` | "pass" | "next";

const PLACES = placesOf(9);
const longer = (moves: readonly string[]): Move[] =>
  moves.flatMap((move) => PLACES.map((place) => `${move} ${place}` as Move));

export const parseMove = moveParser<Move>(
  [
    ...longer(["swap", "flip", "reveal", ...longer(["reveal", ...longer(["reveal"])])]),
    ...(["deck", "pile", "knock", "discard", "pass", "next"] as const),
  ],
  "reveal PLACES, deck, pile, knock, swap PLACE, discard, flip PLACE and pass",
);
