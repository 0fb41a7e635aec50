// A hole's turns go out with every view, so they are kept as short text: "deck,7H,3,KS,;pile,KS,1,9D,;".
import type { AnyCard } from "../cards/card.js";
import { splitMove } from "./move.js";
import type { Seat } from "./seats.js";

/** A finished turn, as everyone saw it. */
export interface Turn {
  /** The move that began it. */
  readonly source: string;
  /** It is `null` after a knock, and for a card that went from the deck into a layout face down. */
  readonly taken: AnyCard | null;
  /** Where the card went, or `null` if it was discarded. */
  readonly place: number | null;
  /** It is `null` only after a knock. */
  readonly discarded: AnyCard | null;
  /** The place that was turned up after a discard. */
  readonly flipped?: number | null;
}

export interface PastTurn extends Required<Turn> {
  readonly seat: Seat;
  /** The seat whose discard was taken. The deck's cards, and the one that the deal turned up, are nobody's. */
  readonly from: Seat | null;
}

export const formatTurn = ({ source, taken, place, discarded, flipped }: Turn): string =>
  `${source},${taken ?? ""},${place ?? ""},${discarded ?? ""},${flipped ?? ""};`;

/** The finished turns of a view's hole, first to last. */
export function historyOf(view: { history: string; dealer: Seat; totals: readonly number[] }): PastTurn[] {
  let discarder: Seat | null = null;
  return view.history
    .split(";")
    .slice(0, -1)
    .map((text, i) => {
      const [source, taken, place, discarded, flipped] = text.split(",");
      const seat = (view.dealer + 1 + i) % view.totals.length;
      const from = source === "pile" ? discarder : (splitMove(source)[1] ?? null);
      if (discarded) discarder = seat;
      return {
        seat,
        source,
        from,
        taken: (taken as AnyCard) || null,
        place: Number(place) || null,
        discarded: (discarded as AnyCard) || null,
        flipped: Number(flipped) || null,
      };
    });
}
