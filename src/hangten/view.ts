import type { Card } from "../cards/card.js";
import { splitMove } from "../match/move.js";
import type { Seat } from "../match/seats.js";
import type * as shared from "../match/view.js";
import { type Hole, PLACINGS, type Turn } from "./hole.js";
import type { Move, Source } from "./move.js";
import type { Rules } from "./presets.js";

/** All that a seat may know, as the bot protocol gives it. */
export interface BotView extends shared.BotView<Card, Move> {
  readonly rules: Rules;
  readonly phase: Hole["phase"] | "finished";
  /** The last card of each is its top. */
  readonly piles: readonly (readonly Card[])[];
  readonly centre: Card | null;
}

/** The bot's view, with what a table shows besides. A watcher's seat is `null`. */
export interface View<Viewer extends Seat | null = Seat | null>
  extends Omit<BotView, "seat">,
    shared.DisplayFields<Move, Source> {
  readonly game: "hangten";
  readonly seat: Viewer;
  readonly turns: readonly (Turn | null)[];
}

/** A seat's view as it will be once that seat has taken the centre card or a pile's top card. */
export function holding<Sight extends Omit<BotView, "seat">>(view: Sight, source: Source): Sight {
  const [, from] = splitMove(source);
  return {
    ...view,
    phase: "place",
    held: source === "centre" ? view.centre : view.piles[from].at(-1),
    centre: source === "centre" ? null : view.centre,
    piles: view.piles.map((pile, seat) => (seat === from ? pile.slice(0, -1) : pile)),
    legal: PLACINGS,
  };
}

/** A face-up card that a seat may take. */
export interface Shown {
  readonly card: Card;
  readonly source: Source;
  /** The seat whose pile it tops. The centre counts as a seat after the last. */
  readonly pile: number;
}

export function shownCards({ seat, piles, centre }: BotView): Shown[] {
  const tops = piles.flatMap((cards, pile): Shown[] =>
    pile === seat || cards.length === 0 ? [] : [{ card: cards[cards.length - 1], source: `take ${pile}`, pile }],
  );
  return centre ? [...tops, { card: centre, source: "centre", pile: piles.length }] : tops;
}
