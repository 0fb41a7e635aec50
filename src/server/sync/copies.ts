import { EventEmitter } from "node:events";
import { refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import type { Ending, SyncAnswer, SyncRefusal, SyncRequest } from "../../protocol/sync.js";
import { type Limits, MB } from "../limits.js";
import { keyOf } from "../secrets.js";
import type { Database } from "../store/database.js";
import type { DueWork } from "../store/due.js";
import type { Peers } from "../store/peers.js";
import { branched, cursorAt, extended, isAhead, revisionOf } from "./history.js";
import { bytesOf, COPY_BYTES, type Copy, CopyStore, type StoredCopy, TIDY_COPY } from "./store.js";

const DAY_MS = 86_400_000;

/** A copy is looked at this often, so that a change of `--sync-days` reaches it. */
const TIDY_EVERY_MS = 90 * DAY_MS;

/** How long the count of all copies' bytes is trusted. Other servers add to it too. */
const RECOUNT_MS = 60_000;

const ENDED: Record<Ending, SyncRefusal> = {
  erased: refuse("erased", sentence("Another device erased your games from the server.")),
  "shut-out": refuse("shut-out", sentence("This code no longer works. Link again with the new code.")),
};
const STALE = refuse("stale", "The copy has changed. Read it, and then write again.");
const SERVER_FULL = refuse("server-full", sentence("The server has no more space for linked devices."));

/** The flags of `serve` for linked devices. */
export interface SyncOptions {
  readonly sync: boolean;
  readonly syncPlayerMb: number;
  readonly syncAddressMb: number;
  readonly syncServerMb: number;
  readonly syncDays: number;
}

const emptyCopy = (name: string): Copy => ({ name, revision: 0, history: [], bytes: COPY_BYTES, used: 0, ended: null });

/** Each player's copy: encrypted items with a rising revision. Only the hash of a copy's name is kept. */
export class Copies {
  readonly #store: CopyStore;
  readonly #started = Date.now();
  /** Its events are the names of copies that have changed. */
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #peers?: Peers;
  #total = { bytes: 0, counted: -Infinity };

  constructor(
    database: Database,
    private readonly due: DueWork,
    private readonly limits: Limits,
    private readonly options: SyncOptions,
  ) {
    this.#store = new CopyStore(database);
    this.#peers = database.peers;
    due.handle(TIDY_COPY, ({ subject }) => this.#tidy(subject));
  }

  /** With `until`, an answer that has no news is held until there is some, or that signal ends the wait. */
  async read({ copy, cursor }: SyncRequest<"read">, until?: AbortSignal): Promise<SyncAnswer<"read">> {
    const name = keyOf(copy);
    if (!until) return this.#page(name, cursor);
    // Listening begins before the reading, so that no write can fall between the two.
    let stopWaiting = (): void => {};
    const wake = (): void => stopWaiting();
    const listener = { heard: wake, missed: wake };
    this.#changes.on(name, wake);
    until.addEventListener("abort", wake);
    try {
      await this.#peers?.listen(name, listener);
      // When another server comes or goes, every copy is read again, and most have no news.
      for (;;) {
        const changed = new Promise<void>((resolve) => (stopWaiting = resolve));
        const page = await this.#page(name, cursor);
        if (!page.ok || page.reset || page.items.length > 0 || until.aborted) return page;
        await changed;
      }
    } finally {
      this.#changes.off(name, wake);
      this.#peers?.unlisten(name, listener);
    }
  }

  async write({ copy, cursor, items }: SyncRequest<"write">, address: string): Promise<SyncAnswer<"write">> {
    const name = keyOf(copy);
    const old = await this.#store.find(name);
    if (old?.ended) return old.ended === "expired" ? STALE : ENDED[old.ended];
    const before = old ?? emptyCopy(name);
    if (revisionOf(before.history, cursor) !== before.revision) return STALE;

    const added = items.reduce((sum, item) => sum + bytesOf(item), 0);
    const bytes = before.bytes + added - (await this.#store.bytesReplacedBy(name, items));
    const growth = bytes - (old?.bytes ?? 0);
    const { syncPlayerMb } = this.options;
    if (growth > 0 && bytes > syncPlayerMb * MB) {
      return refuse(
        "copy-full",
        sentence("This server keeps at most {size} MB for one player.", { size: syncPlayerMb }),
      );
    }
    const refusal = await this.#makeRoom(growth, address);
    if (refusal) return refusal;

    const now = Date.now();
    const revision = before.revision + items.length;
    const history = extended(before.history, revision, this.#started, now);
    const after = { ...before, revision, history, bytes, used: now };
    if (!(await this.#store.replace(old, after, items, old ? undefined : now + TIDY_EVERY_MS))) return STALE;
    this.#announce(name);
    return { ok: true, cursor: cursorAt(history, revision) };
  }

  /** The marker is left even if there is no copy, since a device may be about to fill a wiped server. */
  async end({ copy, reason }: SyncRequest<"end">, address: string): Promise<SyncAnswer<"end">> {
    const name = keyOf(copy);
    for (;;) {
      const old = await this.#store.find(name);
      if (old?.ended && old.ended !== "expired") return { ok: true };
      const refusal = !old && (await this.#makeRoom(COPY_BYTES, address));
      if (refusal) return refusal;
      const now = Date.now();
      if (await this.#store.replace(old, { ...emptyCopy(name), used: now, ended: reason }, [], now)) {
        if (old) this.#total.bytes -= old.bytes - COPY_BYTES;
        break;
      }
    }
    this.due.expect(0);
    this.#announce(name);
    return { ok: true };
  }

  async #page(name: string, cursor: string | null): Promise<SyncAnswer<"read">> {
    const copy = await this.#store.find(name);
    if (!copy || copy.ended === "expired")
      return { ok: true, items: [], cursor: null, left: 0, reset: cursor !== null };
    const now = Date.now();
    if (isAhead(copy.history, cursor)) {
      // The database went back while the server ran, as when a standby takes over.
      await this.#store.replace(copy, { ...copy, history: branched(copy.history, copy.revision, now) });
      return this.#page(name, cursor);
    }
    await this.#noteUse(copy, now);
    if (copy.ended) return ENDED[copy.ended];

    const seen = revisionOf(copy.history, cursor);
    const { items, reached, left } =
      seen === copy.revision ? { items: [], reached: seen, left: 0 } : await this.#store.page(copy, seen ?? 0);
    return { ok: true, items, cursor: cursorAt(copy.history, reached), left, reset: seen === null };
  }

  /** Once a day is enough, and keeps most reads from writing. */
  async #noteUse(copy: StoredCopy, now: number): Promise<void> {
    if (now - copy.used > DAY_MS) await this.#store.replace(copy, { ...copy, used: now });
  }

  /** Counts new bytes against the server and the address, or refuses them. */
  async #makeRoom(growth: number, address: string): Promise<SyncRefusal | undefined> {
    if (growth <= 0) return undefined;
    if (performance.now() > this.#total.counted + RECOUNT_MS) {
      this.#total = { bytes: await this.#store.totalBytes(), counted: performance.now() };
    }
    if (this.#total.bytes + growth > this.options.syncServerMb * MB) return SERVER_FULL;
    const refusal = await this.limits.syncBytes.take(address, growth);
    if (!refusal) this.#total.bytes += growth;
    return refusal;
  }

  #announce(name: string): void {
    this.#changes.emit(name);
    this.#peers?.send(name, {});
  }

  /** An unused copy is marked before its items go, so that no device reads a part of it as the whole. */
  async #tidy(name: string): Promise<number | null> {
    const copy = await this.#store.find(name);
    if (!copy) return null;
    const now = Date.now();
    // The last use may have been up to a day after the one that was noted.
    const expires = copy.used + (this.options.syncDays + 1) * DAY_MS;
    if (copy.ended !== "expired" && expires > now) {
      if (copy.ended) await this.#store.clear(name);
      return Math.min(expires, now + TIDY_EVERY_MS);
    }
    if (!(await this.#store.replace(copy, { ...copy, ended: "expired" }))) return now;
    await this.#store.clear(name);
    await this.#store.deleteExpired(name);
    return null;
  }
}
