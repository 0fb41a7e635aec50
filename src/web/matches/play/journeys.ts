import type { AnyView, GameName } from "../../../games.js";
import { splitMove } from "../../../match/move.js";
import type { Seat } from "../../../match/seats.js";
import type { Journey } from "../../base/table/travel.js";
import { UI } from "./games.js";

export const HAND = "hand";
export const placeSpot = (seat: Seat, place: number): string => `place ${seat} ${place}`;

/** Where a seat discards. A pile's spot has the name of the move that takes from it, as the deck's does. */
export const pileSpot = (game: GameName, seat: Seat): string => (UI[game].pileOf ? `take ${seat}` : UI[game].upcard);

/** The spots that a seat taps to make a move. */
export function spotsOf(game: GameName, move: string, seat: Seat): string[] {
  const [verb, ...places] = splitMove(move);
  if (["reveal", "swap", "flip"].includes(verb)) return places.map((place) => placeSpot(seat, place));
  return [verb === "discard" ? pileSpot(game, seat) : move];
}

/** At normal speed, the milliseconds in which a hole's last turn lands and the cards that were face down are turned. */
export const SHOWDOWN = 1700;

/** How the cards get from one view to the next. */
export function journeys(before: AnyView | undefined, after: AnyView): Journey[] {
  if (before?.hole !== after.hole || before.layouts.length !== after.layouts.length)
    return after.last ? [] : dealing(after);
  const moved = passing(before, after);
  const turned = after.layouts
    .flatMap((layout, seat) =>
      layout.flatMap((card, i) => (card && !before.layouts[seat][i] ? placeSpot(seat, i + 1) : [])),
    )
    .filter((spot) => !moved.some(({ to }) => to === spot));
  const delay = (i: number): number =>
    after.turn === null ? 400 + i * Math.min(140, (SHOWDOWN - 750) / turned.length) : 0;
  return [...moved, ...turned.map((spot, i) => ({ from: spot, to: spot, turns: true, delay: delay(i) }))];
}

function dealing({ game, layouts }: AnyView): Journey[] {
  const spots = layouts[0].flatMap((_, i) => layouts.map((_, seat) => placeSpot(seat, i + 1)));
  const { upcard } = UI[game];
  return [...spots, upcard].map((to, i) => ({
    from: "deck",
    to,
    turns: to === upcard,
    delay: (500 * i) / spots.length,
  }));
}

/** The card that was taken, put back or placed, and the card that it displaced. */
function passing(before: AnyView, after: AnyView): Journey[] {
  const seat = before.turn;
  const [verb, place] = splitMove(after.last?.move ?? "next");
  const wasToPlace =
    (before.phase === "draw" || before.phase === "place") && (after.turn !== seat || after.phase === "flip");
  if (seat !== null && after.last?.seat === seat && wasToPlace && (verb === "swap" || verb === "discard")) {
    const source = before.source ?? (after.phase === "flip" ? undefined : after.turns[seat]?.source) ?? "deck";
    const arrival = { from: before.source ? HAND : source, turns: !before.held && source === "deck" };
    const pile = pileSpot(after.game, seat);
    if (verb === "discard") return [{ ...arrival, to: pile }];
    const spot = placeSpot(seat, place);
    return [
      { ...arrival, to: spot, turns: arrival.turns && after.layouts[seat][place - 1] !== null },
      { from: spot, to: pile, turns: !before.layouts[seat][place - 1], delay: 140 },
    ];
  }
  if (before.source === after.source) return [];
  return [
    ...(before.source ? [{ from: HAND, to: before.source }] : []),
    ...(after.source ? [{ from: after.source, to: HAND, turns: after.source === "deck" && after.held !== null }] : []),
  ];
}
