import { BOTS } from "../hangten/bots/index.js";
import type { Move } from "../hangten/move.js";
import type { BotTurn } from "./room/autoplay.js";

export default ({ level, view }: BotTurn): Move => BOTS[level](view, Math.random);
