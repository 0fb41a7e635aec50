import type * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { type Collection, collection } from "./collection.js";
import type { Finished } from "./formats.js";
import type { Progress } from "./progress.js";

export { isSame } from "./versions.js";

/** What a shelf must know of the things that it holds. */
export interface Kind<Item> {
  /** Its name in storage and in an export. */
  readonly name: string;
  readonly schema: z.ZodMiniType<Item>;
  keyOf(item: Item): string;
  /** Whatever is begun is kept. Without this, everything is. */
  progressOf?(item: Item): Progress;
  /** How many of the rest are kept, so that leaving one can be taken back. */
  readonly spare?: number;
  /** What to keep of two copies that were changed separately. By default, the later. See conflicts.ts. */
  merge?(earlier: Item, later: Item): Item;
  /** Adds to a changed item what `merge` will need to know. */
  noteChange?(before: Item, item: Item): Item;
  /** What it has for the archive. */
  resultsOf?(item: Item): Finished[];
  /** The id of the result that will end it. */
  lastId?(item: Item): string;
  /** It is never exported. */
  readonly secret?: boolean;
  /** It is not shared with linked devices. */
  readonly unshared?: boolean;
}

/** Things that are in use, the latest first. Each change is stored before it is shown. */
export interface Shelf<Item> {
  readonly kind: Kind<Item>;
  readonly use: UseBoundStore<StoreApi<Item[]>>;
  readonly find: (key: string) => Item | undefined;
  /** When an item was last put. */
  readonly usedAt: (item: Item) => number;
  /** Puts an item in front, in place of any with the same key. */
  readonly put: (item: Item) => void;
  /** Discards items. Unlike trimming, that is a change, and so reaches other devices. */
  readonly remove: (unwanted: (item: Item) => boolean) => void;
  /** Adds items that have no versions, such as a link's, to what is here. New ones go to the back. */
  readonly merge: (items: readonly Item[]) => void;
  /** The items with their versions, for an export or a linked device. */
  readonly stored: Collection<Item>;
}

/** How many discards a shelf remembers. */
const DISCARDS = 500;

export function shelf<Item>(kind: Kind<Item>): Shelf<Item> {
  const { name, schema, keyOf, progressOf = () => "begun", spare = 12, merge = (_: Item, later: Item) => later } = kind;
  const show = (): void => use.setState(values(), true);
  const stored = collection({ name, schemaOf: () => schema, resolve: merge, onOtherTab: show, onReceived: trim });
  const { items, change } = stored;
  const latestFirst = () => [...items].sort(([, a], [, b]) => b.at - a.at);
  const values = (): Item[] => latestFirst().flatMap(([, { value }]) => (value === undefined ? [] : [value]));
  const times = (): number[] => [...items.values()].map(({ at }) => at);
  /** A time that puts an item in front, even if the clock has been put back. */
  const front = (): number => Math.max(Date.now(), Math.floor(Math.max(...times())) + 1);
  const use = create(values);
  const find = (key: string): Item | undefined => items.get(key)?.value;

  function trim(): void {
    const all = latestFirst();
    const idle = all.filter(([, { value }]) => value !== undefined && progressOf(value) !== "begun");
    const discards = all.filter(([, { value }]) => value === undefined);
    for (const [key] of [...idle.slice(spare), ...discards.slice(DISCARDS)]) stored.trim(key);
    show();
  }

  return {
    kind,
    stored,
    use,
    find,
    usedAt: (item) => items.get(keyOf(item))?.at ?? 0,
    put(item) {
      const before = find(keyOf(item));
      change(keyOf(item), (before && kind.noteChange?.(before, item)) ?? item, front());
      trim();
    },
    remove(unwanted) {
      for (const [key, { value }] of latestFirst())
        if (value !== undefined && unwanted(value)) change(key, undefined, front());
      trim();
    },
    merge(others) {
      let back = Math.min(Date.now(), ...times());
      for (const theirs of others) {
        const [key, ours] = [keyOf(theirs), find(keyOf(theirs))];
        change(key, ours ? merge(ours, theirs) : theirs, items.get(key)?.at ?? --back);
      }
      show();
    },
  };
}
