// Finished games, in IndexedDB. Nothing here is read until a screen asks, so a long history costs nothing at the start.
import { type IDBPDatabase, openDB } from "idb";
import { useEffect, useState } from "react";
import { create } from "zustand";
import { warn } from "../ui/notices.js";
import { Finished, FORMAT } from "./formats.js";
import { NOT_SAVED, SET_ASIDE } from "./saved.js";

const GAMES = "games";

/** Games that storage would not take. They count until the tab is closed, and can still be exported. */
const unsaved = new Map<string, Finished>();

const useRevision = create(() => 0);
const otherTabs = new BroadcastChannel("underpar:archive");
const changed = (): void => useRevision.setState((revision) => revision + 1);
otherTabs.onmessage = changed;

async function withDatabase<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const database = await openDB("underpar", FORMAT, {
    upgrade: (empty) => empty.createObjectStore(GAMES, { keyPath: "id" }).createIndex("day", "daily.day"),
  });
  // Not held open, so that a later version can upgrade it whatever tabs there are.
  return work(database).finally(() => database.close());
}

/** Stores, all or none, the games whose ids are new, and says how many those were. So a game counts once. */
export async function addGames(games: readonly Finished[]): Promise<number> {
  const added = await withDatabase(async (database) => {
    const { store, done } = database.transaction(GAMES, "readwrite");
    const distinct = [...new Map(games.map((game) => [game.id, game])).values()];
    const addIfNew = async (game: Finished): Promise<unknown> => !(await store.getKey(game.id)) && store.add(game);
    const [keys] = await Promise.all([Promise.all(distinct.map(addIfNew)), done]);
    return keys.filter(Boolean).length;
  });
  if (added > 0) {
    changed();
    otherTabs.postMessage(null);
  }
  return added;
}

/** Records finished games. Doing so again changes nothing. */
export function archive(games: readonly Finished[]): void {
  addGames(games).catch(() => {
    for (const game of games) if (!unsaved.has(game.id)) unsaved.set(game.id, game);
    warn(NOT_SAVED);
    changed();
  });
}

/** What cannot be read stays where it is. */
async function read(
  query: (database: IDBPDatabase) => Promise<unknown[]>,
  wanted: (game: Finished) => boolean,
): Promise<Finished[]> {
  const rows = await withDatabase(query).catch(() => {
    warn(NOT_SAVED);
    return [];
  });
  const games = rows.flatMap((row) => Finished.safeParse(row).data ?? []);
  if (games.length < rows.length) warn(SET_ASIDE);
  const extra = [...unsaved.values()].filter((game) => wanted(game) && !games.some(({ id }) => id === game.id));
  return [...games, ...extra].sort((a, b) => a.finishedAt - b.finishedAt);
}

/** Oldest first. */
export const allGames = (): Promise<Finished[]> =>
  read(
    (database) => database.getAll(GAMES),
    () => true,
  );

/** Whether the archive can be read at all. */
export const isReadable = (): Promise<boolean> =>
  withDatabase((database) => database.count(GAMES)).then(
    () => true,
    () => false,
  );

export const dailyGames = (): Promise<Finished[]> =>
  read(
    (database) => database.getAllFromIndex(GAMES, "day"),
    (game) => "daily" in game,
  );

export const gameById = async (id: string): Promise<Finished | null> =>
  (
    await read(
      (database) => database.getAll(GAMES, id),
      (game) => game.id === id,
    )
  )[0] ?? null;

/** The answer to a query, kept up to date. It is `undefined` at first. */
export function useArchive<Value>(query: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const ask = (): void => void query().then(setValue);
    ask();
    return useRevision.subscribe(ask);
  }, [query]);
  return value;
}
