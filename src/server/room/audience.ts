import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Presence } from "../../protocol/table.js";
import type { Guest, PlayerSocket } from "./guest.js";
import { Register, type Roll, type Visitor } from "./register.js";
import type { Room } from "./room.js";
import { tableWriter } from "./table.js";

const THIS_SERVER = "";

/** A countdown that has merely run down is not news. */
const gistOf = ({ seats, watchers, host }: Presence, wait: number | null): string =>
  JSON.stringify([seats.map(({ connected, standIn }) => [connected, standIn && wait]), watchers, host]);

/** Everyone connected to one room, and the telling of news to those on this server. */
export class Audience {
  readonly guests = new Map<PlayerSocket, Guest>();
  readonly register = new Register();
  #toldPresence = "";

  /** `announce` is called when this server's visitors have changed. */
  constructor(private readonly announce: () => void) {}

  /** This server's visitors: few enough to fit one notice to the others. */
  visitors(): Visitor[] {
    const guests = [...new Map([...this.guests.values()].map((guest) => [guest.key, guest])).values()];
    const watchers = guests.filter(({ seated }) => !seated).slice(0, MAX_WATCHERS);
    return [...guests.filter(({ seated }) => seated), ...watchers].map(({ key, name }) => ({ key, name }));
  }

  /** A connection that is already here, say as a watcher, changes its part. */
  admit(guest: Guest): void {
    this.guests.set(guest.socket, guest);
    this.#toldPresence = "";
    this.#recount();
  }

  dismiss(socket: PlayerSocket): void {
    if (this.guests.delete(socket)) this.#recount();
  }

  tellTable(room: Room): void {
    if (this.guests.size === 0) return;
    const writeTable = tableWriter(room);
    for (const guest of this.guests.values()) if (guest.tell(room, writeTable)) this.#recount();
  }

  tellPresence(room: Room, { presence }: Roll): void {
    const gist = gistOf(presence, room.settings.wait);
    if (gist === this.#toldPresence) return;
    this.#toldPresence = gist;
    for (const socket of this.guests.keys()) socket.emit("presence", presence);
  }

  #recount(): void {
    this.register.set(THIS_SERVER, this.visitors());
    this.announce();
  }
}
