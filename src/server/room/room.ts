import type { Card } from "../../cards/card.js";
import { unwrap } from "../../cards/result.js";
import { type AnyMatch, type AnyMove, DEFAULT_GAME, GAMES } from "../../games.js";
import { phaseOf } from "../../match/match.js";
import { play, startMatch } from "../../match/record.js";
import type { Seat } from "../../match/seats.js";
import { DEFAULT_WAIT } from "../../protocol/limits.js";
import type { Player, Settings } from "../../protocol/table.js";

export const GAME = GAMES[DEFAULT_GAME];

export interface Sitter extends Player {
  /** The hash of a person's token. A computer has none. */
  readonly key: string | null;
  /** The room's `seq` when they sat down. */
  readonly since: number;
}

/**
 * One row of a room's log. Rows are kept between releases: change no kind, and add one only with a migration.
 * Whatever was left to chance is written down, so replaying needs no randomness.
 */
export type Change =
  | { readonly kind: "arrange"; readonly seats?: readonly Sitter[]; readonly settings?: Settings }
  | { readonly kind: "start"; readonly dealer: Seat; readonly shuffle: string }
  | { readonly kind: "move"; readonly move: AnyMove; readonly shuffle?: string }
  | { readonly kind: "ready"; readonly seat: Seat }
  | { readonly kind: "reopen" };

/** What a log adds up to, with its secrets. Players get a `Table`, never this. */
export interface Room {
  readonly seq: number;
  readonly seats: readonly Sitter[];
  readonly settings: Settings;
  readonly match: AnyMatch | null;
  readonly matches: number;
  /** The `seq` of the latest deal or move: between holes, where the pause began. */
  readonly movedAt: number;
  readonly ready: readonly Seat[];
}

/** What a code leads to before anyone has made a table with it. */
export const NO_ROOM: Room = {
  seq: 0,
  seats: [],
  settings: { rules: GAME.defaultRules, holes: 0, wait: DEFAULT_WAIT, coach: false },
  match: null,
  matches: 0,
  movedAt: 0,
  ready: [],
};

const cardsOf = (shuffle = ""): Card[] => shuffle.split(" ") as Card[];

export function apply(room: Room, change: Change): Room {
  const seq = room.seq + 1;
  switch (change.kind) {
    case "arrange": {
      const { seats = room.seats, settings = room.settings } = change;
      // Whoever is handed a seat between holes has yet to say that they are ready.
      const ready = room.ready.filter((seat) => seats[seat]?.key === room.seats[seat]?.key);
      return { ...room, seq, seats, settings, ready };
    }
    case "start": {
      const setup = { ...room.settings, players: room.seats.length, dealer: change.dealer };
      const match = unwrap(startMatch(GAME, setup, () => cardsOf(change.shuffle)));
      return { ...room, seq, match, matches: room.matches + 1, movedAt: seq };
    }
    case "move": {
      const match = unwrap(play(GAME, room.match as AnyMatch, change.move, () => cardsOf(change.shuffle)));
      return { ...room, seq, match, movedAt: seq, ready: [] };
    }
    case "ready":
      return { ...room, seq, ready: [...room.ready, change.seat] };
    case "reopen":
      return { ...room, seq, match: null };
    default:
      throw new Error("A table's log holds a kind of change that this release does not know.");
  }
}

export const inPlay = ({ match }: Room): boolean => match !== null && phaseOf(match) !== "finished";

export const betweenHoles = ({ match }: Room): boolean => match !== null && phaseOf(match) === "scored";

export function seatOf({ seats }: Room, key: string): Seat | null {
  const seat = seats.findIndex((sitter) => sitter.key === key);
  return seat < 0 ? null : seat;
}
