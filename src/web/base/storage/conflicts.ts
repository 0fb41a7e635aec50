// What to keep when one thing was changed on two devices, and neither had seen the other's change.
import { type Challenge, type GolfGame, type LocalMatch, Pad, type Puzzle, type Round } from "./formats.js";
import { holeProgress, type Progress, roundProgress } from "./progress.js";
import { compareValues, isSame } from "./versions.js";

/** Compares two lists of numbers, as a dictionary does words. */
const compareRanks = (a: number[], b: number[]): number => a.map((rank, i) => rank - b[i]).find(Boolean) ?? 0;

/** The one that ranks higher, and then the other. In a tie, the later is first. */
const ranked = <Item>(earlier: Item, later: Item, rankOf: (item: Item) => number[]): [Item, Item] =>
  compareRanks(rankOf(earlier), rankOf(later)) > 0 ? [earlier, later] : [later, earlier];

interface Finish {
  readonly finishedAt: number;
  readonly assisted?: boolean;
  readonly daily?: { readonly late: boolean };
  readonly moves?: string;
  readonly record?: unknown;
}

/** The first finish counts, but a day played on time outranks the same day played late. */
const finishRank = (finish?: Finish): number[] => [
  finish ? 1 : 0,
  finish?.daily?.late ? 0 : 1,
  -(finish?.finishedAt ?? 0),
];

/**
 * Merges two results with one id, in any order. They need no versions, since a result is never taken back.
 * Copies of the same finish add up, so that one may bring a review.
 */
export function mergeResults<Result extends Finish>(a: Result, b: Result): Result {
  const order = compareRanks(finishRank(a), finishRank(b)) || compareValues(a.moves ?? a.record, b.moves ?? b.record);
  const fields = [...Object.entries(a), ...Object.entries(b)].filter(([, value]) => value !== undefined);
  const kept = order > 0 ? a : order < 0 ? b : Object.fromEntries(fields.sort(([, x], [, y]) => compareValues(x, y)));
  return withHelpOf(kept as Result, a, b);
}

/** Help that the player had with any copy still counts. */
const withHelpOf = <Game extends { readonly assisted?: boolean }>(game: Game, ...others: (Game | undefined)[]): Game =>
  others.some((other) => other?.assisted) ? { ...game, assisted: true } : game;

/** A daily deal is on time if it was begun on its day, on any device. */
export const isBegunOnTime = (game: GolfGame): boolean =>
  game.daily?.late === false && holeProgress(game) !== "untouched";

export const onTime = <Game extends Pick<GolfGame, "daily">>(game: Game): Game =>
  game.daily ? { ...game, daily: { ...game.daily, late: false } } : game;

/** Of two separate games on the same cards, a finished one is safe in the archive, so one under way is shown. */
const ORDER: readonly Progress[] = ["untouched", "finished", "begun"];

const movesRank = ({ moves, undone }: GolfGame): number[] => [moves.length + undone.length];

export function mergeHoles(earlier: GolfGame, later: GolfGame): GolfGame {
  if (earlier.id !== later.id)
    return withHelpOf(...ranked(earlier, later, (game) => [ORDER.indexOf(holeProgress(game)), ...movesRank(game)]));
  const [further, other] = ranked(earlier, later, (game) => [...finishRank(game.result), ...movesRank(game)]);
  const result = further.result && other.result ? mergeResults(further.result, other.result) : further.result;
  const game = { ...withHelpOf(further, other), result };
  return isBegunOnTime(other) ? { ...onTime(game), result: result && onTime(result) } : game;
}

export function mergeRounds(earlier: Round, later: Round): Round {
  const isOne = earlier.id === later.id;
  const [further, other] = ranked(earlier, later, (round) => {
    const last = round.holes[round.holes.length - 1];
    const progress = isOne ? 0 : ORDER.indexOf(roundProgress(round));
    return [progress, round.holes.length, last.result ? 1 : 0, ...movesRank(last)];
  });
  const holes = further.holes.map((hole, i) =>
    isOne && other.holes[i] ? mergeHoles(earlier.holes[i], later.holes[i]) : withHelpOf(hole, other.holes[i]),
  );
  return { ...further, holes };
}

export const mergeMatches = (earlier: LocalMatch, later: LocalMatch): LocalMatch =>
  withHelpOf(...ranked(earlier, later, ({ result, record }) => [...finishRank(result), record.moves.length]));

export const mergePuzzles = (earlier: Puzzle, later: Puzzle): Puzzle =>
  ranked(earlier, later, ({ triedAt }) => [triedAt])[0];

export const mergeChallenges = (earlier: Challenge, later: Challenge): Challenge => ({
  ...earlier,
  rows: [...earlier.rows, ...later.rows.filter(({ id }) => earlier.rows.every((row) => row.id !== id))],
});

/** The parts of a pad that are corrected one by one, by name. Each can be copied to another pad. */
function partsOf(pad: Pad): Map<string, { value: unknown; copyTo: (to: Pad) => Pad }> {
  const parts: ReturnType<typeof partsOf> = new Map();
  parts.set("rules", { value: pad.rules, copyTo: (to) => ({ ...to, rules: pad.rules }) });
  parts.set("holes", { value: pad.holes, copyTo: (to) => ({ ...to, holes: pad.holes }) });
  for (const [i, value] of pad.players.entries())
    parts.set(`player ${i}`, { value, copyTo: (to) => ({ ...to, players: to.players.with(i, value) }) });
  for (const [i, value] of pad.played.entries())
    parts.set(`hole ${i}`, { value, copyTo: (to) => ({ ...to, played: to.played.with(i, value) }) });
  return parts;
}

/** Notes when each part of a pad was corrected. Parts move when a hole or a player goes, so the notes start again. */
export function noteCorrections(before: Pad, pad: Pad): Pad {
  if (pad.played.length < before.played.length || pad.players.length !== before.players.length)
    return { ...pad, correctedAt: undefined };
  const old = partsOf(before);
  const corrected = [...partsOf(pad)].filter(
    ([name, { value }]) => old.has(name) && !isSame(old.get(name)?.value, value),
  );
  const times = [...Object.entries(before.correctedAt ?? {}), ...corrected.map(([name]) => [name, pad.changedAt])];
  return { ...pad, correctedAt: times.length > 0 ? Object.fromEntries(times) : undefined };
}

/** The pad with more holes scored, with each of the other's later corrections that fits it. */
export function mergePads(earlier: Pad, later: Pad): Pad {
  let [pad, other] = ranked(earlier, later, ({ played, changedAt }) => [played.length, changedAt]);
  if (other.players.length !== pad.players.length || other.game !== pad.game) return pad;
  // An older release notes no corrections. Its names are taken from the pad that was changed last.
  const takesNames = !pad.correctedAt && !other.correctedAt && other.changedAt > pad.changedAt;
  for (const [name, { copyTo }] of partsOf(other)) {
    const time = other.correctedAt?.[name] ?? 0;
    if (time > (pad.correctedAt?.[name] ?? 0))
      pad = Pad.safeParse({ ...copyTo(pad), correctedAt: { ...pad.correctedAt, [name]: time } }).data ?? pad;
    else if (takesNames && name.startsWith("player")) pad = copyTo(pad);
  }
  return pad;
}
