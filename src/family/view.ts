import type { AnyCard } from "../cards/card.js";
import type { Layout } from "../match/hole.js";
import type { Seat } from "../match/seats.js";
import type * as shared from "../match/view.js";
import { placings } from "./hole.js";
import type { Move, Source } from "./move.js";
import type { Rules } from "./rules.js";

/** All that a seat may know, as the bot protocol gives it. */
export interface BotView extends shared.BotView<AnyCard, Move> {
  readonly game: "family";
  readonly rules: Rules;
  /** The last card is the top. */
  readonly pile: readonly AnyCard[];
  /** As `layouts`, with the face-down cards that this seat has seen. */
  readonly known: readonly Layout[];
}

/** The bot's view, with what a table shows besides. A watcher's seat is `null`. */
export interface View<Viewer extends Seat | null = Seat | null>
  extends Omit<BotView, "seat">,
    shared.DisplayFields<Move, Source> {
  readonly game: "family";
  readonly seat: Viewer;
}

/** A seat's view as it will be once that seat has taken the pile's top card. */
export const holding = <Sight extends Omit<BotView, "seat">>(view: Sight): Sight => ({
  ...view,
  phase: "place",
  held: view.pile.at(-1),
  pile: view.pile.slice(0, -1),
  legal: placings(view.rules, "pile"),
});
