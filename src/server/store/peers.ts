import { randomUUID } from "node:crypto";
import type { Client, Notification } from "pg";
import type { Visitor } from "../room/register.js";
import { batched } from "./batch.js";

export const CHANGES = "underpar_changes";
const PRESENCE = "underpar_presence";

const HEARTBEAT_MS = 1000;
/** A server that has missed this many heartbeats is dead, and its players are away. */
const MAX_MISSED = 6;

export interface PeerListener {
  changed(room: string, seq: number): void;
  /** These are all of that server's visitors to a room. If it `asks`, it wants ours in return. */
  visited(server: string, room: string, visitors: readonly Visitor[], asks: boolean): void;
  /** A server that is new, or was thought dead, has been heard. */
  met(): void;
  lost(server: string): void;
  /** Notices may have been missed. */
  reconnected(): void;
}

interface Visit {
  readonly room: string;
  readonly visitors: readonly Visitor[];
  readonly ask: boolean;
}

/** The other servers on one PostgreSQL database, heard through its notices. Nothing of this is stored. */
export class Peers {
  readonly #missed = new Map<string, number>();
  #client?: Client;
  #send?: (visit?: Visit) => void;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly newClient: () => Client,
    private readonly report: (error: unknown) => void,
  ) {}

  async listen(listener: PeerListener): Promise<void> {
    this.#timer = setInterval(() => (this.#client ? this.#beat(listener) : this.#connect(listener)), HEARTBEAT_MS);
    await this.#connect(listener);
  }

  announce(room: string, visitors: readonly Visitor[], ask: boolean): void {
    this.#send?.({ room, visitors, ask });
  }

  close(): void {
    clearInterval(this.#timer);
    this.#hangUp();
  }

  #beat(listener: PeerListener): void {
    if (!this.#send) return;
    this.#send();
    for (const [server, missed] of this.#missed) {
      this.#missed.set(server, missed + 1);
      if (missed < MAX_MISSED) continue;
      this.#missed.delete(server);
      listener.lost(server);
    }
  }

  async #connect(listener: PeerListener): Promise<void> {
    // With each connection this is a new server to the others, so what it last told them dies with the old name.
    const server = randomUUID();
    const client = this.newClient();
    this.#client = client;
    const fail = (error: unknown): void => {
      if (this.#client !== client) return;
      this.report(error);
      this.#hangUp();
    };
    client.on("error", fail).on("notification", (notice) => this.#hear(notice, server, listener));

    try {
      await client.connect();
      await client.query(`listen ${CHANGES}; listen ${PRESENCE}`);
    } catch (error) {
      return fail(error);
    }
    const notify = batched((notices: string[]) =>
      client.query("select pg_notify($1, notice) from unnest($2::text[]) as notice", [PRESENCE, notices]),
    );
    // PostgreSQL drops a notice that repeats another of the same statement, so each is numbered.
    let number = 0;
    this.#send = (visit) => void notify(JSON.stringify({ server, number: number++, visit })).catch(fail);
    this.#send();
    listener.reconnected();
  }

  #hear({ channel, payload = "" }: Notification, self: string, listener: PeerListener): void {
    if (channel === CHANGES) {
      const [room, seq] = payload.split(" ");
      listener.changed(room, Number(seq));
      return;
    }
    const { server, visit }: { server: string; visit?: Visit } = JSON.parse(payload);
    if (server === self) return;
    if (!this.#missed.has(server)) listener.met();
    this.#missed.set(server, 0);
    if (visit) listener.visited(server, visit.room, visit.visitors, visit.ask);
  }

  #hangUp(): void {
    void this.#client?.end();
    this.#client = undefined;
    this.#send = undefined;
  }
}
