import { type AnyState, type AnyView, GAMES } from "../../games.js";
import { historyOf } from "../../match/history.js";
import type { Seat } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import type { Recap } from "../../protocol/table.js";
import type { Log, Stream } from "../store/log.js";
import { replay } from "./history.js";
import { betweenHoles, NO_ROOM, type Room, turnAt } from "./room.js";

/** The most turns that a recap lists: a few rounds of a full table. */
const MAX_TURNS = 60;

const holeOf = (match: AnyState): number => match.scorecard.length + (match.hole.phase === "scored" ? 0 : 1);

/** What has happened in the match on the table since a seat's own last move, and since `after`. */
export async function readRecap(log: Log, stream: Stream, now: Room, seat: Seat, after = 0): Promise<Recap> {
  /** The match just after each turn. */
  let turns: { match: AnyState; standIn: boolean }[] = [];
  let ended: AnyState[] = [];
  let moved = false;
  let endedAt = 0;
  let before = NO_ROOM;
  for await (const { room, change } of now.match ? replay(log, stream, now.matches) : []) {
    if (room.seq > now.seq) break;
    const [was, match] = [before.match as AnyState, room.match as AnyState];
    // Whoever has sent `next` has seen the hole's end.
    if ((change.kind === "ready" || change.kind === "move") && change.seat === seat)
      [turns, ended, endedAt] = [[], [], 0];
    if (change.kind === "move" && betweenHoles(before)) {
      if (endedAt > after) ended.push(was);
      moved = false;
    } else if (change.kind === "move") {
      const standIn = change.by === "stand-in";
      if (betweenHoles(room)) endedAt = room.seq;
      if (turnAt(before) === seat && (change.by ?? "person") === "person") {
        [turns, ended] = [[], []];
        moved ||= was.hole.phase !== "reveal";
      } else if (room.seq > after && match.hole.history !== was.hole.history) {
        turns.push({ match, standIn });
      }
    }
    before = room;
  }

  const view = (match: AnyState): AnyView => ({ ...viewOf(GAMES[now.settings.game], match, seat), legal: [] });
  return {
    seq: now.seq,
    turns: turns.slice(-MAX_TURNS).flatMap(({ match, standIn }) =>
      historyOf(view(match))
        .slice(-1)
        .map((turn) => ({ ...turn, hole: holeOf(match), standIn })),
    ),
    holes: ended.map(view),
    moved,
  };
}
