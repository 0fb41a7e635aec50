// The ledger is kept among the archive's notes, so a browser that clears the games also forgets that it had read them.
import type { Cursor } from "../../../protocol/sync.js";
import { withDatabase } from "../../base/storage/database.js";
import { type Ledger, UNREADABLE } from "./exchange.js";

/** Every note whose key starts so. */
export const notesUnder = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

const POSITION = "link/position";
const FINGERPRINT = "link/fingerprint/";

/** This script's address has a hash in it, and so tells one release from the next. */
const RELEASE = import.meta.url;

interface Position {
  readonly link: string;
  readonly cursor: Cursor;
  /** The release that met an item which it could not read. The next one reads the copy again. */
  readonly skippedBy?: string;
}

export function ledgerOf(link: string): Ledger {
  const ours = (note: unknown): Position | undefined => {
    const position = note as Position | undefined;
    return position?.link === link && (position.skippedBy ?? RELEASE) === RELEASE ? position : undefined;
  };
  return {
    cursor: () => withDatabase(async (database) => ours(await database.get("notes", POSITION))?.cursor ?? null),
    fingerprints: (names) =>
      withDatabase((database) => {
        const { store } = database.transaction("notes");
        return Promise.all(names.map((name) => store.get(FINGERPRINT + name) as Promise<string | undefined>));
      }),
    advance: (from, cursor, fingerprints = new Map()) =>
      withDatabase(async (database) => {
        const { store, done } = database.transaction("notes", "readwrite");
        const position = ours(await store.get(POSITION));
        if ((position?.cursor ?? null) !== from) return;
        const skipped = [...fingerprints.values()].includes(UNREADABLE) || (cursor !== null && position?.skippedBy);
        await Promise.all([
          cursor === null && store.delete(notesUnder(FINGERPRINT)),
          ...Array.from(fingerprints, ([name, fingerprint]) => store.put(fingerprint, FINGERPRINT + name)),
          store.put({ link, cursor, skippedBy: skipped ? RELEASE : undefined } satisfies Position, POSITION),
          done,
        ]);
      }),
  };
}

export const forgetLedger = (): Promise<void> =>
  withDatabase((database) => database.delete("notes", notesUnder("link/")));
