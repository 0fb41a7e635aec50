// What a device shares with those that are linked to it: its shelves, its finished games and most of its settings.
import { archiveChanged, onArchiveChange } from "../../base/storage/archive.js";
import type { Collection } from "../../base/storage/collection.js";
import { type Database, markUnsent, SWEPT, storeGames, UNSENT, withDatabase } from "../../base/storage/database.js";
import { Envelope, fromEnvelope, toEnvelope } from "../../base/storage/envelope.js";
import { Finished } from "../../base/storage/formats.js";
import { askToKeep } from "../../base/storage/keeping.js";
import { FORMAT, migrated } from "../../base/storage/migrations.js";
import "../../base/storage/places.js";
import { type Settings, storedSettings, useSettings } from "../../base/storage/settings.js";
import { SHELVES } from "../../base/storage/shelves.js";
import { offerUpdateToRead } from "../../base/storage/update.js";
import type { Versioned } from "../../base/storage/versions.js";
import type { Local, Plain } from "./exchange.js";
import { notesUnder } from "./ledger.js";

/** The settings that suit one screen, and stay with it. */
const UNSHARED: readonly string[] = (
  [
    "theme",
    "leftHanded",
    "largeCards",
    "speed",
    "sound",
    "keys",
    "vibrate",
    "notify",
    "adviceRead",
  ] satisfies (keyof Settings)[]
).map((name) => `settings/${name}`);

const SHARED = SHELVES.filter(({ kind }) => !kind.unshared);
const COLLECTIONS: readonly Collection<unknown>[] = [storedSettings, ...SHARED.map(({ stored }) => stored)];

/** How many finished games are read from the archive at once. */
const BATCH = 250;

const plainItem = (name: string, item: Versioned<unknown>): Plain => ({
  name,
  envelope: toEnvelope(item, item.copies.length === 1 ? item.copies[0].value : undefined),
});
const plainGame = (game: Finished): Plain => ({ name: `games/${game.id}`, envelope: { format: FORMAT, value: game } });

/** Each item's copies when the server was last known to have them, so that a move looks at only one item. */
const sent = new Map<string, unknown>();

/** Calls `listener` whenever something that is shared may have changed. */
export function onLocalChange(listener: () => void): void {
  for (const store of [useSettings, ...SHARED.map(({ use }) => use)]) store.subscribe(listener);
  onArchiveChange(listener);
}

async function receive(items: readonly Plain[]): Promise<(Plain | undefined)[]> {
  const games: Finished[] = [];
  const shelved = new Map(COLLECTIONS.map((collection) => [collection, new Map<string, Versioned<unknown>>()]));
  const taken = items.map(({ name, envelope: unchecked }) => {
    const [kind, key] = name.split(/\/(.*)/s);
    const envelope = Envelope.safeParse(unchecked).data;
    if (!envelope || envelope.format > FORMAT) return undefined;
    if (kind === "games") {
      const game = migrated(kind, Finished, envelope.format, envelope.value).data;
      if (game) games.push(game);
      return game && plainGame(game);
    }
    const collection = COLLECTIONS.find(({ name }) => name === kind);
    const schema = collection?.schemaOf(key);
    const item = schema && fromEnvelope(kind, schema, envelope);
    if (!collection || !item || !("copies" in item)) return undefined;
    if (!UNSHARED.includes(name)) shelved.get(collection)?.set(key, item);
    sent.delete(name);
    return plainItem(name, item);
  });
  if (taken.includes(undefined)) offerUpdateToRead();

  for (const [collection, theirs] of shelved) {
    if (theirs.size > 0) collection.receive(theirs);
    // What is held only in memory must not count as read, or a reload would lose it.
    if (![...theirs.keys()].every(collection.isSaved))
      throw new DOMException("localStorage is full.", "QuotaExceededError");
  }
  if (games.length > 0) {
    await withDatabase((database) => storeGames(database, games, { fromServer: true }));
    archiveChanged();
    askToKeep();
  }
  return taken;
}

/** The first of the games that are marked as unsent, their marks, and how many more there are. */
async function unsentGames(database: Database) {
  const transaction = database.transaction(["games", "notes"]);
  const [notes, range] = [transaction.objectStore("notes"), notesUnder(UNSENT)];
  const [keys, marks, count] = await Promise.all([
    notes.getAllKeys(range, BATCH),
    notes.getAll(range, BATCH),
    notes.count(range),
  ]);
  const rows = await Promise.all(keys.map((key) => transaction.objectStore("games").get(key.slice(UNSENT.length))));
  const games = rows.flatMap((row) => Finished.safeParse(row).data ?? []);
  return { games, marks: new Map(keys.map((key, i) => [key, marks[i]])), left: count - keys.length };
}

/** A game that has changed again meanwhile has another mark, and keeps it. */
async function clearMarks(database: Database, marks: ReadonlyMap<string, unknown>): Promise<void> {
  const { store, done } = database.transaction("notes", "readwrite");
  const clear = async ([key, mark]: [string, unknown]) => (await store.get(key)) === mark && store.delete(key);
  await Promise.all([...Array.from(marks, clear), done]);
}

async function* changes(): ReturnType<Local["changes"]> {
  for (let more = true; more; ) {
    // The shelves are read after the archive and sent before it, so that a game's last move never follows its result.
    const { games, marks, left } = await withDatabase(unsentGames);
    const shelved = COLLECTIONS.flatMap(({ name: kind, items }) =>
      Array.from(items, ([key, item]) => ({ name: `${kind}/${key}`, item })),
    ).filter(({ name, item }) => !UNSHARED.includes(name) && sent.get(name) !== item.copies);
    yield { items: [...shelved.map(({ name, item }) => plainItem(name, item)), ...games.map(plainGame)], left };
    for (const { name, item } of shelved) sent.set(name, item.copies);
    if (marks.size > 0) await withDatabase((database) => clearMarks(database, marks));
    more = left > 0;
  }
}

/** Marks the games that were finished since a time. Their marks are cleared unsent if the server has them. */
async function markSince(database: Database, since: number): Promise<void> {
  sent.clear();
  const transaction = database.transaction(["summaries", "notes"], "readwrite");
  const notes = transaction.objectStore("notes");
  const ids = await transaction.objectStore("summaries").index("finishedAt").getAllKeys(IDBKeyRange.lowerBound(since));
  await Promise.all([...ids.map((id) => markUnsent(notes, id)), notes.put(Date.now(), SWEPT), transaction.done]);
}

/** Looks for what other tabs have left unsent. One of an older release marks none of its games. */
export const lookForUnsent = (): Promise<void> =>
  withDatabase(async (database) => markSince(database, Number((await database.get("notes", SWEPT)) ?? Date.now())));

export const local: Local = {
  receive,
  changes,
  markAllChanged: () => withDatabase((database) => markSince(database, 0)),
};
