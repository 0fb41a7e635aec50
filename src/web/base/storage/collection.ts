// localStorage, with a key for each item. So a move writes one game, tabs do not overwrite each other's games,
// and an item that cannot be read costs no other.
import type * as z from "zod/mini";
import { type Envelope, fromEnvelope, parseEnvelope, toEnvelope } from "./envelope.js";
import { newId } from "./ids.js";
import { FORMAT, namesTheUnknown } from "./migrations.js";
import { guarded, warnSetAside } from "./trouble.js";
import { offerUpdateToRead } from "./update.js";
import { changed, isSame, merge, type Resolve, resolved, type Versioned } from "./versions.js";

/** An item, with the value that the player sees. A discarded one has none. */
export interface Held<Value> extends Versioned<Value> {
  readonly value?: Value;
}

/** Each change is written at once. If storage refuses, it holds in this tab, and is tried again at the item's next use. */
export interface Collection<Value> {
  readonly name: string;
  /** A key that has no schema is left alone. */
  schemaOf(key: string): z.ZodMiniType<Value> | undefined;
  readonly items: ReadonlyMap<string, Held<Value>>;
  /** Changes an item, or discards it if there is no `value`. Giving it the value that it has is only a use. */
  change(key: string, value: Value | undefined, at: number): void;
  /** Whether storage has taken an item's latest change. */
  isSaved(key: string): boolean;
  /** Drops an item to save room. Other devices keep theirs. */
  trim(key: string): void;
  /** What merging another device's copy would make of an item, if that is a change. */
  preview(key: string, theirs: Versioned<Value>): Held<Value> | undefined;
  /** Merges other devices' copies in. */
  receive(theirs: Iterable<readonly [key: string, item: Versioned<Value>]>): void;
}

interface Options<Value> extends Pick<Collection<Value>, "name" | "schemaOf"> {
  readonly resolve: Resolve<Value>;
  /** Whether a value that an older release stored counts as this device's change, made when it was stored. */
  readonly claimsOldValues?: boolean;
  readonly onOtherTab: () => void;
  readonly onReceived: () => void;
}

let device: string | undefined;

/** This browser's name in versions. */
export function thisDevice(): string {
  device ??= guarded(() => (localStorage["underpar/device"] ??= newId().slice(-10))) ?? newId();
  return device as string;
}

/** Calls `look` whenever another tab may have written a key that starts so. */
export function watchKeys(prefix: string, look: () => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && look());
  // A page that the browser had frozen has missed those events.
  addEventListener("pageshow", look);
  addEventListener("visibilitychange", () => document.hidden || look());
}

/** The items of one kind. */
export function collection<Value>(options: Options<Value>): Collection<Value> {
  const { name, schemaOf, resolve, claimsOldValues } = options;
  // Discards have their own keys, since an older release would report them as damaged items.
  const prefixes = [`underpar/${name}/`, `underpar/discarded/${name}/`];
  const items = new Map<string, Held<Value>>();
  /** What storage held when this tab last read or wrote it. */
  const known = new Map<string, string>();
  /** The keys that hold a later release's data, which is never overwritten. */
  const newer = new Set<string>();
  const unsaved = new Set<string>();

  const hold = (item: Versioned<Value>): Held<Value> => ({ ...item, value: resolved(item, resolve) });

  const note = (key: string, text: string | null): unknown =>
    text === null ? known.delete(key) : known.set(key, text);

  function store(key: string, item: Held<Value> | undefined): void {
    const text = item ? JSON.stringify(toEnvelope(item, item.value)) : null;
    const used = text && prefixes[item?.value === undefined ? 1 : 0];
    if (text) localStorage.setItem(used + key, text);
    for (const prefix of prefixes) if (prefix !== used) localStorage.removeItem(prefix + key);
    note(key, text);
    unsaved.delete(key);
  }

  /** A tab of an older release stores no version. What it stores is a change to what this tab last saw. */
  function withVersion(key: string, item: Versioned<Value>, { version, copies }: Envelope): Versioned<Value> {
    const [before, { value }] = [items.get(key), item.copies[0]];
    if (version || copies || !(before || claimsOldValues)) return item;
    return before && isSame(before.value, value)
      ? { ...before, at: item.at }
      : changed(before, value, thisDevice(), Math.round(item.at));
  }

  /** Takes up what is stored under a key, and says whether that was news. */
  function read(key: string): boolean {
    const text = localStorage.getItem(prefixes[0] + key) ?? localStorage.getItem(prefixes[1] + key);
    const schema = schemaOf(key);
    if (!schema || text === (known.get(key) ?? null)) return false;
    note(key, text);
    newer.delete(key);
    if (text === null) return items.delete(key);

    const envelope = parseEnvelope(text);
    const item = envelope && envelope.format <= FORMAT ? fromEnvelope(name, schema, envelope) : undefined;
    if (envelope && item && "copies" in item) {
      items.set(key, hold(withVersion(key, item, envelope)));
      return true;
    }
    if (envelope && (!item || namesTheUnknown(item as z.core.$ZodError))) {
      newer.add(key);
      offerUpdateToRead();
    } else {
      // If there is no room to set it aside, it is met again before the next write.
      known.delete(key);
      localStorage.setItem(`underpar/unreadable/${name}/${key}/${Date.now()}`, text);
      store(key, undefined);
      warnSetAside();
    }
    return false;
  }

  function readAll(): boolean {
    const stored = guarded(() => Object.keys(localStorage)) ?? [];
    const ours = prefixes.flatMap((prefix) =>
      stored.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
    );
    return [...new Set([...ours, ...known.keys()])].map((key) => guarded(() => read(key))).includes(true);
  }

  /** Replaces an item, starting from what any other tab has just stored. */
  function write(key: string, next: (before?: Held<Value>) => Held<Value> | undefined): void {
    const isRead = guarded(() => read(key)) !== undefined;
    const before = items.get(key);
    const item = next(before);
    if (item === before && !unsaved.has(key)) return;
    if (!newer.has(key)) {
      unsaved.add(key);
      if (isRead) guarded(() => store(key, item));
    }
    if (item) items.set(key, item);
    else items.delete(key);
  }

  function preview(key: string, theirs: Versioned<Value>): Held<Value> | undefined {
    const ours = items.get(key);
    const merged = merge(ours, theirs);
    return isSame(merged.copies, ours?.copies) ? undefined : hold(merged);
  }

  readAll();
  for (const prefix of prefixes) watchKeys(prefix, () => readAll() && options.onOtherTab());
  return {
    name,
    schemaOf,
    items,
    preview,
    isSaved: (key) => !unsaved.has(key),
    change: (key, value, at) =>
      write(key, (before) =>
        before && isSame(before.value, value)
          ? { ...before, at, value }
          : { ...hold(changed(before, value, thisDevice(), Date.now())), at },
      ),
    trim: (key) => write(key, () => undefined),
    receive(theirs) {
      for (const [key, item] of theirs) write(key, (ours) => preview(key, item) ?? ours);
      options.onReceived();
    },
  };
}

/** Whether localStorage can take this many more characters. */
export function hasRoomFor(length: number): boolean {
  try {
    localStorage.setItem("underpar/probe", " ".repeat(length));
    localStorage.removeItem("underpar/probe");
    return true;
  } catch {
    return false;
  }
}
