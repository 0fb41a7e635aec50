import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { GAMES, type GameName } from "../../games.js";
import { COMPUTER_NAMES, DEFAULT_LEVEL, type Level, type Seat } from "../../match/seats.js";
import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Person, Refused, Request } from "../../protocol/messages.js";
import { distinctName } from "../../protocol/name.js";
import type { Loss } from "../../protocol/table.js";
import * as rosters from "../roster.js";
import { type Decision, type Ruling, type SeatDecision, STARTED } from "./decision.js";
import { type Visitor, watcherId } from "./presence.js";
import { type Departure, type Occupant, type Room, type RoomSettings, rosterOf, seatOf } from "./room.js";

/** How many dead tokens a room remembers, for each reason. */
const MAX_DEPARTURES = 24;

const NO_SUCH_ROOM = refuse("no-room", sentence("There is no table with that code. It may have expired."));
const FULL = refuse("full", sentence("All six seats are taken."));
export const TOO_MANY_WATCHERS = refuse(
  "full",
  sentence("This table already has {watchers} watchers.", { watchers: MAX_WATCHERS }),
);

const oldClient = (game: GameName): Refused =>
  refuse(
    "old-client",
    sentence("This table plays {game}. Update Underpar to join: close it and open it again.", {
      game: sentence(GAMES[game].title),
    }),
  );

/** Why a connection may not enter at all. */
function barrier({ seq, settings }: Room, { games }: Visitor): Refused | undefined {
  if (seq === 0) return NO_SUCH_ROOM;
  return games.includes(settings.game) ? undefined : oldClient(settings.game);
}

/** The member for whom a seat is to count. A member has only one seat that counts, but may replace that seat. */
function memberFor({ settings, seats }: Room, { affiliation }: Visitor, seat: Seat): Pick<Occupant, "member"> {
  if (!affiliation || affiliation.club !== settings.club) return {};
  return seats.some(({ member }, other) => member === affiliation.id && other !== seat)
    ? {}
    : { member: affiliation.id };
}

function person(room: Room, seat: Seat, { name, face }: Person, visitor: Visitor): Occupant {
  const { key, browser, games, program } = visitor;
  return { name, level: null, face, program, key, since: room.seq, browser, games, ...memberFor(room, visitor, seat) };
}

export function computer(room: Room, level: Level, others = room.seats): Occupant {
  const taken = others.map(({ name }) => name);
  const name = COMPUTER_NAMES.find((name) => distinctName(name, taken) === name) as string;
  return { name, level, key: null, since: room.seq };
}

/** The seats with someone put in one, which may be a new one at the end, under a name that nobody else has. */
const withOccupant = (room: Room, seat: Seat, occupant: Occupant): Occupant[] =>
  room.seats.toSpliced(seat, 1, rosters.named(rosterOf(room), occupant, room.seats[seat]));

/** The room's departures, with one added for the person in this seat. A computer adds none. */
function withDeparture({ seats, departures }: Room, seat: Seat, reason: Loss): readonly Departure[] {
  const occupant = seats[seat];
  return occupant?.key ? rosters.withDeparture(departures, { occupant, seat, reason }, MAX_DEPARTURES) : departures;
}

const arrange = (seats: readonly Occupant[], departures?: readonly Departure[]): Ruling =>
  accept({ kind: "arrange", seats, departures });

/** A match keeps its number of seats, so only a lobby has one to add. */
const newSeat = ({ match, seats, settings }: Room): Seat | undefined =>
  !match && seats.length < GAMES[settings.game].players.max ? seats.length : undefined;

function computersSeat({ seats }: Room): Seat | undefined {
  const seat = seats.findLastIndex(({ level }) => level !== null);
  return seat < 0 ? undefined : seat;
}

export const create =
  (request: Request<"create">, settings: RoomSettings, maker: Visitor): Decision =>
  (room) => {
    if (room.seq > 0) return refuse("stale", "That code is in use.");
    if (!maker.games.includes(settings.game)) return oldClient(settings.game);
    return accept({ kind: "arrange", seats: [person({ ...room, settings }, 0, request, maker)], settings });
  };

export const join =
  (request: Request<"join">, joiner: Visitor): Decision =>
  (room) => {
    const newcomer = barrier(room, joiner) ?? rosters.enter(rosterOf(room), joiner, room.match ? STARTED : undefined);
    if (!newcomer.ok) return newcomer;
    if (!newcomer.value) return accept(null);
    const seat = newSeat(room) ?? (request.displace ? computersSeat(room) : undefined);
    return seat === undefined ? FULL : arrange(withOccupant(room, seat, person(room, seat, request, joiner)));
  };

