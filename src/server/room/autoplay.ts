import type { AnyView } from "../../games.js";
import { turnOf } from "../../match/match.js";
import { DEFAULT_LEVEL, type Level } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import type { Roll } from "./register.js";
import { betweenHoles, GAME, type Room } from "./room.js";

export interface BotTurn {
  readonly level: Level;
  readonly view: AnyView;
}

/** The move that a computer owes, as a player or as a stand-in. */
export function botTurn({ match, seats }: Room, { presence, paused }: Roll): BotTurn | null {
  const seat = match && turnOf(match);
  if (!match || seat === null || paused) return null;
  const level = seats[seat].level ?? (presence.seats[seat].standIn === 0 ? DEFAULT_LEVEL : null);
  return level && { level, view: viewOf(GAME, match, seat) };
}

/** When the server deals the next hole unasked, given when the last move was made. */
export function dealTime(room: Room, { present, paused }: Roll, movedAt: number): number {
  if (!betweenHoles(room) || paused) return Infinity;
  if (present.every((seat) => room.ready.includes(seat))) return movedAt;
  return movedAt + (room.settings.wait ?? Infinity) * 1000;
}
