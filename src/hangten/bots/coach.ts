import { seededRandom } from "../../cards/random.js";
import { openingRule } from "../layout.js";
import { type Move, splitMove } from "../move.js";
import { type BotView, holding } from "../view.js";
import { expert } from "./expert.js";
import { whyDeck, whyDiscard, whySwap, whyTake } from "./reasons.js";
import { shownCards } from "./sight.js";

export interface Advice {
  readonly move: Move;
  /** One sentence, such as "Take the six: it makes four sixes, for −10." */
  readonly reason: string;
}

/** The expert's move, and why. The same view always gets the same advice. Throws if it has no legal move. */
export function coach(view: BotView): Advice {
  const { phase, legal, held } = view;
  if (legal.length === 0) throw new RangeError("This seat has no move to make.");
  if (phase === "scored") return { move: "next", reason: "Go on to the next hole: this one has been scored." };
  if (phase === "reveal") {
    return { move: legal[0], reason: `Turn up any two cards that ${openingRule(view.rules)}: none is known yet.` };
  }

  const move = think(view);
  if (held) return { move, reason: move === "discard" ? whyDiscard(view, held) : whySwap(view, held, placeOf(move)) };

  // The reason for taking a card is what the coach will say to do with it.
  const shown = shownCards(view).find(({ source }) => source === move);
  const sequel = shown ? think(holding(view, shown.source)) : "discard";
  return shown && sequel !== "discard"
    ? { move, reason: whyTake(view, shown.card, placeOf(sequel)) }
    : { move: "deck", reason: whyDeck(view) };
}

const think = (view: BotView): Move => expert(view, seededRandom(0));

const placeOf = (swap: Move): number => splitMove(swap)[1];
