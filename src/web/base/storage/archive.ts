// Finished games, as screens see them. Nothing is read until a screen asks, so a long history costs nothing at the start.
import { useEffect, useState } from "react";
import { create } from "zustand";
import { mergeResults } from "./conflicts.js";
import {
  type Database,
  type HoleSummary,
  inBatches,
  isNamed,
  type Summary,
  storeGames,
  summaryOf,
  withDatabase,
} from "./database.js";
import { takeInArchive } from "./first-release.js";
import { Finished } from "./formats.js";
import { askToKeep } from "./keeping.js";
import { warnNotSaved, warnSetAside } from "./trouble.js";
import { offerUpdateToRead } from "./update.js";

/** Games that storage has not taken yet. They count until the tab is closed, and can still be exported. */
const unsaved = new Map<string, Finished>();

const useRevision = create(() => 0);
const refresh = (): void => useRevision.setState((revision) => revision + 1);
const otherTabs = new BroadcastChannel("underpar/archive");
otherTabs.onmessage = refresh;

export const onArchiveChange = useRevision.subscribe;

/** Has every tab's screens ask again. */
export function archiveChanged(): void {
  refresh();
  otherTabs.postMessage(null);
}

const complain = (error: unknown): void => (isNamed(error, "VersionError") ? offerUpdateToRead() : warnNotSaved());

const takeIn = (): Promise<void> => takeInArchive().catch(complain);
let takenIn = takeIn();
// The first release's tabs speak here when they have finished a game.
new BroadcastChannel("underpar:archive").onmessage = () => {
  takenIn = takenIn.then(takeIn);
  refresh();
};

async function save(): Promise<void> {
  const games = [...unsaved.values()];
  if (games.length === 0) return;
  await withDatabase((database) => storeGames(database, games)).then((added) => {
    if (added > 0) askToKeep();
    for (const game of games) if (unsaved.get(game.id) === game) unsaved.delete(game.id);
  }, complain);
  archiveChanged();
}
addEventListener("visibilitychange", () => document.hidden || save());

/** Records finished games. Doing so again changes nothing, but adds a review that they lacked. */
export function archive(games: readonly Finished[]): void {
  for (const game of games) unsaved.set(game.id, mergeResults(unsaved.get(game.id) ?? game, game));
  void save();
}

async function ask<Row>(query: (database: Database) => Promise<Row[]>): Promise<Row[]> {
  await takenIn;
  return withDatabase(query).catch((error) => {
    complain(error);
    return [];
  });
}

/** Oldest first. `wanted` says of unsaved games what `query` says of stored ones. */
async function summaries<Wanted extends Summary>(
  query: (database: Database) => Promise<Summary[]>,
  wanted: (game: Summary) => boolean,
): Promise<Wanted[]> {
  const waiting = [...unsaved.values()].map(summaryOf).filter(wanted);
  const byId = new Map([...waiting, ...(await ask(query))].map((game) => [game.id, game as Wanted]));
  return [...byId.values()].sort((a, b) => a.finishedAt - b.finishedAt);
}

export const gamesOfPreset = (game: string, preset: string): Promise<Summary[]> =>
  summaries(
    (database) => database.getAllFromIndex("summaries", "preset", [game, preset]),
    (summary) => summary.game === game && summary.preset === preset,
  );

export const allHoles = (): Promise<HoleSummary[]> =>
  summaries(
    // An array sorts after every string.
    (database) => database.getAllFromIndex("summaries", "preset", IDBKeyRange.bound(["golf"], ["golf", []])),
    (summary) => summary.game === "golf",
  );

export const dailyGames = (): Promise<HoleSummary[]> =>
  summaries(
    (database) => database.getAllFromIndex("summaries", "day"),
    (summary) => summary.game === "golf" && summary.daily !== undefined,
  );

/** The holes that were played with these cards, under any preset. */
export const holesOfDeal = (deal: string): Promise<HoleSummary[]> =>
  summaries(
    (database) => database.getAllFromIndex("summaries", "deal", deal),
    (summary) => summary.game === "golf" && summary.deal === deal,
  );

export async function latestGame(): Promise<Summary | null> {
  const last = async (database: Database): Promise<Summary[]> => {
    const cursor = await database.transaction("summaries").store.index("finishedAt").openCursor(null, "prev");
    return cursor ? [cursor.value] : [];
  };
  return (await summaries(last, () => true)).at(-1) ?? null;
}

/** Those of these ids that have a result. */
export const recordedAmong = (ids: readonly string[]): Promise<(string | undefined)[]> =>
  ask((database) => Promise.all(ids.map((id) => database.getKey("summaries", id))));

/** What cannot be read stays where it is. */
function readable(rows: readonly unknown[]): Finished[] {
  const games = rows.flatMap((row) => Finished.safeParse(row).data ?? []);
  if (games.length < rows.length) warnSetAside();
  return games;
}

export async function gameById(id: string): Promise<Finished | null> {
  const waiting = unsaved.get(id);
  const [stored] = readable(await ask((database) => database.getAll("games", id)));
  return (stored && waiting ? mergeResults(stored, waiting) : (stored ?? waiting)) ?? null;
}

/** Every game in full, a few at a time. */
export async function* allGames(): AsyncGenerator<Finished[]> {
  const waiting = new Map(unsaved);
  for await (const rows of inBatches((after, count) => ask((database) => database.getAll("games", after, count)))) {
    const games = readable(rows);
    for (const { id } of games) waiting.delete(id);
    yield games;
  }
  yield [...waiting.values()];
}

/** Whether the archive can be read at all. */
export const isReadable = (): Promise<boolean> =>
  withDatabase((database) => database.count("notes")).then(
    () => true,
    () => false,
  );

/** The answer to a query, kept up to date. It is `undefined` until it is known. */
export function useArchive<Value>(query: () => Promise<Value>): Value | undefined {
  const [known, setKnown] = useState<{ query: unknown; value: Value }>();
  useEffect(() => {
    let latest: unknown;
    const ask = (): void => {
      const asked = query().then((value) => asked === latest && setKnown({ query, value })) as Promise<unknown>;
      latest = asked;
    };
    ask();
    const unsubscribe = useRevision.subscribe(ask);
    return () => {
      latest = undefined;
      unsubscribe();
    };
  }, [query]);
  return known?.query === query ? known.value : undefined;
}
