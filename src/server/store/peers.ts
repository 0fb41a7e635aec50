import { randomUUID } from "node:crypto";
import type { Client, Notification } from "pg";
import { batched } from "./batch.js";
import type { Stream } from "./log.js";

export const CHANGES = "underpar_changes";
const MESSAGES = "underpar_messages";

const HEARTBEAT_MS = 1000;
/** A server that has missed this many heartbeats is dead, and its players are away. */
const MAX_MISSED = 6;
/** A notice holds under 8,000 bytes, and a code point takes up to four. */
const FRAGMENTS = /.{1,1900}/gsu;

export interface PeerListener {
  changed(stream: Stream, seq: number, isCheckpoint: boolean): void;
  /** What another server gave to `send`. */
  heard(server: string, message: unknown): void;
  /** A server that is new, or was thought dead, has been heard. */
  met(): void;
  lost(server: string): void;
  /** Notices may have been missed. */
  reconnected(): void;
}

/** Hears of one topic, apart from the rooms. */
export interface Follower {
  heard(text: string): void;
  /** Notices may have been missed. */
  reconnected(): void;
}

/** With none of these it is a heartbeat. */
interface Envelope {
  readonly message?: unknown;
  readonly news?: readonly [topic: string, text: string];
  readonly ping?: string;
  readonly pong?: string;
}

interface Peer {
  missed: number;
  /** The fragments of its next envelope. */
  partial: string;
}

/** The other servers on one PostgreSQL database, heard through its notices, which come in one order for all. */
export class Peers {
  readonly #peers = new Map<string, Peer>();
  readonly #pings = new Map<string, (server: string) => void>();
  readonly #followers = new Map<string, Follower>();
  #client?: Client;
  #post?: (envelope: Envelope) => void;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly newClient: () => Client,
    private readonly report: (error: unknown) => void,
  ) {}

  async listen(listener: PeerListener): Promise<void> {
    this.#timer = setInterval(() => (this.#client ? this.#beat(listener) : this.#connect(listener)), HEARTBEAT_MS);
    await this.#connect(listener);
  }

  /** Tells every other server. It is not stored, and is lost if the database is down. */
  send(message: unknown): void {
    this.#post?.({ message });
  }

  /** Gives a function that tells the other servers' followers of this topic, as `send` does. */
  follow(topic: string, follower: Follower): (text: string) => void {
    this.#followers.set(topic, follower);
    return (text) => this.#post?.({ news: [topic, text] });
  }

  /** Waits until every other server has heard all that was sent, and its replies are in, or for one heartbeat. */
  async sync(): Promise<void> {
    const awaited = new Set(this.#peers.keys());
    if (awaited.size === 0) return;
    const ping = randomUUID();
    await new Promise<void>((done) => {
      this.#pings.set(ping, (server) => awaited.delete(server) && awaited.size === 0 && done());
      this.#post?.({ ping });
      setTimeout(done, HEARTBEAT_MS);
    });
    this.#pings.delete(ping);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#hangUp();
  }

  #beat(listener: PeerListener): void {
    if (!this.#post) return;
    this.#post({});
    for (const [server, peer] of this.#peers) {
      if (peer.missed++ < MAX_MISSED) continue;
      this.#peers.delete(server);
      listener.lost(server);
    }
  }

  async #connect(listener: PeerListener): Promise<void> {
    // With each connection this is a new server to the others, so what it last told them dies with the old name.
    const self = randomUUID();
    const client = this.newClient();
    this.#client = client;
    const fail = (error: unknown): void => {
      if (this.#client !== client) return;
      this.report(error);
      this.#hangUp();
    };
    client.on("error", fail).on("notification", (notice) => this.#hear(notice, self, listener));

    try {
      await client.connect();
      await client.query(`listen ${CHANGES}; listen ${MESSAGES}`);
    } catch (error) {
      return fail(error);
    }
    // The fragments of one envelope are in one statement, so a listener has all of them or none.
    const notify = batched((envelopes: string[][]) =>
      client.query("select pg_notify($1, notice) from unnest($2::text[]) as notice", [MESSAGES, envelopes.flat()]),
    );
    // PostgreSQL drops a notice that repeats another of the same statement, so each is numbered.
    let number = 0;
    this.#post = (envelope) => {
      const fragments = JSON.stringify(envelope).match(FRAGMENTS) as string[];
      notify(fragments.map((text, i) => JSON.stringify([self, number++, fragments.length - 1 - i]) + text)).catch(fail);
    };
    this.#post({});
    for (const one of [listener, ...this.#followers.values()]) one.reconnected();
  }

  #hear({ channel, payload = "" }: Notification, self: string, listener: PeerListener): void {
    if (channel === CHANGES) {
      const [room, part, seq, checkpoint] = payload.split(" ");
      listener.changed({ room, part: Number(part) }, Number(seq), checkpoint !== undefined);
      return;
    }
    const headerEnd = payload.indexOf("]") + 1;
    const [server, , toCome]: [string, number, number] = JSON.parse(payload.slice(0, headerEnd));
    if (server === self) return;
    if (!this.#peers.has(server)) listener.met();
    const text = (this.#peers.get(server)?.partial ?? "") + payload.slice(headerEnd);
    this.#peers.set(server, { missed: 0, partial: toCome > 0 ? text : "" });
    if (toCome > 0) return;

    const { message, news, ping, pong }: Envelope = JSON.parse(text);
    if (message) listener.heard(server, message);
    if (news) this.#followers.get(news[0])?.heard(news[1]);
    if (ping) this.#post?.({ pong: ping });
    if (pong) this.#pings.get(pong)?.(server);
  }

  #hangUp(): void {
    void this.#client?.end();
    this.#client = undefined;
    this.#post = undefined;
    for (const peer of this.#peers.values()) peer.partial = "";
  }
}
