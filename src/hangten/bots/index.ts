import { pick, type Random } from "../../cards/random.js";
import type { Move } from "../move.js";
import type { BotView } from "../view.js";
import { expert } from "./expert.js";
import { glance } from "./glance.js";
import type { Level } from "./levels.js";
import { CASUAL, CLUB } from "./styles.js";

export { type Advice, coach } from "./coach.js";

/** Chooses one of the view's legal moves. Throws if it has none. */
export type Bot = (view: BotView, random: Random) => Move;

/** No opening is better than another before a card is seen, and between holes there is only `next`. */
const botOf =
  (playTurn: Bot): Bot =>
  (view, random) => {
    if (view.legal.length === 0) throw new RangeError("This seat has no move to make.");
    return view.phase === "draw" || view.phase === "place" ? playTurn(view, random) : pick(view.legal, random);
  };

export const BOTS: Readonly<Record<Level, Bot>> = {
  casual: botOf((view) => glance(view, CASUAL)),
  club: botOf((view) => glance(view, CLUB)),
  expert: botOf(expert),
};
