import type { Seat } from "../../match/seats.js";
import { GRACE_SECONDS } from "../../protocol/limits.js";
import type { Attendance, Presence } from "../../protocol/table.js";
import { inPlay, type Room, type Sitter, seatOf } from "./room.js";

/** Someone connected to a room. If their key is a seat's they are its player, and otherwise they watch. */
export interface Visitor {
  readonly key: string;
  readonly name: string | null;
}

/** Who is at a room at one moment. */
export interface Roll {
  readonly presence: Presence;
  readonly watchers: readonly Visitor[];
  /** The people who are connected, or were a moment ago. */
  readonly present: readonly Seat[];
  /** With no person connected, nothing plays by itself. */
  readonly paused: boolean;
  /** When the passing of time alone will next change this. */
  readonly until: number;
}

export const watcherId = ({ key }: Visitor): string => key.slice(0, 12);

/** Keeps who is connected to one room, on every server, and since when the others have been gone. */
export class Register {
  readonly #byServer = new Map<string, readonly Visitor[]>();
  #here = new Map<string, Visitor>();
  readonly #goneAt = new Map<string, number>();

  set(server: string, visitors: readonly Visitor[]): void {
    if (visitors.length > 0) this.#byServer.set(server, visitors);
    else this.#byServer.delete(server);
    this.#here = new Map([...this.#byServer.values()].flat().map((visitor) => [visitor.key, visitor]));
    for (const key of this.#here.keys()) this.#goneAt.delete(key);
  }

  /** An absence is timed from the first roll that shows it, so after a restart everyone has their full wait. */
  roll(room: Room, now: number): Roll {
    const { wait } = room.settings;
    const present: Seat[] = [];
    let paused = true;
    let until = Infinity;
    const timeLeft = (key: string, seconds: number): number => {
      if (!this.#goneAt.has(key)) this.#goneAt.set(key, now);
      const end = (this.#goneAt.get(key) as number) + seconds * 1000;
      if (end > now) until = Math.min(until, end);
      return Math.max(Math.ceil(end - now), 0);
    };

    const seats = room.seats.map(({ key }: Sitter, seat): Attendance => {
      if (key === null) return { connected: true, standIn: null };
      const connected = this.#here.has(key);
      if (connected) paused = false;
      if (connected || timeLeft(key, GRACE_SECONDS) > 0) present.push(seat);
      return { connected, standIn: connected || wait === null || !inPlay(room) ? null : timeLeft(key, wait) };
    });
    const [host = null] = present.toSorted((a, b) => room.seats[a].since - room.seats[b].since);
    const watchers = [...this.#here.values()].filter(({ key }) => seatOf(room, key) === null);
    const presence = { seats, watchers: watchers.map((one) => ({ id: watcherId(one), name: one.name })), host };
    return { presence, watchers, present, paused, until };
  }
}
