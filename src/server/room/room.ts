import type { AnyCard } from "../../cards/card.js";
import { unwrap } from "../../cards/result.js";
import { type AnyMove, type AnyState, DEFAULT_GAME, GAMES, type GameName } from "../../games.js";
import { advance, begin, phaseOf, totalsOf, turnOf } from "../../match/match.js";
import { type Seat, winners } from "../../match/seats.js";
import { DEFAULT_WAIT, MAX_MISSED_TURNS } from "../../protocol/limits.js";
import type { Player, Settings, TableSummary } from "../../protocol/table.js";
import type { Departure as AnyDeparture, Member, Roster } from "../roster.js";

/** Whoever holds a seat. */
export interface Occupant extends Player, Member {
  /** The room's `seq` when they sat down. No two have the same, so it names them for good. */
  readonly since: number;
  /** The games that the browser which they sat down from could show. */
  readonly games?: readonly GameName[];
  readonly wins?: number;
  /** At an evening, an organiser has had a computer play for them until they are back. */
  readonly covered?: true;
}

/** A token that no longer holds its seat. */
export interface Departure extends AnyDeparture<Occupant> {
  readonly seat: Seat;
}

/** The settings as they are stored, with the code of the table's club. */
export type RoomSettings = Omit<Settings, "club"> & { readonly club?: string };

type Arrangement = Pick<Room, "seats" | "settings" | "departures">;

/**
 * One row of a room's log. Rows are kept between releases: change no kind, and add one only with a migration.
 * Whatever was left to chance is written down, so replaying needs no randomness.
 * The first release wrote no `checkpoint` and no `by`, and its settings name no game.
 */
export type Change = (
  | ({ readonly kind: "arrange" } & Partial<Arrangement>)
  | {
      readonly kind: "start";
      readonly dealer: Seat;
      readonly shuffle: string;
      /** Everything that is kept from match to match, so that loading can begin at the latest match's first row. */
      readonly checkpoint?: Arrangement & Pick<Room, "matches">;
    }
  /** `seat` is that of the last person to send `next`. */
  | {
      readonly kind: "move";
      readonly move: AnyMove;
      readonly by?: Mover;
      readonly shuffle?: string;
      readonly seat?: Seat;
    }
  | { readonly kind: "ready"; readonly seat: Seat }
  | { readonly kind: "standIn" }
  | { readonly kind: "wake"; readonly seat: Seat }
  | { readonly kind: "reopen" }
) &
  Partial<Pick<Room, "clockStarted">>;

export type Mover = "person" | "computer" | "stand-in";

/** What a log adds up to, with its secrets. Players get a `Table`, never this. */
export interface Room {
  readonly seq: number;
  readonly seats: readonly Occupant[];
  /** The last few tokens that lost their seats, oldest first. */
  readonly departures: readonly Departure[];
  readonly settings: RoomSettings;
  /** The match on the table. Its game is always the one in the settings. */
  readonly match: AnyState | null;
  readonly matches: number;
  /** The `seq` at which the clock started: for this turn, or between holes for this pause. */
  readonly turnBegan: number;
  /** The `seq` at which the turn came to whoever has it. Starting the clock again leaves this alone. */
  readonly turnCame: number;
  /** At a slow table, the time of `turnBegan`, in milliseconds since 1970. */
  readonly clockStarted: number;
  /** At a slow table, how many turns in a row a computer has finished for each seat's person. */
  readonly missed: readonly number[];
  /** The host has asked a computer to finish this turn. */
  readonly standIn: boolean;
  readonly ready: readonly Seat[];
  /** For each seat, how many more of this match's moves a computer has made than a person. */
  readonly computersLead: readonly number[];
  /** Once the match is finished, the seats as they were at its last move. */
  readonly finishers: readonly Occupant[] | null;
}

const NOBODY: readonly Seat[] = [];

/** What a code leads to before anyone has made a table with it. */
export const NO_ROOM: Room = {
  seq: 0,
  seats: [],
  departures: [],
  settings: {
    game: DEFAULT_GAME,
    rules: GAMES[DEFAULT_GAME].defaultRules,
    holes: GAMES[DEFAULT_GAME].holes.usual,
    wait: DEFAULT_WAIT,
    turnLimit: null,
    slow: null,
    coach: false,
    title: null,
  },
  match: null,
  matches: 0,
  turnBegan: 0,
  turnCame: 0,
  clockStarted: 0,
  missed: [],
  standIn: false,
  ready: NOBODY,
  computersLead: [],
  finishers: null,
};

const cardsOf = (shuffle = ""): AnyCard[] => shuffle.split(" ") as AnyCard[];

export function apply(room: Room, change: Change): Room {
  const { clockStarted } = change;
  return clockStarted === undefined ? changed(room, change) : { ...changed(room, change), clockStarted };
}

/** An earlier release wrote fewer settings. */
const inFull = (settings: RoomSettings): RoomSettings => ({ ...NO_ROOM.settings, ...settings });

/** The seat's person has shown that they are there. A table that had stopped starts its clock again. */
const backAt = (room: Room, seat: Seat): Partial<Room> => ({
  missed: room.missed.with(seat, 0),
  ...(isDormant(room) && { turnBegan: room.seq + 1 }),
});

