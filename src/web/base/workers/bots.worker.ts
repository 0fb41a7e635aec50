import { expose } from "comlink";
import { botMove, coach, reviewMove } from "../../../bots.js";
import { seededRandom } from "../../../cards/random.js";
import type { AnyMove, AnyView } from "../../../games.js";
import type { Level } from "../../../match/seats.js";

/** The page gives the seed, so that all of a match's chance comes from one place. */
const move = (level: Level, view: AnyView, seed: number): AnyMove => botMove(level, view, seededRandom(seed));

const api = { coach, reviewMove, move };
export type Bots = typeof api;
expose(api);
