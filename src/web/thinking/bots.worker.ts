import { expose } from "comlink";
import { BOTS, coach } from "../../hangten/bots/index.js";
import type { Level } from "../../hangten/bots/levels.js";
import type { Move } from "../../hangten/move.js";
import type { BotView } from "../../hangten/view.js";

const api = { coach, move: (level: Level, view: BotView): Move => BOTS[level](view, Math.random) };
export type Bots = typeof api;
expose(api);
