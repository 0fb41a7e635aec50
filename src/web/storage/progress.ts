// How far a game has gone, and so which copy to keep when it has been played on two devices.

import { dealOfHole, ROUND_HOLES } from "../../golf/round.js";
import { outcome } from "../../golf/rules.js";
import { isWhole, positionsOf } from "../golf/dealt.js";
import type { Finished, GolfGame, LocalMatch, Round } from "./formats.js";
import { holeId } from "./formats.js";
import type { Progress } from "./shelf.js";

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

type Finish = Pick<Finished, "finishedAt"> & { readonly daily?: { readonly late: boolean } };

/** The first finish counts, but a day played on time outranks the same day played late. */
const outranks = (a: Finish, b: Finish): boolean =>
  a.daily?.late === b.daily?.late ? a.finishedAt < b.finishedAt : !a.daily?.late;

/** Of two results with one id. A copy of the same finish adds what ours lacks, such as a review. */
export function mergeResults<Result extends Finish>(ours: Result, theirs: Result): Result {
  if (outranks(theirs, ours)) return theirs;
  if (outranks(ours, theirs)) return ours;
  const lacking = Object.entries(theirs).filter(([name, value]) => value && ours[name as keyof Result] === undefined);
  return lacking.length > 0 ? { ...ours, ...Object.fromEntries(lacking) } : ours;
}

/** Of two copies of one game, the one that has gone further. Help that either had still counts. */
function further<Game extends { assisted: boolean; result?: Finish }>(
  ours: Game,
  theirs: Game,
  movesOf: (game: Game) => number,
): Game {
  if (theirs.result) return !ours.result || outranks(theirs.result, ours.result) ? theirs : ours;
  if (ours.result) return ours;
  return { ...(movesOf(theirs) > movesOf(ours) ? theirs : ours), assisted: ours.assisted || theirs.assisted };
}

/** Of two separate games on the same cards. A finished one is safe in the archive, so one under way comes first. */
function worthier<Game>(ours: Game, theirs: Game, progressOf: (game: Game) => Progress): Game {
  const worth = (game: Game): number => ["untouched", "finished", "begun"].indexOf(progressOf(game));
  return worth(theirs) > worth(ours) ? theirs : ours;
}

export const mergeHoles = (ours: GolfGame, theirs: GolfGame): GolfGame =>
  ours.id === theirs.id
    ? further(ours, theirs, ({ moves, undone }) => moves.length + undone.length)
    : worthier(ours, theirs, holeProgress);

export function mergeRounds(ours: Round, theirs: Round): Round {
  if (ours.id !== theirs.id) return worthier(ours, theirs, roundProgress);
  const shared = ours.holes.map((hole, i) => (theirs.holes[i] ? mergeHoles(hole, theirs.holes[i]) : hole));
  return { ...ours, holes: [...shared, ...theirs.holes.slice(shared.length)] };
}

export const mergeMatches = (ours: LocalMatch, theirs: LocalMatch): LocalMatch =>
  further(ours, theirs, ({ record }) => record.moves.length);
