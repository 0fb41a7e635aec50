import type { Seat } from "../../match/seats.js";
import type { Presence as PresenceMessage, Recap, Remark } from "../../protocol/table.js";
import type { PlayerSocket } from "../client.js";
import { type Push, telling } from "../push/push.js";
import type { Outcome } from "../replica.js";
import type { Labels } from "../store/log.js";
import { type Holder, type PeerMessage, Venue } from "../venue.js";
import { autoplay, dealsAt, dueAt, type Thinker, turnEndsAt } from "./autoplay.js";
import { isNewsToClub, TABLE_REPORT } from "./club.js";
import type { Connection } from "./connection.js";
import type { Decision } from "./decision.js";
import { type FinishedMatch, readMatch } from "./history.js";
import { presenceMessage, tableWriter } from "./messages.js";
import { changeNotice, turnNotice } from "./notices.js";
import { type ConnectionInfo, type Presence, PresenceTracker } from "./presence.js";
import { readRecap } from "./recap.js";
import { apply, type Change, isAllCovered, NO_ROOM, type Room } from "./room.js";
import { clockWork, timed } from "./slow.js";
import { TurnWatch } from "./turn-watch.js";

const THIS_SERVER = "";

/** What a room needs of its server. */
export type RoomServices = Holder & Thinker & { readonly push: Pick<Push, "tell"> };

/** What one server tells the others of a room: all of its connections there, perhaps asking for theirs, or a reaction. */
type RoomMessage =
  { readonly connections: readonly ConnectionInfo[]; readonly ask: boolean } | { readonly remark: Remark };