export const resume =
  (oldKey: string, { affiliation: _, ...visitor }: Visitor): Decision =>
  (room) => {
    const moved = barrier(room, visitor) ?? rosters.resume(rosterOf(room), oldKey, visitor);
    if (!moved.ok) return moved;
    if (!moved.value) return accept(null);
    const seat = seatOf(room, oldKey) as Seat;
    return arrange(room.seats.with(seat, moved.value), withDeparture(room, seat, "moved"));
  };

export const watch =
  (watcher: Visitor): Decision =>
  (room, { watchers }) => {
    const known = [...watchers, ...room.seats].some(({ key }) => key === watcher.key);
    const full = watchers.length >= MAX_WATCHERS && !known;
    return barrier(room, watcher) ?? (full ? TOO_MANY_WATCHERS : accept(null));
  };

export const setName =
  (name: string): SeatDecision =>
  (room, _, asker) => {
    const renamed = rosters.rename(rosterOf(room), room.seats[asker], name);
    return renamed ? arrange(room.seats.with(asker, renamed)) : accept(null);
  };

export const setFace =
  (face: number | null): SeatDecision =>
  ({ seats }, _, asker) =>
    (seats[asker].face ?? null) === face
      ? accept(null)
      : arrange(seats.with(asker, { ...seats[asker], face: face ?? undefined }));

export const addBot =
  (level: Level): Decision =>
  (room) => {
    if (room.match) return STARTED;
    return newSeat(room) === undefined ? FULL : arrange([...room.seats, computer(room, level)]);
  };

export const setLevel =
  ({ seat, level }: Request<"setLevel">): Decision =>
  ({ seats }) => {
    if (!seats[seat]?.level) return refuse("bad-seat", sentence("No computer sits there."));
    return seats[seat].level === level ? accept(null) : arrange(seats.with(seat, { ...seats[seat], level }));
  };

/** In a match, a computer takes over. */
export function vacate(room: Room, seat: Seat, reason: Loss): Ruling {
  if (!room.seats[seat]) return refuse("bad-seat", sentence("Nobody sits there."));
  if (room.match && room.seats[seat].level) {
    return refuse("bad-seat", sentence("A computer keeps its seat until you give it to a watcher."));
  }
  const others = room.seats.toSpliced(seat, 1);
  const seats = room.match ? room.seats.with(seat, computer(room, DEFAULT_LEVEL, others)) : others;
  return arrange(seats, withDeparture(room, seat, reason));
}

export const leave: SeatDecision = (room, _, asker) => vacate(room, asker, "left");

export const removeSeat =
  ({ seat, name }: Request<"removeSeat">, askerKey?: string): Decision =>
  (room) =>
    name === undefined || name === room.seats[seat]?.name
      ? vacate(room, seat, room.seats[seat]?.key === askerKey ? "left" : "removed")
      : refuse("stale", sentence("The seats have changed."));

/** Puts a person back where they were, or failing that in a computer's seat. */
export const restoreSeat =
  ({ name, id }: Request<"restoreSeat">): Decision =>
  (room) => {
    const departure = rosters
      .removalsOf(room)
      .findLast(({ occupant }) => (id === undefined ? occupant.name === name : occupant.since === id));
    if (!departure) return refuse("bad-seat", sentence("That person is no longer on the list of removed players."));
    const { occupant, seat: former } = departure;
    const { game } = room.settings;
    if (occupant.games?.includes(game) === false) {
      return refuse("old-client", sentence("{name} must first update Underpar.", { name }));
    }
    const departures = rosters.withoutRemoval(room, occupant);
    if (newSeat(room) !== undefined) {
      return arrange(room.seats.toSpliced(former, 0, rosters.named(rosterOf(room), occupant)), departures);
    }
    const seat = room.seats[former]?.level ? former : computersSeat(room);
    return seat === undefined ? FULL : arrange(withOccupant(room, seat, occupant), departures);
  };

/** Every connection is given a token as it arrives, so only the hash has to travel to the host's server. */
export const handSeat =
  (request: Request<"handSeat">): Decision =>
  (room, { seats, watchers }) => {
    const seat = request.seat ?? newSeat(room) ?? computersSeat(room);
    if (seat === undefined) return FULL;
    const free = room.seats[seat] ? room.seats[seat].level || !seats[seat].connected : seat === newSeat(room);
    if (!free)
      return refuse("bad-seat", sentence("You can only give away the seat of a computer or of a player who is away."));
    const watcher = watchers.find((one) => watcherId(one) === request.watcher);
    if (!watcher?.name) return refuse("no-watcher", sentence("That watcher has gone, or has not asked for a seat."));
    const departures = rosters.withPardon(withDeparture(room, seat, "handed"), watcher.browser);
    const occupant = person(room, seat, { name: watcher.name, face: watcher.face }, watcher);
    return arrange(withOccupant(room, seat, occupant), departures);
  };
