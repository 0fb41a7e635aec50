import type { Remark } from "../protocol/table.js";
import { type ContestServices, contestRoom, LiveContest } from "./contest/live-contest.js";
import { LiveRoom, type RoomServices } from "./room/live-room.js";
import type { ConnectionInfo } from "./room/presence.js";
import type { Stream } from "./store/log.js";
import type { PeerListener, Peers } from "./store/peers.js";

/** What one server tells the others of a room: all of its connections there, perhaps asking for theirs, or a reaction. */
type PeerMessage = { readonly code: string } & (
  | { readonly connections: readonly ConnectionInfo[]; readonly ask: boolean }
  | { readonly remark: Remark }
);

type Services = RoomServices & ContestServices;

/** The rooms and contests in this server's memory, and what the other servers say of them. */
export class Venues implements PeerListener {
  /** Both by their names in the log. */
  readonly rooms = new Map<string, LiveRoom>();
  readonly contests = new Map<string, LiveContest>();
  readonly #services: Services;
  readonly #announced = new WeakSet<LiveRoom>();
  #closed = false;

  constructor(
    services: Omit<Services, "announce" | "forget">,
    private readonly peers?: Peers,
  ) {
    this.#services = {
      ...services,
      announce: (room) => this.#announce(room, !this.#announced.has(room)),
      forget: ({ room }) => this.rooms.delete(room) || this.contests.delete(room),
    };
  }

  /** The room with this code, whether or not it exists: its first request reads the log and finds out. */
  room(code: string): LiveRoom {
    return this.rooms.get(code) ?? this.#hold(this.rooms, new LiveRoom(code, this.#services));
  }

  contest(code: string): LiveContest {
    return this.contests.get(contestRoom(code)) ?? this.#hold(this.contests, new LiveContest(code, this.#services));
  }

  react(room: LiveRoom, remark: Remark): void {
    room.relay(remark);
    this.peers?.send({ code: room.code, remark } satisfies PeerMessage);
  }

  /** Waits until the other servers have answered what this one has announced. */
  async sync(): Promise<void> {
    await this.peers?.sync();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.rooms.values(), ...this.contests.values()].map((venue) => venue.close()));
  }

  changed({ room, part }: Stream, seq: number, isCheckpoint: boolean): void {
    if (part === 0) void (this.rooms.get(room) ?? this.contests.get(room))?.refresh(seq);
    else this.contests.get(room)?.cardChanged(part, seq, isCheckpoint);
  }

  heard(server: string, sent: unknown): void {
    const message = sent as PeerMessage;
    const room = this.rooms.get(message.code);
    if (!room) return;
    if ("remark" in message) {
      room.relay(message.remark);
    } else {
      room.track(server, message.connections);
      if (message.ask) this.#announce(room, false);
    }
  }

  met(): void {
    for (const room of this.rooms.values()) this.#announce(room, true);
  }

  lost(server: string): void {
    for (const room of this.rooms.values()) room.track(server, []);
  }

  reconnected(): void {
    for (const room of this.rooms.values()) void room.refresh();
    for (const contest of this.contests.values()) contest.refreshAll();
    this.met();
  }

  #hold<Live extends LiveRoom | LiveContest>(venues: Map<string, Live>, venue: Live): Live {
    venues.set(venue.stream.room, venue);
    // A seat that was logged now might never have its token sent.
    if (this.#closed) void venue.close();
    return venue;
  }

  #announce(room: LiveRoom, ask: boolean): void {
    this.#announced.add(room);
    this.peers?.send({ code: room.code, connections: room.connectionInfos, ask } satisfies PeerMessage);
  }
}
