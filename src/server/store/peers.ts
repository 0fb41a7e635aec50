import { randomUUID } from "node:crypto";
import type { Client } from "pg";
import { batched } from "./batch.js";

const HEARTBEAT_MS = 1000;
/** A server that has missed this many heartbeats is dead, and its players are away. */
const MAX_MISSED = 6;
/** A notification holds under 8,000 bytes, and a code point takes up to four. */
const FRAGMENTS = /.{1,1900}/gsu;

/** The topic of the heartbeats. Each server also listens to a topic with its own name. */
const EVERYONE = "*";

/** Which servers listen to each topic. A server fills in its rows whenever it connects, so they need not survive a crash. */
export const CREATE_LISTENERS =
  "create unlogged table if not exists listeners (topic text, server text, primary key (topic, server))";

const CHANGE_TOPICS = `
  with removed as (delete from listeners where server = $1 and topic = any($2))
  insert into listeners select unnest($3::text[]), $1 on conflict do nothing`;

/** Each server has one channel, since before version 19 PostgreSQL searches a list of channels for every notification. */
const NOTIFY = `
  select sent.topic, server, pg_notify(server, payload) from unnest($2::text[], $3::text[]) as sent (topic, payload),
    unnest(array(select server from listeners where topic = sent.topic and server <> $1)) as server`;

const REMOVE_DEAD = `
  delete from listeners where not exists (select 1 from pg_stat_activity where application_name = server)`;

/** Hears what the other servers send to one topic. */
export interface Listener {
  heard(server: string, message: object): void;
  /** Messages may have been lost, in either direction. */
  missed(): void;
  /** That server is taken to be dead. */
  lost?(server: string): void;
}

/** With none of these it is a heartbeat. */
interface Envelope {
  readonly message?: object;
  readonly ping?: string;
  readonly pong?: string;
}

/** An envelope to send to a topic. Without one, this server has begun or ceased to listen to that topic. */
interface Job {
  readonly topic: string;
  readonly envelope?: Envelope;
}

/** A server that was sent something, and the topic. */
interface Recipient {
  readonly topic: string;
  readonly server: string;
}

interface Peer {
  /** Heartbeats since it was last heard. */
  missed: number;
  /** The fragments of its next envelope that have come so far. */
  partial: string;
}

/**
 * Publish and subscribe between the servers on one PostgreSQL database. A message goes only to the servers that listen
 * to its topic, in the order of sending.
 *
 * A reader listens and then reads, and a writer commits and then sends. So the reader either finds the change or is
 * told of it. If a connection drops or a server dies between the two steps, every listener is told to read again.
 */