function changed(room: Room, change: Change): Room {
  const seq = room.seq + 1;
  switch (change.kind) {
    case "arrange":
      return arranged(room, change);
    case "start": {
      const before = { ...room, ...change.checkpoint };
      const setup = { ...before.settings, players: before.seats.length, dealer: change.dealer };
      const match = unwrap(begin(GAMES[setup.game], setup, () => cardsOf(change.shuffle)));
      const zeros = before.seats.map(() => 0);
      return {
        ...before,
        seq,
        settings: inFull(before.settings),
        match,
        matches: before.matches + 1,
        turnBegan: seq,
        turnCame: seq,
        computersLead: zeros,
        missed: zeros,
        finishers: null,
      };
    }
    case "move": {
      const shuffle = (): AnyCard[] => cardsOf(change.shuffle);
      const match = unwrap(advance(GAMES[room.settings.game], room.match as AnyState, change.move, shuffle));
      return moved(room, match, change.by);
    }
    case "ready":
      return { ...room, ...backAt(room, change.seat), seq, ready: [...room.ready, change.seat] };
    case "wake":
      return { ...room, ...backAt(room, change.seat), seq };
    case "standIn":
      return { ...room, seq, standIn: true };
    case "reopen":
      return { ...room, seq, match: null, finishers: null };
    default:
      throw new Error("A table's log holds a kind of change that this release does not know.");
  }
}

function arranged(room: Room, change: Partial<Arrangement>): Room {
  const seq = room.seq + 1;
  const { seats = room.seats, departures = room.departures } = change;
  const settings = change.settings ? inFull(change.settings) : room.settings;
  const stays = (seat: Seat): boolean => seats[seat]?.since === room.seats[seat]?.since;
  const turn = turnAt(room);
  const sameSpeed = settings.slow === room.settings.slow;
  const newLimit = settings.slow === null && settings.turnLimit !== room.settings.turnLimit;
  const missed = room.missed.map((count, seat) => (sameSpeed && stays(seat) ? count : 0));
  const wakes = isDormant(room) && !isDormant({ ...room, seats, settings, missed });
  return {
    ...room,
    missed,
    seq,
    seats,
    departures,
    settings,
    // Whoever is handed a seat has yet to say that they are ready, and has a whole turn's time. So does a new limit.
    ready: room.ready.filter(stays),
    ...(turn !== null && !stays(turn) && { turnBegan: seq, turnCame: seq, standIn: false }),
    ...(((turn !== null && newLimit) || (inPlay(room) && !sameSpeed) || wakes) && { turnBegan: seq }),
    ...(settings.game !== room.settings.game && { match: null, finishers: null }),
  };
}

/** The room after the move that led to `match`. */
export function moved(room: Room, match: AnyState, by: Mover = "person"): Room {
  const seq = room.seq + 1;
  const turn = turnAt(room);
  const step = by === "person" ? -1 : 1;
  const computersLead = room.computersLead.map((lead, seat) => (seat === turn ? lead + step : lead));
  const endsTurn = turnOf(match) !== turn;
  const attendance = room.settings.slow === null ? null : attendanceAfter(room, by, endsTurn);
  if (!endsTurn) return { ...room, ...attendance, seq, match, computersLead };
  const next = {
    ...room,
    ...attendance,
    seq,
    match,
    computersLead,
    turnBegan: seq,
    turnCame: seq,
    standIn: false,
    ready: NOBODY,
  };
  if (phaseOf(match) !== "finished") return next;
  const best = winners(totalsOf(match)).filter((seat) => !stoodIn(next, seat));
  const seats = room.seats.map((one, seat) => (best.includes(seat) ? { ...one, wins: (one.wins ?? 0) + 1 } : one));
  return { ...next, seats, finishers: seats };
}

/** Counts a missed turn at a slow table if a computer moved for the person, and clears the count if they moved. */
function attendanceAfter(room: Room, by: Mover, endsTurn: boolean): Partial<Room> | null {
  const seat = personToMove(room);
  if (seat === null) return null;
  if (by === "person") return backAt(room, seat);
  return endsTurn ? { missed: room.missed.with(seat, room.missed[seat] + 1) } : null;
}

/** Whether a slow match has stopped, because every person has missed their last few turns. */
export const isDormant = (room: Room): boolean =>
  room.settings.slow !== null &&
  inPlay(room) &&
  room.seats.every(({ level }, seat) => level !== null || room.missed[seat] >= MAX_MISSED_TURNS);

/** Whether a computer made most of the moves for the person who ends the match in this seat. */
export const stoodIn = ({ seats, finishers, computersLead }: Room, seat: Seat): boolean =>
  (finishers ?? seats)[seat].level === null && computersLead[seat] > 0;

export const turnAt = ({ match }: Room): Seat | null => match && turnOf(match);

/** The seat to move, unless it is a computer's. */
export function personToMove(room: Room): Seat | null {
  const turn = turnAt(room);
  return turn === null || room.seats[turn].level ? null : turn;
}

export const inPlay = ({ match, finishers }: Room): boolean => match !== null && finishers === null;

export const stageOf = ({ match, finishers }: Room): TableSummary["stage"] =>
  finishers ? "finished" : match ? "playing" : "lobby";

export const finishedMatches = (room: Room): number => room.matches - (inPlay(room) ? 1 : 0);

/** Whether computers have every seat of an evening's table, which then finishes with nobody connected. */
export const isAllCovered = ({ settings, seats }: Room): boolean =>
  settings.evening === true && seats.every(({ level, covered }) => level !== null || covered);

export const betweenHoles = ({ match }: Room): boolean => match !== null && phaseOf(match) === "scored";

export function seatOf({ seats }: Room, key: string): Seat | null {
  const seat = seats.findIndex((occupant) => occupant.key === key);
  return seat < 0 ? null : seat;
}

/** The hashes of the tokens that hold seats. */
export const holdersOf = ({ seats }: Room): string[] => seats.flatMap(({ key }) => key ?? []);

export const rosterOf = ({ seats, departures }: Room): Roster<Occupant, Departure> => ({ members: seats, departures });

export const playerOf = ({ name, level, face, program, member }: Occupant): Player => ({
  name,
  level,
  face,
  program,
  member,
});
