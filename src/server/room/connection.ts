import type { Seat } from "../../match/seats.js";
import type { Person } from "../../protocol/messages.js";
import type { Client, PlayerSocket } from "../client.js";
import { departureOf, type Keys } from "../roster.js";
import { keyOf, newToken } from "../secrets.js";
import type { ConnectionInfo, Visitor } from "./presence.js";
import { type Room, seatOf } from "./room.js";

/** `program` is left out for a person, so that a program's seat keeps its mark when it is moved to a browser. */
export const visitorOf = ({ games, program, affiliation }: Client, keys: Keys): Visitor => ({
  ...keys,
  games,
  ...(program && { program }),
  ...(affiliation && { affiliation }),
});

/** A client's place in a room on this server. A watcher has a token too, ready for when it is handed a seat. */
export class Connection {
  readonly socket: PlayerSocket;
  info: ConnectionInfo;
  /** The token of a seat that was lost, which the host may give back. */
  lostToken?: string;
  #toldSeq = 0;

  constructor(
    client: Client,
    code: string,
    public seated: boolean,
    public token = newToken(),
    asking?: Partial<Person> & { readonly arrived?: number },
  ) {
    this.socket = client.socket;
    const { name, face, arrived = Infinity } = asking ?? {};
    this.info = { ...visitorOf(client, client.keysFor(code, token)), arrived, name, face };
  }

  /** Notes the time of arrival. That is just before the other servers are told, so they all put watchers in one order. */
  arrive(): void {
    this.info = { ...this.info, arrived: Math.min(this.info.arrived, Date.now()) };
  }

  /** Has the table sent again, even if it has not changed. */
  forgetTable(): void {
    this.#toldSeq = 0;
  }

  /** Tells of a seat won or lost, which may give the connection another token. */
  followSeat(room: Room): void {
    if (!this.seated && this.lostToken && seatOf(room, keyOf(this.lostToken)) !== null) this.#hold(this.lostToken);
    const seat = seatOf(room, this.info.key);
    // A watcher may bring a token that is dead, and a seat must not be handed to that.
    if (!this.seated && seat === null && departureOf(room, this.info.key)) this.#hold(newToken(), this.info.name);
    if (this.seated === (seat !== null)) return;
    this.seated = seat !== null;
    this.lostToken = seat === null ? this.token : undefined;
    if (seat === null) {
      this.socket.emit("unseated", { reason: departureOf(room, this.info.key)?.reason ?? "removed" });
      this.#hold(newToken());
    } else {
      this.socket.emit("seated", { seat, token: this.token });
    }
  }

  /** Sends the table if it has changed since it was last sent. */
  sendTable(room: Room, writeTable: (seat: Seat | null) => string): void {
    if (room.seq === this.#toldSeq) return;
    this.#toldSeq = room.seq;
    // This is the packet that `emit("table", …)` would make, after searching the table for binary data and encoding it.
    this.socket.conn.write(`2["table",${writeTable(seatOf(room, this.info.key))}]`);
  }

  #hold(token: string, name?: string): void {
    this.token = token;
    this.info = { ...this.info, key: keyOf(token), name, arrived: Date.now() };
  }
}
