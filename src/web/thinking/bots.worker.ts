import { expose } from "comlink";
import { botMove, coach, reviewMove } from "../../bots.js";
import type { AnyMove, AnyView } from "../../games.js";
import type { Level } from "../../match/seats.js";

const api = { coach, reviewMove, move: (level: Level, view: AnyView): AnyMove => botMove(level, view, Math.random) };
export type Bots = typeof api;
expose(api);