export class Peers {
  readonly #peers = new Map<string, Peer>();
  readonly #pings = new Map<string, (server: string) => void>();
  readonly #listeners = new Map<string, Set<Listener>>();
  #client?: Client;
  /** Set while connected. It never rejects. */
  #run?: (job: Job) => Promise<Recipient[]>;
  /** A server has come or gone since the last heartbeat, and what it wrote meanwhile may have gone untold. */
  #peersChanged = false;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly newClient: () => Client,
    private readonly report: (error: unknown) => void,
  ) {}

  async start(): Promise<void> {
    this.#timer = setInterval(() => (this.#client ? this.#beat() : this.#connect()), HEARTBEAT_MS);
    await this.#connect();
  }

  /** Once this resolves, the listener hears all that is sent to the topic, or else is told that it has `missed` some. */
  async listen(topic: string, listener: Listener): Promise<void> {
    this.#listeners.set(topic, (this.#listeners.get(topic) ?? new Set()).add(listener));
    await this.#run?.({ topic });
  }

  unlisten(topic: string, listener: Listener): void {
    const listeners = this.#listeners.get(topic);
    if (!listeners?.delete(listener) || listeners.size > 0) return;
    this.#listeners.delete(topic);
    void this.#run?.({ topic });
  }

  /** Tells the other servers that listen to this topic. The message is not stored. */
  send(topic: string, message: object): void {
    void this.#run?.({ topic, envelope: { message } });
  }

  /** Waits until the topic's other servers have heard all that was sent, and their replies are in, or for one heartbeat. */
  async sync(topic: string): Promise<void> {
    const ping = randomUUID();
    const answered = new Set<string>();
    let check = (): void => {};
    this.#pings.set(ping, (server) => answered.add(server) && check());
    const recipients = (await this.#run?.({ topic, envelope: { ping } })) ?? [];
    const awaited = recipients.filter((one) => one.topic === topic && this.#peers.has(one.server));
    await new Promise<void>((done) => {
      check = () => void (awaited.every(({ server }) => answered.has(server)) && done());
      check();
      setTimeout(done, HEARTBEAT_MS);
    });
    this.#pings.delete(ping);
  }

  /** Sends what is still waiting, and disconnects. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#run?.({ topic: EVERYONE, envelope: {} });
    this.#hangUp();
  }

  get #everyListener(): Listener[] {
    return [...this.#listeners.values()].flatMap((listeners) => [...listeners]);
  }

  #beat(): void {
    if (!this.#run) return;
    void this.#run({ topic: EVERYONE, envelope: {} });
    for (const [server, peer] of this.#peers) {
      if (peer.missed++ < MAX_MISSED) continue;
      this.#peers.delete(server);
      this.#peersChanged = true;
      for (const listener of this.#everyListener) listener.lost?.(server);
    }
    if (!this.#peersChanged) return;
    this.#peersChanged = false;
    this.#client?.query(REMOVE_DEAD).catch(this.report);
    for (const listener of this.#everyListener) listener.missed();
  }

  async #connect(): Promise<void> {
    // With each connection this is a new server to the others, so they forget what it told them under its old name.
    const self = `underpar:${randomUUID()}`;
    const client = this.newClient();
    this.#client = client;
    const fail = (error: unknown): [] => {
      if (this.#client === client) {
        this.report(error);
        this.#hangUp();
      }
      return [];
    };
    client.on("error", fail).on("notification", ({ payload = "" }) => this.#hear(payload));

    try {
      await client.connect();
      // A plan that is made while `listeners` is small would go on reading all of it.
      await client.query(`set application_name = '${self}'; set enable_seqscan = off; listen "${self}"`);
      await client.query(REMOVE_DEAD);
      await client.query(CHANGE_TOPICS, [self, [], [EVERYONE, self]]);
    } catch (error) {
      return void fail(error);
    }
    if (this.#client !== client) return;
    const run = batched((jobs: Job[]) => this.#runAll(client, self, jobs).catch(fail));
    this.#run = run;
    const joined = [...this.#listeners.keys()].map((topic) => run({ topic }));
    await Promise.all([...joined, run({ topic: EVERYONE, envelope: {} })]);
    for (const listener of this.#everyListener) listener.missed();
  }

  /** Topics are changed first, so that a reply to any of these envelopes is heard. */
  async #runAll(client: Client, self: string, jobs: Job[]): Promise<Recipient[]> {
    const changed = jobs.flatMap(({ topic, envelope }) => (envelope ? [] : [topic]));
    if (changed.length > 0) {
      const those = (listening: boolean): string[] => changed.filter((one) => this.#listeners.has(one) === listening);
      await client.query({ name: "topics", text: CHANGE_TOPICS, values: [self, those(false), those(true)] });
    }

    // The fragments of one envelope are in one statement, so a listener has all of them or none.
    const [topics, payloads]: string[][] = [[], []];
    for (const { topic, envelope } of jobs) {
      const fragments = envelope ? (JSON.stringify([topic, envelope]).match(FRAGMENTS) as string[]) : [];
      for (const [i, text] of fragments.entries()) {
        // PostgreSQL drops a notification that repeats another of the same statement, so each is numbered.
        payloads.push(JSON.stringify([self, topics.length, fragments.length - 1 - i]) + text);
        topics.push(topic);
      }
    }
    if (topics.length === 0) return [];
    return (await client.query({ name: "notify", text: NOTIFY, values: [self, topics, payloads] })).rows;
  }

  #hear(payload: string): void {
    const headerEnd = payload.indexOf("]") + 1;
    const [server, , toCome]: [string, number, number] = JSON.parse(payload.slice(0, headerEnd));
    this.#peersChanged ||= !this.#peers.has(server);
    const text = (this.#peers.get(server)?.partial ?? "") + payload.slice(headerEnd);
    this.#peers.set(server, { missed: 0, partial: toCome > 0 ? text : "" });
    if (toCome > 0) return;

    const [topic, { message, ping, pong }]: [string, Envelope] = JSON.parse(text);
    if (message) for (const listener of this.#listeners.get(topic) ?? []) listener.heard(server, message);
    if (ping) void this.#run?.({ topic: server, envelope: { pong: ping } });
    if (pong) this.#pings.get(pong)?.(server);
  }

  #hangUp(): void {
    void this.#client?.end();
    this.#client = undefined;
    this.#run = undefined;
    for (const peer of this.#peers.values()) peer.partial = "";
  }
}
