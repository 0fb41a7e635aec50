import type * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { collection } from "./collection.js";
import type { Finished } from "./formats.js";

export type Progress = "untouched" | "begun" | "finished";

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
  /** What to keep of two copies with one key, when a file or an old tab brings the second. By default, ours. */
  merge?(ours: Item, theirs: Item): Item;
  /** What it has for the archive. */
  resultsOf?(item: Item): Finished[];
  /** The id of the result that will end it. */
  lastId?(item: Item): string;
  /** It is never exported. */
  readonly secret?: boolean;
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
  readonly remove: (unwanted: (item: Item) => boolean) => void;
  /** What merging these in would add or change. */
  readonly newsIn: (items: readonly Item[]) => Item[];
  /** Merges items in. New ones go to the back. */
  readonly merge: (items: readonly Item[]) => void;
}

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function shelf<Item>(kind: Kind<Item>): Shelf<Item> {
  const { schema, keyOf, progressOf = () => "begun", spare = 12, merge = (ours: Item) => ours } = kind;
  const show = (): void => use.setState(latestFirst(), true);
  const { items, write } = collection(kind.name, () => schema, show);
  const latestFirst = (): Item[] => [...items.values()].sort((a, b) => b.at - a.at).map(({ value }) => value);
  const times = (): number[] => [...items.values()].map(({ at }) => at);
  const use = create(latestFirst);
  const find = (key: string): Item | undefined => items.get(key)?.value;

  const newsIn = (others: readonly Item[]): Item[] =>
    others.flatMap((theirs) => {
      const ours = find(keyOf(theirs));
      const merged = ours ? merge(ours, theirs) : theirs;
      return isSame(ours, merged) ? [] : [merged];
    });

  return {
    kind,
    use,
    find,
    usedAt: (item) => items.get(keyOf(item))?.at ?? 0,
    newsIn,
    put(value) {
      // It goes in front even if the clock has been put back.
      write(keyOf(value), { value, at: Math.max(Date.now(), Math.max(...times()) + 1) });
      const idle = latestFirst().filter((item) => progressOf(item) !== "begun");
      for (const item of idle.slice(spare)) write(keyOf(item), null);
      show();
    },
    remove(unwanted) {
      for (const item of latestFirst().filter(unwanted)) write(keyOf(item), null);
      show();
    },
    merge(others) {
      let back = Math.min(Date.now(), ...times());
      for (const value of newsIn(others)) write(keyOf(value), { value, at: items.get(keyOf(value))?.at ?? --back });
      show();
    },
  };
}
