import { expose } from "comlink";
import { unwrap } from "../../cards/result.js";
import { hint, playByHints, reviewStep, type Sight, sightOf } from "../../golf/caddie/index.js";
import { type Position, replay, score } from "../../golf/rules.js";

/** The score to expect from a deal, and what the hints score on it. */
function rate(start: Position): { expected: number; score: number } {
  const { expected } = hint(sightOf(start), "score");
  return { expected, score: score(unwrap(replay(start, playByHints(start))).at(-1) as Position) };
}

const api = { rate, hint: (sight: Sight) => hint(sight), reviewStep };
export type Caddie = typeof api;
expose(api);
