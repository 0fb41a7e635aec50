import { accept, refuse } from "../../cards/result.js";
import type { Seat } from "../../match/seats.js";
import { COMPUTER_NAMES, DEFAULT_LEVEL, type Level } from "../../match/seats.js";
import { MAX_NAME_LENGTH, MAX_WATCHERS } from "../../protocol/limits.js";
import type { Request } from "../../protocol/messages.js";
import { type Decision, type SeatDecision, STARTED, type Verdict } from "./decision.js";
import { watcherId } from "./register.js";
import { GAME, type Room, type Sitter, seatOf } from "./room.js";

const NO_SUCH_ROOM = refuse("no-room", "There is no table with that code. It may have expired.");

const seated = (seats: readonly Sitter[]): Verdict => accept({ kind: "arrange", seats });

const isFree = (name: string, others: readonly Sitter[]): boolean =>
  others.every((other) => other.name.toLowerCase() !== name.toLowerCase());

function person(room: Room, wanted: string, key: string, others = room.seats): Sitter {
  const stem = wanted.slice(0, MAX_NAME_LENGTH - 2).replace(/\p{Cs}$/u, "");
  let name = wanted;
  for (let number = 2; !isFree(name, others); number++) name = `${stem} ${number}`;
  return { name, level: null, key, since: room.seq };
}

function computer(room: Room, level: Level, others = room.seats): Sitter {
  return { name: COMPUTER_NAMES.find((name) => isFree(name, others)) as string, level, key: null, since: room.seq };
}

function addSeat(room: Room, sitter: Sitter): Verdict {
  if (room.match) return STARTED;
  if (room.seats.length === GAME.players.max) return refuse("full", "All six seats are taken.");
  return seated([...room.seats, sitter]);
}

export const create =
  ({ name, rules, holes }: Request<"create">, key: string): Decision =>
  (room) =>
    room.seq > 0
      ? refuse("stale", "That code is in use.")
      : accept({ kind: "arrange", seats: [person(room, name, key)], settings: { ...room.settings, rules, holes } });

export const join =
  (name: string, key: string): Decision =>
  (room) => {
    if (room.seq === 0) return NO_SUCH_ROOM;
    return seatOf(room, key) === null ? addSeat(room, person(room, name, key)) : accept(null);
  };

export const resume =
  (key: string): Decision =>
  (room) => {
    if (room.seq === 0) return NO_SUCH_ROOM;
    return seatOf(room, key) === null
      ? refuse("bad-token", "That seat is no longer yours: it was given up, removed or handed to someone else.")
      : accept(null);
  };

export const watch =
  (key: string): Decision =>
  (room, { watchers }) => {
    if (room.seq === 0) return NO_SUCH_ROOM;
    return watchers.filter((watcher) => watcher.key !== key).length >= MAX_WATCHERS
      ? refuse("full", `This table already has ${MAX_WATCHERS} watchers.`)
      : accept(null);
  };

export const addBot =
  (level: Level): Decision =>
  (room) =>
    addSeat(room, computer(room, level));

export const setLevel =
  ({ seat, level }: Request<"setLevel">): Decision =>
  ({ seats }) => {
    if (!seats[seat]?.level) return refuse("bad-seat", "No computer sits there.");
    return seats[seat].level === level ? accept(null) : seated(seats.with(seat, { ...seats[seat], level }));
  };

/** A match keeps its number of seats, so in one a computer takes over. */
function vacate(room: Room, seat: Seat): Verdict {
  if (!room.seats[seat]) return refuse("bad-seat", "Nobody sits there.");
  const others = room.seats.toSpliced(seat, 1);
  if (!room.match) return seated(others);
  return room.seats[seat].level
    ? refuse("bad-seat", "A computer keeps its seat until a watcher is handed it.")
    : seated(room.seats.with(seat, computer(room, DEFAULT_LEVEL, others)));
}

export const leave: SeatDecision = (room, _, asker) => vacate(room, asker);

export const removeSeat =
  ({ seat, name }: Request<"removeSeat">): Decision =>
  (room) =>
    name === undefined || name === room.seats[seat]?.name
      ? vacate(room, seat)
      : refuse("stale", "The seats have changed.");

/** Every connection is given a token as it arrives, so only the hash has to travel to the host's server. */
export const handSeat =
  ({ seat, watcher: id }: Request<"handSeat">): Decision =>
  (room, { presence, watchers }) => {
    const sitter = room.seats[seat];
    if (!sitter || (!sitter.level && presence.seats[seat].connected)) {
      return refuse("bad-seat", "Only a computer's or an absent player's seat can be handed on.");
    }
    const watcher = watchers.find((one) => watcherId(one) === id);
    if (!watcher?.name) return refuse("no-watcher", "That watcher has gone, or has given no name.");
    return seated(room.seats.with(seat, person(room, watcher.name, watcher.key, room.seats.toSpliced(seat, 1))));
  };
