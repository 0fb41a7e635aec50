// The export file: everything that this browser holds, but for its keys to seats and contests.
import { t } from "@lingui/core/macro";
import { proxy, type Remote, wrap } from "comlink";
import { accept, all, type Result, refuse } from "../../../cards/result.js";
import { translated } from "../language/say.js";
import { allGames, archive, archiveChanged } from "./archive.js";
import { type Collection, hasRoomFor } from "./collection.js";
import { toEnvelope } from "./envelope.js";
import { type Contents, checkGames, MAX_BYTES, parseAt, parseItems, parseVersions } from "./export-file.js";
import type { Finished } from "./formats.js";
import type { Importer } from "./import.worker.js";
import { askToKeep } from "./keeping.js";
import { FORMAT } from "./migrations.js";
import { endRecordedGames } from "./recording.js";
import { DEFAULT_SETTINGS, Settings, storedSettings, useSettings } from "./settings.js";
import type { Shelf } from "./shelf.js";
import { SHELVES } from "./shelves.js";
import { isSame, type Versioned } from "./versions.js";

const EXPORTED = SHELVES.filter(({ kind }) => !kind.secret);

/** The versions of a collection's items. Their values are written apart, where older releases look for them. */
const versionsIn = ({ name, items }: Collection<unknown>): object[] =>
  [...items]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, item]) => ({ kind: name, key, ...toEnvelope(item, item.value), format: undefined, value: undefined }));

/** One file, unless it would be too large to import. Each is a whole export, with its share of the finished games. */
export async function exportAll(): Promise<Blob[]> {
  const shelves = Object.fromEntries(EXPORTED.map(({ kind, use }) => [kind.name, use.getState()]));
  const versions = [storedSettings, ...EXPORTED.map(({ stored }) => stored)].flatMap(versionsIn);
  const settings = useSettings.getState();
  const rest = JSON.stringify({ app: "underpar", format: FORMAT, settings, ...shelves, versions });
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

const NO_ROOM = refuse("no-storage", t`This browser's storage is full or blocked.`);

/** Merges a file in, wholly or not at all. */
export async function importAll(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Imported>> {
  if (file.size > MAX_BYTES)
    return refuse("too-large", t`The file is larger than ${{ megabytes: MAX_BYTES / 1e6 }} MB.`);
  const worker = new Worker(new URL("./import.worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<Result<never>>((resolve) => {
    worker.onerror = () => resolve(refuse("no-worker", t`Part of the app didn't load. Reload the page and try again.`));
  });
  return Promise.race([importWith(wrap<Importer>(worker), file, onProgress), failed]).finally(() => worker.terminate());
}

async function importWith(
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
  if (!contents.ok) return translated(contents);
  const settings = readSettings(contents.value);
  if (!settings.ok) return settings;
  const shelved = all(EXPORTED.map((shelf) => readShelf(contents.value, shelf)));
  if (!shelved.ok) return shelved;

  // localStorage has no transactions, so its room is tried before the archive is touched.
  const news = [
    newsIn(storedSettings, settings.value),
    ...EXPORTED.map(({ stored }, i) => newsIn(stored, shelved.value[i])),
  ];
  if (!hasRoomFor(news.flat().reduce((room, text) => room + text.length + ROOM_FOR_A_KEY, 0))) return NO_ROOM;
  const stored = await importer.store().catch(() => null);
  if (!stored) return NO_ROOM;

  const before = EXPORTED.map(({ use }) => use.getState());
  storedSettings.receive(settings.value);
  for (const [i, shelf] of EXPORTED.entries()) {
    archive(resultsIn(shelf, shelved.value[i]));
    shelf.stored.receive(shelved.value[i]);
  }
  await endRecordedGames();
  archiveChanged();
  askToKeep();
  const gained = EXPORTED.flatMap(({ kind, use }, i) =>
    use.getState().filter((item) => kind.progressOf?.(item) === "begun" && !before[i].some((old) => isSame(old, item))),
  );
  return accept({ ...stored, unfinished: gained.length });
}

/** In characters: the longest key. */
const ROOM_FOR_A_KEY = 200;

type Incoming<Item> = ReadonlyMap<string, Versioned<Item>>;

/** What merging these in would write. */
const newsIn = <Item>(stored: Collection<Item>, incoming: Incoming<Item>): string[] =>
  [...incoming]
    .flatMap(([key, theirs]) => stored.preview(key, theirs) ?? [])
    .map((item) => JSON.stringify(toEnvelope(item, item.value)));

const resultsIn = <Item>({ kind }: Shelf<Item>, incoming: Incoming<Item>): Finished[] =>
  [...incoming.values()].flatMap(({ copies }) =>
    copies.flatMap(({ value }) => (value && kind.resultsOf?.(value)) || []),
  );

function readSettings(contents: Contents): Result<Incoming<Partial<Settings>>> {
  const settings = parseAt(["settings"], Settings, contents.format, contents.settings ?? {});
  if (!settings.ok) return settings;
  // A file lists every setting. One at its default was chosen only if it has a version.
  const hasVersion = (name: string): boolean =>
    Array.isArray(contents.versions) &&
    contents.versions.some((entry) => entry?.kind === "settings" && entry.key === name);
  const chosen = Object.entries(settings.value).filter(
    ([name, value]) => hasVersion(name) || !isSame(value, DEFAULT_SETTINGS[name as keyof Settings]),
  );
  const values = new Map(chosen.map(([name, value]) => [name, { [name]: value }]));
  return parseVersions<Partial<Settings>>(contents, "settings", values, storedSettings.schemaOf);
}

function readShelf<Item>(contents: Contents, shelf: Shelf<Item>): Result<Incoming<Item>> {
  const { name, schema, keyOf } = shelf.kind;
  const values = parseItems(contents, name, schema);
  if (!values.ok) return values;
  const byKey = new Map(values.value.map((value) => [keyOf(value), value]));
  const items = parseVersions(contents, name, byKey, shelf.stored.schemaOf);
  if (!items.ok) return items;
  const checked = checkGames(resultsIn(shelf, items.value));
  return checked.ok ? items : checked;
}
