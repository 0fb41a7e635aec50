import type { PlayerSocket } from "./client.js";
import { Replica, type Store } from "./replica.js";

/** What a venue needs of the server that holds it. */
export interface Holder extends Store {
  /** How long it stays in memory with nobody connected. */
  readonly idleMs: number;
  forget(venue: AnyVenue): void;
  /** Sends to the same venue on every other server. It is not stored, and may be lost. */
  tellPeers(venue: AnyVenue, message: object): void;
}

/** For a venue that sends many people the same thing, which is then encoded once. */
export interface Broadcaster {
  /** All the sockets that have joined this Socket.IO room. */
  audience(room: string): ReturnType<PlayerSocket["to"]>;
}

export type AnyVenue = Venue<{ readonly seq: number }, unknown>;

/** A replica that people connect to by its code: a table, a contest or a club. It leaves memory when they have all gone. */
export abstract class Venue<State extends { readonly seq: number }, Change> extends Replica<State, Change> {
  #idle?: NodeJS.Timeout;

  constructor(
    room: string,
    state: State,
    private readonly holder: Holder,
  ) {
    super({ room, part: 0 }, state, holder);
  }

  /** The sockets of those who are connected on this server. */
  protected abstract readonly connections: ReadonlyMap<PlayerSocket, unknown>;

  /** Does whatever is due while somebody is connected. */
  protected abstract attend(): void;

  /** The socket's client has gone. */
  abstract dismiss(socket: PlayerSocket): void;

  /** A part of the log has reached `seq`, perhaps on another server. */
  changed(part: number, seq: number, _isCheckpoint: boolean): void {
    if (part === 0) void this.refresh(seq);
  }

  /** Notices of changes may have been missed. */
  reconnected(): void {
    void this.refresh();
  }

  /** What this venue on another server gave to `tellPeers`. */
  heard(_server: string, _message: unknown): void {}

  /** A server that is new, or was thought dead, has been heard. */
  met(): void {}

  lost(_server: string): void {}

  protected settle(): void {
    clearTimeout(this.#idle);
    if (this.closed) return;
    // A job in the queue may let someone in, and settles again when it is done.
    const leave = (): unknown => this.busy || this.abandon();
    if (this.connections.size > 0) this.attend();
    else if (this.state.seq === 0) leave();
    else this.#idle = setTimeout(leave, this.holder.idleMs);
  }

  protected override stop(): void {
    super.stop();
    clearTimeout(this.#idle);
  }

  /** Closing a transport, and not its socket, makes the client reconnect by itself. */
  abandon(): void {
    if (this.closed) return;
    this.stop();
    this.holder.forget(this);
    for (const socket of this.connections.keys()) socket.conn.close();
  }
}
