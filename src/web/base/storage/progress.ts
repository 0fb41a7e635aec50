// How far a game has gone.
import { dealOfHole, ROUND_HOLES } from "../../../golf/round.js";
import { outcome } from "../../../golf/rules.js";
import { isWhole, positionsOf } from "./dealt.js";
import type { GolfGame, LocalMatch, Round } from "./formats.js";
import { holeId } from "./formats.js";

export type Progress = "untouched" | "begun" | "finished";

export const holeProgress = ({ moves, undone, result }: GolfGame): Progress =>
  result ? "finished" : moves + undone ? "begun" : "untouched";

/** A second try has no result to wait for. Nor has a board from the middle of a game, which is begun until it ends. */
export function dealProgress(game: GolfGame): Progress {
  if (!game.practice) return holeProgress(game);
  const over = isWhole(game) || outcome(positionsOf(game, game.moves)[game.moves.length]) !== "playing";
  return over ? "finished" : "begun";
}

export const roundProgress = ({ holes }: Round): Progress =>
  holes[ROUND_HOLES - 1]?.result ? "finished" : holeProgress(holes[0]) === "untouched" ? "untouched" : "begun";

/** Computers may turn up their cards unasked, so a match has begun once everyone has. */
export const matchProgress = ({ record, result }: LocalMatch): Progress =>
  result ? "finished" : record.moves.length < record.players ? "untouched" : "begun";

export const lastHoleId = ({ id, deal }: Round): string =>
  holeId(id, String(dealOfHole(BigInt(deal), ROUND_HOLES - 1)));
