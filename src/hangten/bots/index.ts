import type { Card } from "../../cards/card.js";
import { pick, type Random } from "../../cards/random.js";
import { faceDown, PLACES } from "../layout.js";
import { type Move, splitMove } from "../move.js";
import { score } from "../score.js";
import type { BotView } from "../view.js";
import type { Level } from "./levels.js";

/** Chooses one of the view's legal moves. */
export type Bot = (view: BotView, random: Random) => Move;

export interface Advice {
  readonly move: Move;
  readonly reason: string;
}

function bestSwap({ layouts, seat, rules }: BotView, card: Card): { place: number; gain: number } {
  const before = layouts[seat];
  const gains = PLACES.map((place) => {
    const after = before.with(place - 1, card);
    return score(before, rules).score - score(after, rules).score + 7 * (faceDown(before) - faceDown(after));
  });
  return { place: gains.indexOf(Math.max(...gains)) + 1, gain: Math.max(...gains) };
}

const greedy: Bot = (view, random) => {
  if (view.held) {
    const { place, gain } = bestSwap(view, view.held);
    return gain > 0 ? `swap ${place}` : "discard";
  }
  if (view.phase !== "draw") return pick(view.legal, random);
  const wanted = (move: Move): boolean => {
    const card = move === "centre" ? view.centre : view.piles[splitMove(move)[1]]?.at(-1);
    return !!card && bestSwap(view, card).gain > 5;
  };
  return view.legal.find(wanted) ?? "deck";
};

export const BOTS: Readonly<Record<Level, Bot>> = { casual: greedy, club: greedy, expert: greedy };

/** The expert's move, and why. */
export const coach = (view: BotView): Advice => ({
  move: greedy(view, () => 0),
  reason: "This looks best one move ahead.",
});
