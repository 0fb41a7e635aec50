import type { Random } from "../../cards/random.js";
import * as bots from "../../match/bots.js";
import type { Level } from "../../match/seats.js";
import type { Move } from "../move.js";
import type { BotView } from "../view.js";
import { STRATEGY } from "./strategy.js";

export type Advice = bots.Advice<Move>;

/** Chooses one of the view's legal moves. Throws if it has none. */
export type Bot = (view: BotView, random: Random) => Move;

const botOf =
  (level: Level): Bot =>
  (view, random) =>
    bots.botMove(STRATEGY, level, view, random);

export const BOTS: Readonly<Record<Level, Bot>> = {
  casual: botOf("casual"),
  club: botOf("club"),
  expert: botOf("expert"),
};

export const coach = (view: BotView, piles?: readonly string[]): Advice => bots.coach(STRATEGY, view, piles);
