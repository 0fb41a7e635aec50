import { accept, refuse } from "../../cards/result.js";
import { GAMES, type GameName } from "../../games.js";
import { COMPUTER_NAMES, DEFAULT_LEVEL, type Level, type Seat } from "../../match/seats.js";
import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Person, Refused, Request } from "../../protocol/messages.js";
import { distinctName } from "../../protocol/name.js";
import type { Loss, Settings } from "../../protocol/table.js";
import { type Decision, type SeatDecision, STARTED, type Verdict } from "./decision.js";
import { type ConnectionInfo, watcherId } from "./presence.js";
import { type Departure, departureOf, type Occupant, type Room, seatOf, wasRemoved } from "./room.js";

/** How many dead tokens a room remembers. */
const MAX_DEPARTURES = 24;

const NO_SUCH_ROOM = refuse("no-room", "There is no table with that code. It may have expired.");
const FULL = refuse("full", "All six seats are taken.");
export const TOO_MANY_WATCHERS = refuse("full", `This table already has ${MAX_WATCHERS} watchers.`);

const oldClient = (game: GameName): Refused =>
  refuse("old-client", `This table plays ${GAMES[game].title}. Update Underpar to join: close it and open it again.`);

/** Why a connection may not enter at all. */
function barrier({ seq, settings }: Room, { games }: ConnectionInfo): Refused | undefined {
  if (seq === 0) return NO_SUCH_ROOM;
  return games.includes(settings.game) ? undefined : oldClient(settings.game);
}

const namesOf = (seats: readonly Occupant[]): string[] => seats.map(({ name }) => name);

const person = (room: Room, { name, face }: Person, { key, browser, games }: ConnectionInfo): Occupant => ({
  name,
  level: null,
  face,
  key,
  since: room.seq,
  browser,
  games,
});

function computer(room: Room, level: Level, others = room.seats): Occupant {
  const name = COMPUTER_NAMES.find((name) => distinctName(name, namesOf(others)) === name) as string;
  return { name, level, key: null, since: room.seq };
}

/** The seats with someone put in one, which may be a new one at the end, under a name that nobody else has. */
function withOccupant({ seats }: Room, seat: Seat, occupant: Occupant): Occupant[] {
  const name = distinctName(occupant.name, namesOf(seats.toSpliced(seat, 1)));
  return seats.toSpliced(seat, 1, { ...occupant, name });
}

/** The departures with that of whoever is in this seat, if that is a person. */
function withDeparture({ seats, departures }: Room, seat: Seat, reason: Loss): readonly Departure[] {
  const occupant = seats[seat];
  return occupant?.key ? [...departures, { occupant, seat, reason }].slice(-MAX_DEPARTURES) : departures;
}

const arrange = (seats: readonly Occupant[], departures?: readonly Departure[]): Verdict =>
  accept({ kind: "arrange", seats, departures });

/** A match keeps its number of seats, so only a lobby has one to add. */
const newSeat = ({ match, seats, settings }: Room): Seat | undefined =>
  !match && seats.length < GAMES[settings.game].players.max ? seats.length : undefined;

function computersSeat({ seats }: Room): Seat | undefined {
  const seat = seats.findLastIndex(({ level }) => level !== null);
  return seat < 0 ? undefined : seat;
}

export const create =
  (request: Request<"create">, settings: Settings, maker: ConnectionInfo): Decision =>
  (room) => {
    if (room.seq > 0) return refuse("stale", "That code is in use.");
    if (!maker.games.includes(settings.game)) return oldClient(settings.game);
    return accept({ kind: "arrange", seats: [person(room, request, maker)], settings });
  };

export const join =
  (request: Request<"join">, joiner: ConnectionInfo): Decision =>
  (room) => {
    const refusal = barrier(room, joiner);
    if (refusal || seatOf(room, joiner.key) !== null) return refusal ?? accept(null);
    if (room.match) return STARTED;
    if (wasRemoved(room, joiner.browser)) return refuse("removed", "The host removed you. Ask them for a seat.");
    const seat = newSeat(room) ?? (request.displace ? computersSeat(room) : undefined);
    return seat === undefined ? FULL : arrange(withOccupant(room, seat, person(room, request, joiner)));
  };

