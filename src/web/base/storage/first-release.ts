// The first release keeps a whole shelf under one key, and its own database. A tab of it may still be open, and would
// throw out any format but its own. So its storage is only ever read, and is read again whenever it changes.
import { type IDBPDatabase, openDB } from "idb";
import type * as z from "zod/mini";
import { watchKeys } from "./collection.js";
import { inBatches, isNamed, storeGames, withDatabase } from "./database.js";
import { parseEnvelope } from "./envelope.js";
import { Finished } from "./formats.js";
import { migrated } from "./migrations.js";
import { schemaOfSetting, useSettings } from "./settings.js";
import { SHELVES } from "./shelves.js";
import { failedWrites, guarded, warnSetAside } from "./trouble.js";
import { offerUpdateToRead } from "./update.js";
import { isSame } from "./versions.js";

/** A shelf's key, or where one was put when a single game on it could not be read. */
const KEY = /^underpar:(deals|dailies|rounds|matches|tickets|settings$)(?::unreadable:\d+)?$/;

function readItems<Item>(kind: string, schema: z.ZodMiniType<Item>, items: readonly unknown[]): Item[] {
  const read = items.flatMap((item) => migrated(kind, schema, 1, item).data ?? []);
  if (read.length < items.length) warnSetAside();
  return read;
}

/** Takes in only what differs from `before`, so that what has since been changed or removed here stays so. */
function takeIn(kind: string, now: object, before: object): void {
  const shelf = SHELVES.find((shelf) => shelf.kind.name === kind);
  if (shelf) {
    const changed = Object.values(now).filter((item) => !Object.values(before).some((old) => isSame(old, item)));
    shelf.merge(readItems(kind, shelf.kind.schema, changed));
    return;
  }
  const taken = new Map(Object.entries(before));
  for (const [name, value] of Object.entries(now)) {
    const schema = schemaOfSetting(name === "hangTen" ? "hangten" : name);
    if (schema && !isSame(value, taken.get(name)))
      useSettings.setState(migrated(kind, schema, 1, { [name]: value }).data ?? {});
  }
}

function takeInKey(key: string): void {
  const [, kind] = KEY.exec(key) ?? [];
  const copy = `underpar/taken/${key}`;
  const [text, taken] = kind ? [localStorage.getItem(key), localStorage.getItem(copy)] : [];
  if (!text || text === taken) return;
  const [now, before] = [parseEnvelope(text), parseEnvelope(taken ?? "")];
  const failures = failedWrites();
  if (!now) warnSetAside();
  else if (now.format > 1) offerUpdateToRead();
  else takeIn(kind, Object(now.value), Object(before?.value));
  // The copy says that all of it is safely stored here.
  if (failedWrites() === failures) localStorage.setItem(copy, text);
}

/** Takes in its settings and games in progress, now and from now on. */
export function takeInShelves(): void {
  const look = (): void => {
    for (const key of guarded(() => Object.keys(localStorage).sort()) ?? []) guarded(() => takeInKey(key));
  };
  look();
  watchKeys("underpar:", look);
}

/** Its database, if this browser has one. Opening must not make it: it would then never get its store. */
const openArchive = (): Promise<IDBPDatabase | undefined> =>
  openDB("underpar", undefined, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error) => (isNamed(error, "AbortError") ? undefined : Promise.reject(error)));

/** Copies its finished games. It only ever adds to them, so their count says whether there are more. */
export async function takeInArchive(): Promise<void> {
  const old = await openArchive();
  if (!old) return;
  await withDatabase(async (database) => {
    const count = await old.count("games");
    if (count === (await database.get("notes", "taken"))) return;
    for await (const rows of inBatches((after, count) => old.getAll("games", after, count))) {
      await storeGames(database, readItems("games", Finished, rows));
    }
    await database.put("notes", count, "taken");
  }).finally(() => old.close());
}
