import type { Socket } from "socket.io";
import type { Seat } from "../../match/seats.js";
import type { ClientEvents, ServerEvents } from "../../protocol/messages.js";
import { keyOf, newToken } from "../secrets.js";
import type { Visitor } from "./register.js";
import { type Room, seatOf } from "./room.js";

export type PlayerSocket = Socket<ClientEvents, ServerEvents>;

/** One connection's place in a room on this server. */
export class Guest implements Visitor {
  key: string;
  #toldSeq = 0;

  constructor(
    readonly socket: PlayerSocket,
    public seated: boolean,
    readonly name: string | null = null,
    public token = newToken(),
  ) {
    this.key = keyOf(token);
  }

  /** Makes the table news again. */
  forgetTable(): void {
    this.#toldSeq = 0;
  }

  /** Sends the table if it is news. Returns whether the guest has lost a seat, and so has a new key. */
  tell(room: Room, writeTable: (seat: Seat | null) => string): boolean {
    if (room.seq === this.#toldSeq) return false;
    this.#toldSeq = room.seq;
    const seat = seatOf(room, this.key);
    const unseated = this.seated && seat === null;
    if (unseated) {
      this.token = newToken();
      this.key = keyOf(this.token);
      this.socket.emit("unseated");
    } else if (!this.seated && seat !== null) {
      this.socket.emit("seated", { seat, token: this.token });
    }
    this.seated = seat !== null;
    // This is the packet that `emit("table", …)` would make, after searching the table for binary data and encoding it.
    this.socket.conn.write(`2["table",${writeTable(seat)}]`);
    return unseated;
  }
}
