// Finished games, in IndexedDB. The page and the importing worker both use this.
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from "idb";
import { costOf, parseReview } from "../../../golf/review.js";
import { presetOf } from "../../../match/game.js";
import { mergeResults } from "./conflicts.js";
import type { Finished, FinishedHole, FinishedMatch } from "./formats.js";
import { isSame } from "./versions.js";

/** What lists and figures need of a game. A match's moves are most of what is stored, and are read only to replay it. */
export type Summary = HoleSummary | MatchSummary;
export type HoleSummary = Omit<FinishedHole, "review"> & {
  readonly preset: string;
  /** The strokes that its choices cost, once it has a review. */
  readonly cost?: number;
};
export type MatchSummary = Omit<FinishedMatch, "record"> & { readonly preset: string; readonly holes: number };

export function summaryOf(game: Finished): Summary {
  if (game.game === "golf") {
    const { review, ...hole } = game;
    const steps = review === undefined ? undefined : parseReview(review);
    return { ...hole, preset: game.rules, cost: steps?.ok ? costOf(steps.value) : undefined };
  }
  const { record, ...match } = game;
  return { ...match, preset: presetOf(record.rules), holes: record.holes };
}

interface Stores extends DBSchema {
  games: { key: string; value: Finished };
  summaries: {
    key: string;
    value: Summary;
    indexes: { preset: [game: string, preset: string]; day: string; deal: string; finishedAt: number };
  };
  notes: { key: string; value: unknown };
}
export type Database = IDBPDatabase<Stores>;

/**
 * Each takes the database to its next version. A new FORMAT that changes a finished game needs one that rewrites the
 * rows, and that also keeps older tabs away from them.
 */
const UPGRADES: readonly ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("games", { keyPath: "id" });
    database.createObjectStore("notes");
    const summaries = database.createObjectStore("summaries", { keyPath: "id" });
    summaries.createIndex("preset", ["game", "preset"]);
    summaries.createIndex("day", "daily.day");
    summaries.createIndex("deal", "deal");
    summaries.createIndex("finishedAt", "finishedAt");
  },
];

export const isNamed = (error: unknown, ...names: string[]): boolean =>
  error instanceof DOMException && names.includes(error.name);

/** Not held open, so that a later release can upgrade it whatever tabs there are. `work` may be tried again. */
export async function withDatabase<Value>(work: (database: Database) => Promise<Value>, tries = 3): Promise<Value> {
  try {
    const database = await openDB<Stores>("underpar-archive", UPGRADES.length, {
      upgrade(database, version) {
        for (const upgrade of UPGRADES.slice(version)) upgrade(database);
      },
    });
    return await work(database).finally(() => database.close());
  } catch (error) {
    // So iOS says that it has dropped the connection of a page in the background.
    if (tries === 1 || !isNamed(error, "UnknownError", "InvalidStateError", "AbortError")) throw error;
    await new Promise((resume) => setTimeout(resume, 250));
    return withDatabase(work, tries - 1);
  }
}

/** Only a browser with linked devices has this note: when it last looked for games that it has not sent. */
export const SWEPT = "link/swept";
/** With a game's id, the key of a note that the game has still to be sent to linked devices. */
export const UNSENT = "link/unsent/";

export const markUnsent = <Used extends StoreNames<Stores>[]>(
  notes: IDBPObjectStore<Stores, Used, "notes", "readwrite">,
  id: string,
): Promise<unknown> => notes.put(Math.random(), UNSENT + id);

/** Stores games, all or none, and says how many were new or replaced a later finish. So a game counts once. */
export async function storeGames(
  database: Database,
  games: readonly Finished[],
  { fromServer = false } = {},
): Promise<number> {
  const transaction = database.transaction(["games", "summaries", "notes"], "readwrite");
  const [whole, summaries] = [transaction.objectStore("games"), transaction.objectStore("summaries")];
  const notes = transaction.objectStore("notes");
  async function storeAll(): Promise<number> {
    const isLinked = (await notes.get(SWEPT)) !== undefined;
    let added = 0;
    for (const theirs of games) {
      const ours = await whole.get(theirs.id);
      const kept = ours ? mergeResults(ours, theirs) : theirs;
      const isNews = !ours || !isSame(kept, ours);
      if (isLinked && (fromServer ? !isSame(kept, theirs) : isNews)) await markUnsent(notes, kept.id);
      if (isNews) await Promise.all([whole.put(kept), summaries.put(summaryOf(kept))]);
      if (kept.finishedAt !== ours?.finishedAt) added++;
    }
    return added;
  }
  const [added] = await Promise.all([storeAll(), transaction.done]);
  return added;
}

/** Every row of a store of games, a few at a time. */
export async function* inBatches(
  read: (after: IDBKeyRange | null, count: number) => Promise<{ id: string }[]>,
): AsyncGenerator<unknown[]> {
  let rows = await read(null, BATCH);
  while (rows.length > 0) {
    yield rows;
    rows = await read(IDBKeyRange.lowerBound(rows[rows.length - 1].id, true), BATCH);
  }
}

const BATCH = 100;
