import type { PlayerSocket } from "./client.js";
import { Replica, type Store } from "./replica.js";
import type { RoomDeleted } from "./store/deletion.js";
import type { RowAdded } from "./store/log.js";
import type { Listener } from "./store/peers.js";

/** What a venue needs of the server that holds it. */
export interface Holder extends Store {
  /** How long it stays in memory with nobody connected. */
  readonly idleMs: number;
  forget(venue: AnyVenue): void;
  /** Sends to the other servers that hold this venue. It is not stored, and may be lost. */
  tellPeers(venue: AnyVenue, message: object): void;
}

/** For a venue that sends many people the same thing, which is then encoded once. */
export interface Broadcaster {
  /** All the sockets that have joined this Socket.IO room. */
  audience(room: string): ReturnType<PlayerSocket["to"]>;
}

/** What any venue may hear from another server. */
export type PeerMessage = RowAdded | RoomDeleted;

export type AnyVenue = Venue<{ readonly seq: number }, unknown>;

/** A replica that people connect to by its code: a table, a contest or a club. It leaves memory when they have all gone. */
export abstract class Venue<State extends { readonly seq: number }, Change>
  extends Replica<State, Change>
  implements Listener
{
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

  /** Sets the timers and does the work that are needed only while somebody is connected. */
  protected abstract attend(): void;

  /** The socket's client has gone. */
  abstract dismiss(socket: PlayerSocket): void;

  heard(_server: string, message: PeerMessage): void {
    if ("added" in message) this.changed(...message.added);
    else this.abandon();
  }

  missed(): void {
    void this.refresh();
  }

  /** Another server has added a row to a part of the log. */
  protected changed(part: number, seq: number, _isCheckpoint: boolean): void {
    if (part === 0) void this.refresh(seq);
  }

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