/** The seat is `oldKey`'s, and goes to the connection's key if that is another. */
export const resume =
  (oldKey: string, connection: ConnectionInfo): Decision =>
  (room) => {
    const refusal = barrier(room, connection);
    if (refusal || seatOf(room, connection.key) !== null) return refusal ?? accept(null);
    const seat = seatOf(room, oldKey);
    if (seat === null) {
      const message = "That seat is no longer yours: it was given up, removed or handed to someone else.";
      return { ...refuse("bad-token", message), reason: departureOf(room, oldKey)?.reason };
    }
    const { key, browser, games } = connection;
    const seats = room.seats.with(seat, { ...room.seats[seat], key, browser, games });
    return arrange(seats, withDeparture(room, seat, "moved"));
  };

export const watch =
  (watcher: ConnectionInfo): Decision =>
  (room, { watchers }) => {
    const full = watchers.length >= MAX_WATCHERS && !watchers.some(({ key }) => key === watcher.key);
    return barrier(room, watcher) ?? (full ? TOO_MANY_WATCHERS : accept(null));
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
    if (!seats[seat]?.level) return refuse("bad-seat", "No computer sits there.");
    return seats[seat].level === level ? accept(null) : arrange(seats.with(seat, { ...seats[seat], level }));
  };

/** In a match, a computer takes over. */
function vacate(room: Room, seat: Seat, reason: Loss): Verdict {
  if (!room.seats[seat]) return refuse("bad-seat", "Nobody sits there.");
  if (room.match && room.seats[seat].level) {
    return refuse("bad-seat", "A computer keeps its seat until a watcher is handed it.");
  }
  const others = room.seats.toSpliced(seat, 1);
  const seats = room.match ? room.seats.with(seat, computer(room, DEFAULT_LEVEL, others)) : others;
  return arrange(seats, withDeparture(room, seat, reason));
}

export const leave: SeatDecision = (room, _, asker) => vacate(room, asker, "left");

export const removeSeat =
  ({ seat, name }: Request<"removeSeat">): Decision =>
  (room, { host }) =>
    name === undefined || name === room.seats[seat]?.name
      ? vacate(room, seat, seat === host ? "left" : "removed")
      : refuse("stale", "The seats have changed.");

/** Puts a person back where they were, or failing that in a computer's seat. */
export const restoreSeat =
  (name: string): Decision =>
  (room) => {
    const departure = room.departures.findLast(
      ({ occupant, reason }) => reason === "removed" && occupant.name === name,
    );
    if (!departure) return refuse("bad-seat", "Nobody of that name is waiting to be put back.");
    const { occupant, seat: former } = departure;
    const { game } = room.settings;
    if (occupant.games?.includes(game) === false) return refuse("old-client", `${name} must first update Underpar.`);
    const departures = room.departures.filter((other) => other !== departure);
    if (newSeat(room) !== undefined) {
      const back = { ...occupant, name: distinctName(name, namesOf(room.seats)) };
      return arrange(room.seats.toSpliced(former, 0, back), departures);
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
    if (!free) return refuse("bad-seat", "Only a computer's or an absent player's seat can be handed on.");
    const watcher = watchers.find((one) => watcherId(one) === request.watcher);
    if (!watcher?.name) return refuse("no-watcher", "That watcher has gone, or has not asked for a seat.");
    // This is the host's leave, for someone who was removed.
    const departures = withDeparture(room, seat, "handed").filter(
      ({ occupant, reason }) => reason !== "removed" || occupant.browser !== watcher.browser,
    );
    const occupant = person(room, { name: watcher.name, face: watcher.face }, watcher);
    return arrange(withOccupant(room, seat, occupant), departures);
  };
