import { LiveRoom, type Services } from "./room/live-room.js";
import type { Visitor } from "./room/register.js";
import type { PeerListener, Peers } from "./store/peers.js";

/** The rooms in this server's memory, and what the other servers say of them. */
export class Rooms implements PeerListener {
  readonly live = new Map<string, LiveRoom>();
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
      forget: ({ code }) => this.live.delete(code),
    };
  }

  /** The room with this code, whether or not it exists: its first request reads the log and finds out. */
  at(code: string): LiveRoom {
    const room = this.live.get(code) ?? new LiveRoom(code, this.#services);
    this.live.set(code, room);
    // A seat that was logged now might never have its token sent.
    if (this.#closed) void room.close();
    return room;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.live.values()].map((room) => room.close()));
  }

  changed(code: string, seq: number): void {
    this.live.get(code)?.refresh(seq);
  }

  visited(server: string, code: string, visitors: readonly Visitor[], asks: boolean): void {
    const room = this.live.get(code);
    if (!room) return;
    room.audience.register.set(server, visitors);
    room.review();
    if (asks) this.#announce(room, false);
  }

  met(): void {
    for (const room of this.live.values()) this.#announce(room, true);
  }

  lost(server: string): void {
    for (const code of this.live.keys()) this.visited(server, code, [], false);
  }

  reconnected(): void {
    for (const room of this.live.values()) room.refresh();
    this.met();
  }

  #announce(room: LiveRoom, ask: boolean): void {
    this.#announced.add(room);
    this.peers?.announce(room.code, room.audience.visitors(), ask);
  }
}
