import { setTimeout as sleep } from "node:timers/promises";
import { accept } from "../../cards/result.js";
import { type AnyMove, type AnyState, type AnyView, GAMES } from "../../games.js";
import { DEFAULT_LEVEL, type Level, type Seat } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import { type Outcome, RETRY_MS } from "../replica.js";
import type { Decision } from "./decision.js";
import { playMove } from "./playing.js";
import type { Presence } from "./presence.js";
import { betweenHoles, type Room, turnAt } from "./room.js";
import { PAUSE_MS } from "./slow.js";

export interface BotTurn {
  readonly level: Level;
  readonly view: AnyView & { readonly seat: Seat };
}

/** When a person runs out of time for a turn that started at `began`. At a live table, only if they are present. */
export function turnEndsAt(room: Room, { seats, paused }: Presence, began: number): number {
  const turn = turnAt(room);
  if (turn === null || paused) return Infinity;
  if (room.standIn) return began;
  const { slow } = room.settings;
  if (slow !== null) return room.seats[turn].level ? Infinity : began + slow * 1000;
  return Math.max(began, seats[turn].presentSince) + (room.settings.turnLimit ?? Infinity) * 1000;
}

/** When the server deals the next hole unasked, in a pause that started at `began`. An empty live table waits. */
export function dealsAt(room: Room, { seats, present, paused }: Presence, began: number): number {
  if (!betweenHoles(room) || paused) return Infinity;
  if (present.every((seat) => room.ready.includes(seat))) return began;
  if (room.settings.slow !== null) return began + PAUSE_MS;
  const attendedSince = Math.min(...seats.map(({ presentSince }) => presentSince));
  return Math.max(began, attendedSince) + (room.settings.wait ?? Infinity) * 1000;
}

/** When the server is to make the next move itself: for a computer, for a person who is away or slow, or to deal. */
export function dueAt(room: Room, presence: Presence, began: number): number {
  const turn = turnAt(room);
  if (turn === null) return dealsAt(room, presence, began);
  if (presence.paused) return Infinity;
  if (room.seats[turn].level) return began;
  return Math.min(presence.seats[turn].standInAt, turnEndsAt(room, presence, began));
}

/** What autoplay needs of its room. */
interface Subject {
  readonly state: Room;
  readonly closed: boolean;
  /** Whether it is time for the server to make the next move. */
  owesMove(): boolean;
  decide(decision: Decision): Promise<Outcome<Room>>;
}

export interface Thinker {
  think(turn: BotTurn): Promise<AnyMove>;
  report(error: unknown): void;
}

/** Makes the server's move, unless it is no longer needed by the time that the computer has chosen it. */
export async function autoplay(subject: Subject, { think, report }: Thinker): Promise<void> {
  const { match, seats, settings } = subject.state;
  const turn = turnAt(subject.state);
  const thought = (seat: Seat): Promise<AnyMove> =>
    think({ level: seats[seat].level ?? DEFAULT_LEVEL, view: viewOf(GAMES[settings.game], match as AnyState, seat) });
  try {
    const move = turn === null ? "next" : await thought(turn);
    const outcome = await subject.decide((room) => {
      if (room.match !== match || !subject.owesMove()) return accept(null);
      return playMove(room, move, turn === null || room.seats[turn].level ? "computer" : "stand-in");
    });
    if (outcome.ok) return;
  } catch (error) {
    if (!subject.closed) report(error);
  }
  await sleep(RETRY_MS);
}