/** A room in memory: who is connected to it, what they are told, and its clock. */
export class LiveRoom extends Venue<Room, Change> {
  protected readonly connections = new Map<PlayerSocket, Connection>();
  readonly #tracker = new PresenceTracker();
  /** The `seq` and time at which this turn or pause began. At a live table, that is when this server first saw it. */
  #began = { seq: 0, at: 0 };
  /** What the last `presence` event was made from. */
  #told?: { presence: Presence; deadline: number; summary: string };
  #alarm?: NodeJS.Timeout;
  #autoplaying?: Promise<void>;
  readonly #turnWatch = new TurnWatch((notice) =>
    this.services.push.tell(this.code, notice).catch(this.services.report),
  );
  #announced = false;
  #lastMatch?: Promise<FinishedMatch>;

  static nameOf(code: string): string {
    return code;
  }

  constructor(
    readonly code: string,
    private readonly services: RoomServices,
  ) {
    super(code, NO_ROOM, services);
  }

  get presence(): Presence {
    return this.#tracker.presence;
  }

  /** The room's connections on this server. */
  get #connectionInfos(): ConnectionInfo[] {
    return [...this.connections.values()].map(({ info }) => info);
  }

  presenceMessage(): PresenceMessage {
    return presenceMessage(this.state, this.presence, this.#began.at, performance.now());
  }

  /** Makes the change that `decision` asks for. If it is not refused, `newcomer` is let in, or its role is changed. */
  decide(decision: Decision, newcomer?: Connection): Promise<Outcome<Room>> {
    return this.run(
      (room) => {
        this.#observe();
        return timed(room, decision(room, this.presence));
      },
      newcomer && (() => this.#admit(newcomer)),
    );
  }

  dismiss(socket: PlayerSocket): void {
    if (this.connections.delete(socket)) this.#recount();
    this.settle();
  }

  setHidden(connection: Connection, hidden: boolean): void {
    connection.info = { ...connection.info, hidden };
    this.#recount();
    this.settle();
  }

  /** Resets a slow table's timer from the date, since timers stop while a laptop sleeps. Waits for any overdue move. */
  async checkClock(): Promise<void> {
    if (this.state.settings.slow === null) return;
    this.#began = { seq: 0, at: 0 };
    this.settle();
    await this.#autoplaying;
  }

  /** Keeps the room and its presence up to date here, although nobody on this server may be connected to it. */
  async follow(): Promise<void> {
    if (!this.loaded) await this.load();
    if (!this.#announced) this.#announce(true);
    this.#observe();
  }

  recap(seat: Seat, after?: number): Promise<Recap> {
    return readRecap(this.services.log, this.stream, this.state, seat, after);
  }

  react(remark: Remark): void {
    this.#relay(remark);
    this.#tellPeers({ remark });
  }

  override heard(server: string, message: PeerMessage | RoomMessage): void {
    if ("remark" in message) {
      this.#relay(message.remark);
    } else if ("connections" in message) {
      this.#track(server, message.connections);
      if (message.ask) this.#announce(false);
    } else {
      super.heard(server, message);
    }
  }

  override missed(): void {
    super.missed();
    this.#announce(true);
  }

  lost(server: string): void {
    this.#track(server, []);
  }

  owesMove(): boolean {
    return dueAt(this.state, this.presence, this.#began.at) <= performance.now();
  }

  /** Everyone asks for a match as it ends, so the one on the table is read once. */
  finishedMatch(number: number): Promise<FinishedMatch> {
    const read = (): Promise<FinishedMatch> => readMatch(this.services.log, this.stream, number);
    if (number !== this.state.matches || !this.state.finishers) return read();
    this.#lastMatch = this.#lastMatch?.catch(read) ?? read();
    return this.#lastMatch;
  }

  show(): void {
    const room = this.state;
    if (!room.finishers) this.#lastMatch = undefined;
    if (this.connections.size === 0) return;
    const writeTable = tableWriter(room);
    for (const connection of this.connections.values()) {
      const { info } = connection;
      // Another server can change the game just as an old client comes in here. It reconnects, and is told why not.
      if (!info.games.includes(room.settings.game)) connection.socket.conn.close();
      connection.followSeat(room);
      connection.sendTable(room, writeTable);
      if (connection.info !== info) this.#recount();
    }
  }

  protected apply(room: Room, change: Change): Room {
    return apply(room, change);
  }

  protected labelsOf(after: Room, change: Change): Labels {
    const { kind } = change;
    const { settings, matches } = after;
    const notice = changeNotice(this.code, after, this.presence);
    const due = settings.slow === null ? [] : clockWork(after, kind === "move", Date.now(), notice !== undefined);
    if (notice) due.push(telling(notice));
    if (isNewsToClub(after, change)) due.push({ kind: TABLE_REPORT, at: Date.now() });
    return { game: settings.game, checkpoint: kind === "start" ? matches : undefined, due };
  }

  /** Some tables play on with nobody connected here, and so must ask who is connected elsewhere. */
  protected override settle(): void {
    super.settle();
    if (this.closed) return;
    if (this.connections.size === 0 && (this.state.settings.slow !== null || isAllCovered(this.state)) && this.loaded) {
      if (!this.#announced) this.#announce(true);
      this.attend();
    }
    if (!this.#announced) return;
    if (this.connections.size === 0) this.#observe();
    this.#turnWatch.update(this.state.turnCame, turnNotice(this.code, this.state, this.presence));
  }

  protected attend(): void {
    const now = this.#observe();
    this.#tellPresence(now);
    const due = dueAt(this.state, this.presence, this.#began.at);
    if (due <= now) this.#autoplaying ??= this.#autoplay();
    const next = Math.min(this.presence.until, due > now ? due : Infinity);
    clearTimeout(this.#alarm);
    if (next < Infinity) this.#alarm = setTimeout(() => this.settle(), next - now);
  }

  protected override stop(): void {
    super.stop();
    this.#turnWatch.stop();
    clearTimeout(this.#alarm);
  }

  /** Updates the presence and the turn's clock. Returns the time now. */
  #observe(): number {
    const now = performance.now();
    this.#tracker.update(this.state, now);
    const { turnBegan, clockStarted, settings } = this.state;
    if (this.#began.seq !== turnBegan) {
      this.#began = { seq: turnBegan, at: settings.slow === null ? now : now - (Date.now() - clockStarted) };
    }
    return now;
  }

  #admit(connection: Connection): void {
    connection.arrive();
    this.connections.set(connection.socket, connection);
    this.#told = undefined;
    this.#recount();
  }

  #recount(): void {
    this.#tracker.track(THIS_SERVER, this.#connectionInfos);
    this.#observe();
    this.#announce(!this.#announced);
  }

  /** Replaces the list of another server's connections to this room. */
  #track(server: string, connections: readonly ConnectionInfo[]): void {
    this.#tracker.track(server, connections);
    this.settle();
  }

  #announce(ask: boolean): void {
    this.#announced = true;
    this.#tellPeers({ connections: this.#connectionInfos, ask });
  }

  #tellPeers(message: RoomMessage): void {
    this.services.tellPeers(this, message);
  }

  #relay(remark: Remark): void {
    for (const socket of this.connections.keys()) socket.emit("reaction", remark);
  }

  #tellPresence(now: number): void {
    const { state, presence } = this;
    const { at } = this.#began;
    const endsAt = Math.min(turnEndsAt(state, presence, at), dealsAt(state, presence, at));
    const deadline = endsAt > now ? endsAt : 0;
    const told = this.#told;
    if (presence === told?.presence && deadline === told.deadline) return;
    // Times are counted from 0 here, so that a countdown is sent again only when it is reset or runs out.
    const summary = JSON.stringify([presenceMessage(state, presence, at, 0), presence.until, deadline]);
    this.#told = { presence, deadline, summary };
    if (summary === told?.summary) return;
    const message = this.presenceMessage();
    for (const socket of this.connections.keys()) socket.emit("presence", message);
  }

  async #autoplay(): Promise<void> {
    await autoplay(this, this.services);
    this.#autoplaying = undefined;
    this.settle();
  }
}
