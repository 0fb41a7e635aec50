// localStorage, with a key for each item. So a move writes one game, tabs do not overwrite each other's games,
// and an item that cannot be read costs no other.
import * as z from "zod/mini";
import { FORMAT, migrated, namesTheUnknown } from "./migrations.js";
import { guarded, warnSetAside } from "./trouble.js";
import { offerUpdateToRead } from "./update.js";

/** An item, with when it was last used. */
export interface Dated<Item> {
  readonly value: Item;
  readonly at: number;
}

export interface Collection<Item> {
  readonly items: ReadonlyMap<string, Dated<Item>>;
  /** Writes an item at once, or removes it. If storage refuses, the change holds until the tab is closed. */
  readonly write: (key: string, item: Dated<Item> | null) => void;
}

const Envelope = z.object({ format: z.int().check(z.gte(1)), at: z.optional(z.number()), value: z.unknown() });

export function parseEnvelope(text: string): z.infer<typeof Envelope> | undefined {
  try {
    return Envelope.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Calls `look` whenever another tab may have written a key that starts so. */
export function watchKeys(prefix: string, look: () => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && look());
  // A page that the browser had frozen has missed those events.
  addEventListener("pageshow", look);
  addEventListener("visibilitychange", () => document.hidden || look());
}

/** The items of one kind. A key that `schemaOf` does not know is left alone. */
export function collection<Item>(
  kind: string,
  schemaOf: (key: string) => z.ZodMiniType<Item> | undefined,
  onOtherTab: () => void,
): Collection<Item> {
  const prefix = `underpar/${kind}/`;
  const items = new Map<string, Dated<Item>>();
  /** What storage held when this tab last read or wrote it. */
  const known = new Map<string, string>();
  /** The keys that hold a later release's data, which is never overwritten. */
  const newer = new Set<string>();

  function store(key: string, text: string | null): void {
    if (text === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, text);
    note(key, text);
  }

  const note = (key: string, text: string | null): unknown =>
    text === null ? known.delete(key) : known.set(key, text);

  /** Takes up what is stored under a key, and says whether that was news. */
  function read(key: string): boolean {
    const [text, schema] = [localStorage.getItem(prefix + key), schemaOf(key)];
    if (!schema || text === (known.get(key) ?? null)) return false;
    note(key, text);
    newer.delete(key);
    if (text === null) return items.delete(key);

    const { format = 0, at = 0, value } = parseEnvelope(text) ?? {};
    const item = format > 0 && format <= FORMAT ? migrated(kind, schema, format, value) : undefined;
    if (item?.success) items.set(key, { value: item.data, at });
    else if (format > FORMAT || (item && namesTheUnknown(item.error))) {
      newer.add(key);
      offerUpdateToRead();
    } else {
      // If there is no room to set it aside, it is met again before the next write.
      known.delete(key);
      localStorage.setItem(`underpar/unreadable/${kind}/${key}/${Date.now()}`, text);
      store(key, null);
      warnSetAside();
    }
    return item?.success ?? false;
  }

  function readAll(): boolean {
    const stored = guarded(() => Object.keys(localStorage))?.filter((key) => key.startsWith(prefix)) ?? [];
    const keys = new Set([...stored.map((key) => key.slice(prefix.length)), ...known.keys()]);
    return [...keys].map((key) => guarded(() => read(key))).includes(true);
  }

  readAll();
  watchKeys(prefix, () => readAll() && onOtherTab());
  return {
    items,
    write(key, item) {
      guarded(() => {
        read(key);
        if (!newer.has(key)) store(key, item && JSON.stringify({ format: FORMAT, ...item }));
      });
      if (item) items.set(key, item);
      else items.delete(key);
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
