import { cardsLeft, DRAW, type Move } from "../rules.js";
import { advise } from "./advice.js";
import { reasonFor } from "./reason.js";
import { type Sight, stockSize } from "./sight.js";

export interface Hint {
  /** The best move, or `null` when the hole is over. */
  readonly move: Move | null;
  /** The chance to win from here, 0 to 1, with every order of the stock equally likely and no hindsight. */
  readonly odds: number;
  /** The odds are exact, not an estimate. */
  readonly exact: boolean;
  /** Every play to make before the next draw, such as "274". It is empty when the advice is to draw. */
  readonly run: string;
  /** One sentence on why. */
  readonly reason: string;
}

export const firstMove = (run: string): Move => (run[0] ?? DRAW) as Move;

/** The best move for a player who cannot see the stock's order. The same sight always gets the same hint. */
export function hint(sight: Sight): Hint {
  const { run, odds, exact } = advise(sight);
  const over = !run && (cardsLeft(sight) === 0 || stockSize(sight) === 0);
  return { move: over ? null : firstMove(run), odds, exact, run, reason: reasonFor(sight, run) };
}
