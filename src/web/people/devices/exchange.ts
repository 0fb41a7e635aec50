// How a device and the server's copy come to agree: read what is new and merge it, then write what the server lacks.
// The server refuses a write from a device that has not read everything, so no write hides another.
import { accept, type Result } from "../../../cards/result.js";
import { type Cursor, type Item, MAX_ITEM_LENGTH, MAX_WRITE_ITEMS, MAX_WRITE_LENGTH } from "../../../protocol/sync.js";
import { canonical } from "../../base/storage/versions.js";
import { type Cipher, fingerprint } from "./cipher.js";
import type { Post, Trouble } from "./server.js";

/** An item before it is encrypted. Its name is its kind and its key, such as "deals/golf/24". */
export interface Plain {
  readonly name: string;
  readonly envelope: object;
}

/** What this device holds. */
export interface Local {
  /** Merges the server's items in. Gives each as this release would have written it, or nothing if it cannot read it. */
  receive(items: readonly Plain[]): Promise<(Plain | undefined)[]>;
  /** The items that the server may lack, and how many more there are. A batch counts as sent once the next is asked for. */
  changes(): AsyncIterable<{ readonly items: readonly Plain[]; readonly left: number }>;
  markAllChanged(): Promise<void>;
}

/** In place of the fingerprint of an item that this release cannot read, and so must not write over. */
export const UNREADABLE = "unreadable";

/** What this device knows of the server's copy. Its tabs share it. */
export interface Ledger {
  cursor(): Promise<Cursor>;
  /** The fingerprints of the server's items of these names. */
  fingerprints(names: readonly string[]): Promise<(string | undefined)[]>;
  /** Records a read or a write, unless another tab has moved the cursor. Going back to `null` forgets every fingerprint. */
  advance(from: Cursor, to: Cursor, fingerprints?: ReadonlyMap<string, string>): Promise<void>;
}

export interface Progress {
  readonly sending: boolean;
  readonly done: number;
  readonly left: number;
}

export interface Parts {
  readonly post: Post;
  readonly cipher: Cipher;
  readonly local: Local;
  readonly ledger: Ledger;
  readonly onProgress: (progress: Progress) => void;
}

export type Outcome = Result<null, Trouble>;

/** When an item was last used is left out, so that opening a game sends nothing. */
const fingerprintOf = ({ envelope }: Plain): string => fingerprint(canonical({ ...envelope, at: undefined }));

export async function decryptAll(cipher: Cipher, items: readonly Item[]): Promise<Plain[]> {
  const texts = await Promise.all(items.map(cipher.decrypt));
  return texts.flatMap((text) => (text === undefined ? [] : [JSON.parse(text)]));
}

/** Merges in what is new. With `waiting`, the server holds its answer until there is something, or until that signal. */
export async function read(
  { post, cipher, local, ledger, onProgress }: Parts,
  waiting?: AbortSignal,
): Promise<Outcome> {
  for (let done = 0; ; ) {
    const cursor = await ledger.cursor();
    const page = await post("read", { copy: cipher.copy, cursor, wait: waiting && done === 0 }, waiting);
    if (!page.ok) return waiting?.aborted ? accept(null) : page;
    const from = page.reset ? null : cursor;
    if (from === null) {
      // The fingerprints go first, or another tab could take the marked items for ones that the server has.
      await ledger.advance(cursor, null);
      await local.markAllChanged();
    }
    const items = await decryptAll(cipher, page.items);
    const taken = await local.receive(items);
    const fingerprints = taken.map((item, i) => [items[i].name, item ? fingerprintOf(item) : UNREADABLE] as const);
    await ledger.advance(from, page.cursor, new Map(fingerprints));
    if (page.left === 0) return accept(null);
    done += page.items.length;
    onProgress({ sending: false, done, left: page.left });
  }
}

/** Writes what the server lacks, after merging in anything that another device has written first. */
export async function write(parts: Parts): Promise<Outcome> {
  const progress = { done: 0 };
  for (;;) {
    const written = await writeChanges(parts, progress);
    if (written.ok || written.code !== "stale") return written;
    const merged = await read(parts);
    if (!merged.ok) return merged;
  }
}

export async function catchUp(parts: Parts): Promise<Outcome> {
  const merged = await read(parts);
  return merged.ok ? write(parts) : merged;
}

async function writeChanges(parts: Parts, progress: { done: number }): Promise<Outcome> {
  const { post, cipher, local, ledger, onProgress } = parts;
  // The cursor is taken before the items, so that they include all that it has seen.
  let cursor = await ledger.cursor();
  for await (const { items, left } of local.changes()) {
    const theirs = await ledger.fingerprints(items.map(({ name }) => name));
    const news = items
      .map((item) => ({ item, ours: fingerprintOf(item) }))
      .filter(({ ours }, i) => theirs[i] !== ours && theirs[i] !== UNREADABLE);
    const encrypted = await Promise.all(
      news.map(async ({ item, ours }) => ({
        name: item.name,
        ours,
        ...(await cipher.encrypt(item.name, JSON.stringify(item))),
      })),
    );
    for (const batch of inWrites(encrypted)) {
      const answer = await post("write", {
        copy: cipher.copy,
        cursor,
        items: batch.map(({ id, data }) => ({ id, data })),
      });
      if (!answer.ok) return answer;
      await ledger.advance(cursor, answer.cursor, new Map(batch.map(({ name, ours }) => [name, ours])));
      cursor = answer.cursor;
    }
    progress.done += items.length;
    if (left > 0) onProgress({ sending: true, done: progress.done, left });
  }
  return accept(null);
}

/** Splits items into writes that the server takes. An item that is too large for any stays on this device. */
function inWrites<Encrypted extends Item>(items: readonly Encrypted[]): Encrypted[][] {
  const writes: Encrypted[][] = [];
  let room = 0;
  for (const item of items.filter(({ data }) => data.length <= MAX_ITEM_LENGTH)) {
    if (item.data.length > room || writes.at(-1)?.length === MAX_WRITE_ITEMS) {
      writes.push([]);
      room = MAX_WRITE_LENGTH;
    }
    writes[writes.length - 1].push(item);
    room -= item.data.length;
  }
  return writes;
}
