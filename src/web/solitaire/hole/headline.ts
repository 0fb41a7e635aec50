// A result leads with the best thing that is true of it.
import { plural, t } from "@lingui/core/macro";
import { sum } from "../../../cards/statistics.js";
import { ROUND_PAR } from "../../../golf/round.js";
import { COLUMN_HEIGHT, COLUMNS, DRAW, PAR } from "../../../golf/rules.js";
import { LONG_RUN } from "./Run.js";
import { againstPar } from "./words.js";

export function holeHeadline(score: number, moves: string): string {
  const runs = moves.split(DRAW).map(({ length }) => length);
  const [longest, cleared] = [Math.max(...runs), sum(runs)];
  if (score <= 0) return t`You won!`;
  if (score <= PAR) return againstPar(score);
  if (longest >= LONG_RUN) return plural(longest, { one: "A run of # card", other: "A run of # cards" });
  if (2 * cleared < COLUMNS * COLUMN_HEIGHT) return t`Hole finished`;
  return plural(cleared, { one: "You cleared # card", other: "You cleared # cards" });
}

export function roundHeadline(scores: readonly number[]): string {
  const under = ROUND_PAR - sum(scores);
  const wins = scores.filter((score) => score <= 0).length;
  const good = scores.filter((score) => score < PAR).length;
  if (under > 0) return t`You finished the round ${under} under par`;
  if (under === 0) return t`You finished the round on par`;
  if (wins > 0) return plural(wins, { one: "You won # hole of the round", other: "You won # holes of the round" });
  if (good > 0) return plural(good, { one: "# hole under par", other: "# holes under par" });
  return t`You finished the round`;
}
