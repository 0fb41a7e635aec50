import type { GameName } from "../../games.js";
import type { Seat } from "../../match/seats.js";
import { GRACE_SECONDS } from "../../protocol/limits.js";
import type { Affiliation } from "../client.js";
import type { Keys } from "../roster.js";
import { inPlay, isAllCovered, isDormant, NO_ROOM, type Occupant, type Room, seatOf } from "./room.js";

/** Whoever may be given a seat, and the games that their browser can show. */
export interface Visitor extends Keys {
  readonly games: readonly GameName[];
  readonly program?: true;
  readonly affiliation?: Affiliation;
}

/** What every server knows of a connection. If its key is a seat's it is that seat's player, and otherwise it watches. */
export interface ConnectionInfo extends Visitor {
  /** When it connected, in milliseconds since 1970. */
  readonly arrived: number;
  /** Its page is out of sight, or has been left alone. */
  readonly hidden?: boolean;
  /** A watcher gives these to ask for a seat. */
  readonly name?: string;
  readonly face?: number;
}

/** Who is at a room. Times are on this server's `performance` clock, and `Infinity` is never. */
export interface Presence {
  readonly seats: readonly {
    readonly connected: boolean;
    /** Whether one of their pages is not hidden. */
    readonly looking: boolean;
    /** When the person connected, ignoring short drops. Infinity if they are away. */
    readonly presentSince: number;
    readonly standInAt: number;
  }[];
  /** The people who are connected, or were a moment ago. At a slow table, hidden pages do not count. */
  readonly present: readonly Seat[];
  /** An evening's table has none. */
  readonly host: Seat | null;
  /** The connections on all servers, in order of arrival. */
  readonly connections: readonly ConnectionInfo[];
  readonly watchers: readonly ConnectionInfo[];
  /** Nothing plays by itself: at a live table with no person connected, or at a slow one that is dormant. */
  readonly paused: boolean;
  /** When the passing of time alone will next change this, or start a stand-in. */
  readonly until: number;
}

const COMPUTER = { connected: true, looking: true, presentSince: Infinity, standInAt: Infinity };
const GRACE_MS = GRACE_SECONDS * 1000;

/** People come before programs, and then whoever sat down first. */
const byClaimToHost = (a: Occupant, b: Occupant): number =>
  (a.program ? 1 : 0) - (b.program ? 1 : 0) || a.since - b.since;

export const watcherId = ({ key }: ConnectionInfo): string => key.slice(0, 12);

/** Keeps who is connected to one room, on every server, and since when each seated person has been here or gone. */
export class PresenceTracker {
  readonly #byServer = new Map<string, readonly ConnectionInfo[]>();
  /** When each person came and went, by their occupant's `since`. */
  #attendance = new Map<number, { readonly cameAt: number; readonly goneAt: number }>();
  #seen?: Room;
  #presence = this.#presenceAt(NO_ROOM, [], 0);

  /** As of the last `update`. It is the same object for as long as nothing changes. */
  get presence(): Presence {
    return this.#presence;
  }

  /** Replaces the list of that server's connections. */
  track(server: string, connections: readonly ConnectionInfo[]): void {
    if (connections.length > 0) this.#byServer.set(server, connections);
    else this.#byServer.delete(server);
    this.#seen = undefined;
  }

  /** An absence is timed from the first update that shows it, so after a restart everyone has their full wait. */
  update(room: Room, now: number): void {
    const seen = this.#seen;
    this.#seen = room;
    const alike = seen?.seats === room.seats && seen.settings === room.settings && inPlay(seen) === inPlay(room);
    if (alike && seen.missed === room.missed && now < this.#presence.until) return;

    // Of a person's several connections, one that is not hidden comes last, and so stands for them all.
    const all = [...this.#byServer.values()].flat().sort((a, b) => Number(!a.hidden) - Number(!b.hidden));
    const byKey = new Map(all.map((one) => [one.key, one]));
    const attendance = room.seats.map(({ key, since }) => {
      const { cameAt, goneAt } = this.#attendance.get(since) ?? { cameAt: now, goneAt: Infinity };
      if (key === null || !byKey.has(key)) return [since, { cameAt, goneAt: Math.min(goneAt, now) }] as const;
      return [since, { cameAt: now < goneAt + GRACE_MS ? cameAt : now, goneAt: Infinity }] as const;
    });
    this.#attendance = new Map(attendance);
    const connections = [...byKey.values()].sort((a, b) => a.arrived - b.arrived || (a.key < b.key ? -1 : 1));
    this.#presence = this.#presenceAt(room, connections, now);
  }

  #presenceAt(room: Room, connections: readonly ConnectionInfo[], now: number): Presence {
    const slow = room.settings.slow !== null;
    const waitMs = inPlay(room) && !slow ? (room.settings.wait ?? Infinity) * 1000 : Infinity;
    const changes: number[] = [];
    const seats = room.seats.map(({ key, since, covered }) => {
      const times = this.#attendance.get(since);
      if (key === null || !times) return COMPUTER;
      const { cameAt, goneAt } = times;
      changes.push(goneAt + GRACE_MS, goneAt + waitMs);
      const presentSince = now < goneAt + GRACE_MS ? cameAt : Infinity;
      const looking = connections.some((one) => one.key === key && !one.hidden);
      const standInAt = covered && inPlay(room) ? 0 : goneAt + waitMs;
      return { connected: goneAt === Infinity, looking, presentSince, standInAt };
    });
    const people = [...seats.keys()].filter((seat) => seats[seat] !== COMPUTER);
    const present = people.filter((seat) => {
      const { connected, looking, presentSince } = seats[seat];
      return slow && connected ? looking : presentSince < Infinity && !room.seats[seat].covered;
    });
    const [host = null] = (slow ? people : present).toSorted((a, b) => byClaimToHost(room.seats[a], room.seats[b]));
    return {
      seats,
      present,
      host: room.settings.evening ? null : host,
      connections,
      watchers: connections.filter(({ key }) => seatOf(room, key) === null),
      paused: slow ? isDormant(room) : !present.some((seat) => seats[seat].connected) && !isAllCovered(room),
      until: Math.min(...changes.filter((time) => time > now)),
    };
  }
}
