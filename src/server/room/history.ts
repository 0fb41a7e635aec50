import { type AnyMove, type AnyState, GAMES } from "../../games.js";
import { totalsOf } from "../../match/match.js";
import { disclose } from "../../match/record.js";
import type { MatchResult } from "../../protocol/messages.js";
import { badRow, type Log, type Stream } from "../store/log.js";
import { apply, type Change, NO_ROOM, type Occupant, playerOf, stoodIn } from "./room.js";

export interface FinishedMatch {
  readonly result: Omit<MatchResult, "seat">;
  readonly finishers: readonly Occupant[];
}

/** Reads one of a room's finished matches from its log, so that memory need hold no moves. */
export async function readMatch(log: Log, stream: Stream, number: number): Promise<FinishedMatch> {
  let room = { ...NO_ROOM, seq: await log.beforeCheckpoint(stream, number) };
  const moves: AnyMove[] = [];
  const shuffles: string[] = [];
  const standIns: number[] = [];
  for await (const { change, at } of log.read<Change>(stream, room.seq)) {
    room = apply(room, change);
    if (room.matches !== number) continue;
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
    };
  }
  throw badRow(stream, room.seq + 1, "is missing.");
}
