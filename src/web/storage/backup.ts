// The export file: everything that this browser holds, but for its keys to seats and contests.
import { proxy, type Remote, wrap } from "comlink";
import { accept, all, type Result, refuse } from "../../cards/result.js";
import { allGames, archiveChanged, recordedAmong } from "./archive.js";
import { hasRoomFor } from "./collection.js";
import { type Contents, checkGames, MAX_BYTES, parseAt, parseItems } from "./export-file.js";
import type { Importer } from "./import.worker.js";
import { askToKeep } from "./keeping.js";
import { FORMAT } from "./migrations.js";
import { DEFAULT_SETTINGS, Settings, useSettings } from "./settings.js";
import { isSame, type Shelf } from "./shelf.js";
import { SHELVES } from "./shelves.js";

const EXPORTED = SHELVES.filter(({ kind }) => !kind.secret);

/** One file, unless it would be too large to import. Each is a whole export, with its share of the finished games. */
export async function exportAll(): Promise<Blob[]> {
  const shelves = Object.fromEntries(EXPORTED.map(({ kind, use }) => [kind.name, use.getState()]));
  const rest = JSON.stringify({ app: "underpar", format: FORMAT, settings: useSettings.getState(), ...shelves });
  const fileOf = (batches: readonly Blob[]): Blob =>
    new Blob([rest.slice(0, -1), ',"games":[', ...batches.flatMap((batch) => [",", batch]).slice(1), "]}\n"], {
      type: "application/json",
    });

  const files: Blob[][] = [[]];
  for await (const games of allGames()) {
    if (games.length === 0) continue;
    const batch = new Blob([JSON.stringify(games).slice(1, -1)]);
    if (fileOf([...files[0], batch]).size > MAX_BYTES) files.unshift([]);
    files[0].push(batch);
  }
  return files.map(fileOf);
}

export interface Imported {
  /** Finished games that were new, and that were here already. */
  readonly added: number;
  readonly known: number;
  /** Games in progress that were new, or further on. */
  readonly unfinished: number;
}

const NO_ROOM = refuse("no-storage", "This browser's storage is full or blocked.");

/** Merges a file in, wholly or not at all. Of two copies of a game, the one that has gone further is kept. */
export async function importAll(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Imported>> {
  if (file.size > MAX_BYTES) return refuse("too-large", `The file is larger than ${MAX_BYTES / 1e6} MB.`);
  const worker = new Worker(new URL("./import.worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<Result<never>>((resolve) => {
    worker.onerror = () =>
      resolve(refuse("no-worker", "Part of the app did not load. Reload the page, and try again."));
  });
  return Promise.race([merge(wrap<Importer>(worker), file, onProgress), failed]).finally(() => worker.terminate());
}

async function merge(
  importer: Remote<Importer>,
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Imported>> {
  // Progress has a channel of its own, so its last news can come after the answer.
  let reading = true;
  const contents = await importer.read(
    file,
    proxy((done, total) => reading && onProgress(done, total)),
  );
  reading = false;
  if (!contents.ok) return contents;
  const settings = parseAt(["settings"], Settings, contents.value.format, contents.value.settings ?? {});
  if (!settings.ok) return settings;
  const shelved = all(EXPORTED.map((shelf) => readShelf(contents.value, shelf)));
  if (!shelved.ok) return shelved;

  // localStorage has no transactions, so its room is tried before the archive is touched.
  const news = EXPORTED.flatMap((shelf, i) => shelf.newsIn(shelved.value[i]));
  const keys = news.length + Object.keys(settings.value).length;
  if (!hasRoomFor(JSON.stringify([news, settings.value]).length + ROOM_FOR_A_KEY * keys)) return NO_ROOM;
  const stored = await importer.store().catch(() => null);
  if (!stored) return NO_ROOM;

  let unfinished = 0;
  for (const [i, shelf] of EXPORTED.entries()) unfinished += await mergeShelf(shelf, shelved.value[i]);
  // A setting that has been changed here outranks the file's.
  const here = useSettings.getState();
  for (const name of Object.keys(here) as (keyof Settings)[]) {
    if (isSame(here[name], DEFAULT_SETTINGS[name])) useSettings.setState({ [name]: settings.value[name] });
  }
  archiveChanged();
  askToKeep();
  return accept({ ...stored, unfinished });
}

/** In characters: the longest key, and the envelope round its item. */
const ROOM_FOR_A_KEY = 200;

function readShelf<Item>(contents: Contents, { kind }: Shelf<Item>): Result<Item[]> {
  const items = parseItems(contents, kind.name, kind.schema);
  if (!items.ok) return items;
  const checked = checkGames(items.value.flatMap((item) => kind.resultsOf?.(item) ?? []));
  return checked.ok ? items : checked;
}

/** Says how many games in progress it gained. */
async function mergeShelf<Item>(shelf: Shelf<Item>, items: readonly Item[]): Promise<number> {
  const { progressOf, lastId, keyOf } = shelf.kind;
  const news = shelf.newsIn(items);
  shelf.merge(items);
  if (lastId) {
    // A game that was finished on one device may have left its shelf there, and must not be played again on the other.
    const recorded = await recordedAmong(shelf.use.getState().map(lastId));
    shelf.remove((item) => progressOf?.(item) !== "finished" && recorded.includes(lastId(item)));
  }
  return news.filter((item) => progressOf?.(item) === "begun" && shelf.find(keyOf(item))).length;
}
