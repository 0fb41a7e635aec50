import { type AnyMove, type AnyState, GAMES } from "../../games.js";
import { totalsOf } from "../../match/match.js";
import { disclose } from "../../match/record.js";
import type { MatchResult } from "../../protocol/messages.js";
import type { Log, Stream } from "../store/log.js";
import { apply, type Change, NO_ROOM, type Occupant, playerOf, type Room, stoodIn } from "./room.js";

export interface FinishedMatch {
  readonly result: Omit<MatchResult, "seat">;
  readonly finishers: readonly Occupant[];
  /** At a club's table, the ids of the members who had a seat at any time in the match. */
  readonly members: readonly number[];
}

/** Each change from the deal of the match with this number on, with the room after it. */
export async function* replay(
  log: Log,
  stream: Stream,
  number: number,
): AsyncGenerator<{ room: Room; change: Change; at: number }> {
  let room = { ...NO_ROOM, seq: await log.beforeCheckpoint(stream, number) };
  for await (const { change, at } of log.read<Change>(stream, room.seq)) {
    room = apply(room, change);
    if (room.matches >= number) yield { room, change, at };
  }
}

/** Reads one of a room's finished matches from its log, so that memory need hold no moves. */
export async function readMatch(log: Log, stream: Stream, number: number): Promise<FinishedMatch> {
  const moves: AnyMove[] = [];
  const shuffles: string[] = [];
  const standIns: number[] = [];
  const members = new Set<number>();
  for await (const { room, change, at } of replay(log, stream, number)) {
    for (const { member, program } of room.seats) if (member && !program) members.add(member);
    if ("shuffle" in change && change.shuffle) shuffles.push(change.shuffle);
    if (change.kind !== "move") continue;
    if (change.by === "stand-in") standIns.push(moves.length);
    moves.push(change.move);

    const { finishers, settings } = room;
    if (!finishers) continue;
    const match = room.match as AnyState;
    const record = disclose(GAMES[settings.game], { ...match.setup, moves, shuffles, standIns });
    const players = finishers.map(playerOf);
    const scores = { totals: totalsOf(match), stoodIn: finishers.map((_, seat) => stoodIn(room, seat)) };
    return {
      result: { match: number, game: settings.game, record, players, ...scores, finishedAt: at },
      finishers,
      members: [...members],
    };
  }
  throw new Error(`The end of match ${number} of table ${stream.room} is missing.`);
}
