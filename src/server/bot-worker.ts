import { botMove } from "../bots.js";
import type { AnyMove } from "../games.js";
import type { BotTurn } from "./room/autoplay.js";

export interface BotTask extends BotTurn {
  /** When the move was asked for, by the wall clock. */
  readonly asked: number;
}

/** A move that has waited this long for its thread is made with full effort, and from there it falls to the least. */
const FULL_EFFORT_MS = 100;
const LEAST_EFFORT_MS = 500;

/** The queue's delay sets the effort, which in turn sets the delay, so it settles where the threads just keep up. */
export const effortAfter = (waitedMs: number): number =>
  Math.min(Math.max((LEAST_EFFORT_MS - waitedMs) / (LEAST_EFFORT_MS - FULL_EFFORT_MS), 0), 1);

export default ({ level, view, asked }: BotTask): AnyMove =>
  botMove(level, view, Math.random, effortAfter(Date.now() - asked));
