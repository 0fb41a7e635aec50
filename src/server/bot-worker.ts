import { botMove } from "../bots.js";
import type { AnyMove } from "../games.js";
import type { BotTurn } from "./room/autoplay.js";

export default ({ level, view }: BotTurn): AnyMove => botMove(level, view, Math.random);
