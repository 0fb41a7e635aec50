import { isDeepStrictEqual } from "node:util";
import { below, shuffler } from "../../cards/random.js";
import { accept, refuse } from "../../cards/result.js";
import type { AnyMatch, AnyMove } from "../../games.js";
import { turnOf } from "../../match/match.js";
import { disclose, play } from "../../match/record.js";
import type { Answer, Request } from "../../protocol/messages.js";
import { secureRandom } from "../secrets.js";
import { type Decision, type SeatDecision, STARTED, type Verdict } from "./decision.js";
import { betweenHoles, GAME, inPlay, type Room, seatOf } from "./room.js";

const shuffle = shuffler(secureRandom);

const NOT_FINISHED = refuse("not-finished", "No match has just finished.");

const finished = (room: Room): boolean => room.match !== null && !inPlay(room);

const deal = ({ seats, settings }: Room): Verdict =>
  accept({
    kind: "start",
    dealer: below(seats.length, secureRandom),
    shuffle: shuffle(GAME.pack(settings.rules, seats.length)).join(" "),
  });

export const configure =
  (changes: Request<"configure">): Decision =>
  (room) => {
    const settings = { ...room.settings, ...changes };
    if (isDeepStrictEqual(settings, room.settings)) return accept(null);
    return inPlay(room) && (settings.rules !== room.settings.rules || settings.holes !== room.settings.holes)
      ? refuse("started", "The preset and the number of holes cannot change during a match.")
      : accept({ kind: "arrange", settings });
  };

export const start: Decision = (room) => {
  if (room.match) return STARTED;
  return room.seats.length < GAME.players.min
    ? refuse("too-few", "Hang Ten needs four players. Invite a friend, or add a computer.")
    : deal(room);
};

export const rematch: Decision = (room) => (finished(room) ? deal(room) : NOT_FINISHED);

export const reopen: Decision = (room) => (finished(room) ? accept({ kind: "reopen" }) : NOT_FINISHED);

export function record(room: Room, key: string): Answer<"record"> {
  if (!finished(room)) return NOT_FINISHED;
  const seat = seatOf(room, key);
  const played = seat !== null && room.seats[seat].since < room.movedAt;
  return { ok: true, record: disclose(GAME, (room.match as AnyMatch).record), seat: played ? seat : null };
}

/** Tries a move for whoever's turn it is, and notes any shuffle that it leads to. */
export function playMove(match: AnyMatch, move: AnyMove): Verdict {
  const played = play(GAME, match, move, shuffle);
  if (!played.ok) return played;
  return accept({ kind: "move", move, shuffle: played.value.record.shuffles[match.record.shuffles.length] });
}

export const move =
  ({ seq, move: text }: Request<"move">): SeatDecision =>
  (room, { present }, asker) => {
    if (!room.match) return refuse("not-started", "The match has not begun.");
    const parsed = GAME.parseMove(text);
    if (!parsed.ok) return parsed;

    const isNext = parsed.value === "next" && betweenHoles(room);
    if (seq > room.seq || seq < (isNext ? room.movedAt : room.seq)) return refuse("stale", "The table has moved on.");
    if (isNext && room.ready.includes(asker)) return accept(null);
    if (isNext && present.some((seat) => seat !== asker && !room.ready.includes(seat))) {
      return accept({ kind: "ready", seat: asker });
    }
    return (turnOf(room.match) ?? asker) === asker
      ? playMove(room.match, parsed.value)
      : refuse("not-your-turn", "It is not your turn.");
  };
