// A match on this device. What is stored is its record, and the match is that record replayed.
import { below, shuffler } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { type Match, type MatchRecord, phaseOf, play, startMatch, totalsOf, turnOf } from "../../hangten/match.js";
import type { Move, Seat } from "../../hangten/move.js";
import { replay } from "../../hangten/replay.js";
import { type View, viewOf } from "../../hangten/view.js";
import type { LocalMatch, Player } from "../storage/formats.js";
import { newId } from "../storage/ids.js";
import type { Setup } from "../storage/settings.js";
import { matches } from "../storage/shelves.js";

const shuffle = shuffler(Math.random);
const replayed = new WeakMap<MatchRecord, Match>();

function remembered(match: Match, record = match.record): Match {
  replayed.set(record, match);
  return match;
}

export function matchOf(local: LocalMatch): Match {
  const record = local.record as MatchRecord;
  return replayed.get(record) ?? remembered(unwrap(replay(record)), record);
}

export const isFinished = (local: LocalMatch): boolean => phaseOf(matchOf(local)) === "finished";

/** "Hole 3 of 10". */
export function progressOf(local: LocalMatch): string {
  const { hole, holes } = viewOf(matchOf(local), null);
  return `Hole ${hole} of ${holes}`;
}

export function beginMatch({ rules, holes, players }: Setup, guided = false): void {
  const setup = {
    rules: rules as MatchRecord["rules"],
    holes,
    players: players.length,
    dealer: below(players.length, Math.random),
  };
  const { record } = remembered(unwrap(startMatch(setup, shuffle)));
  matches.put({ id: newId(), game: "hangten", record, players, assisted: false, guided });
}

/** Makes legal moves, and stores the match. It goes into the records of its first person. */
export function playMoves(local: LocalMatch, moves: readonly Move[]): void {
  const match = remembered(moves.reduce((match, move) => unwrap(play(match, move, shuffle)), matchOf(local)));
  const seat = local.players.findIndex(({ level }) => !level);
  const counts = phaseOf(match) === "finished";
  matches.put({
    ...local,
    record: match.record,
    guided: local.guided && turnOf(match) !== null,
    result: counts ? { seat: seat < 0 ? null : seat, totals: totalsOf(match), finishedAt: Date.now() } : undefined,
  });
}

/** The view of the person to move, or else of the person who moved last. With only computers, it is a watcher's. */
export function localView(match: Match, players: readonly Player[]): View {
  const from = turnOf(match) ?? (match.last?.seat as Seat);
  const seat = players
    .map((_, back) => (from - back + players.length) % players.length)
    .find((seat) => !players[seat].level);
  if (seat !== undefined) return viewOf(match, seat);
  return { ...viewOf(match, null), legal: phaseOf(match) === "scored" ? ["next"] : [] };
}
