import { PLACES } from "../../hangten/layout.js";
import { type Move, type Seat, splitMove } from "../../hangten/move.js";
import type { View } from "../../hangten/view.js";
import type { Journey } from "../table/travel.js";

export const HAND = "hand";
export const placeSpot = (seat: Seat, place: number): string => `place ${seat} ${place}`;

/** A pile's spot has the name of the move that takes from it, as the deck's and the centre's do. */
export const pileSpot = (seat: Seat): `take ${Seat}` => `take ${seat}`;

/** The spots that a seat taps to make a move. */
export function spotsOf(move: Move, seat: Seat): string[] {
  const [verb, ...places] = splitMove(move);
  if (verb === "reveal" || verb === "swap") return places.map((place) => placeSpot(seat, place));
  return [verb === "discard" ? pileSpot(seat) : move];
}

/** How the cards get from one view to the next. */
export function journeys(before: View | undefined, after: View): Journey[] {
  if (before?.hole !== after.hole || before.layouts.length !== after.layouts.length)
    return after.last ? [] : dealing(after);
  const moved = passing(before, after);
  const turned = after.layouts.flatMap((layout, seat) =>
    PLACES.filter((place) => layout[place - 1] && !before.layouts[seat][place - 1]).map((place) =>
      placeSpot(seat, place),
    ),
  );
  // At the end of a hole, the cards turn up one after another once the last turn has landed.
  const delay = (i: number): number => (after.turn === null ? 350 + 45 * i : 0);
  const still = turned.filter((spot) => !moved.some(({ to }) => to === spot));
  return [...moved, ...still.map((spot, i) => ({ from: spot, to: spot, turns: true, delay: delay(i) }))];
}

function dealing({ layouts }: View): Journey[] {
  const spots = PLACES.flatMap((place) => layouts.map((_, seat) => placeSpot(seat, place)));
  return [...spots, "centre"].map((to, i) => ({ from: "deck", to, turns: to === "centre", delay: 11 * i }));
}

/** The card that was taken, put back or placed, and the card that it displaced. */
function passing(before: View, after: View): Journey[] {
  const seat = before.turn;
  const turn = seat !== null && seat !== after.turn && before.phase !== "reveal" ? after.turns[seat] : null;
  if (seat !== null && turn && after.last?.seat === seat) {
    const arrival = { from: before.source ? HAND : turn.source, turns: !before.held && turn.source === "deck" };
    if (turn.place === null) return [{ ...arrival, to: pileSpot(seat) }];
    const place = placeSpot(seat, turn.place);
    return [
      { ...arrival, to: place },
      { from: place, to: pileSpot(seat), turns: !before.layouts[seat][turn.place - 1], delay: 140 },
    ];
  }
  if (before.source === after.source) return [];
  return [
    ...(before.source ? [{ from: HAND, to: before.source }] : []),
    ...(after.source ? [{ from: after.source, to: HAND, turns: after.source === "deck" && after.held !== null }] : []),
  ];
}
