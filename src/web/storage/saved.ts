import * as z from "zod/mini";
import { create, type StoreApi, type UseBoundStore } from "zustand";
import { warn } from "../ui/notices.js";
import { FORMAT } from "./formats.js";

export const NOT_SAVED = "Your games are not being saved: this browser's storage is full or blocked.";
export const SET_ASIDE = "Something saved here could not be read. It has been set aside, not deleted.";

export type Saved<Value> = UseBoundStore<StoreApi<Value>>;

/**
 * A store that is written to localStorage at every change, before the change is shown,
 * and that follows the changes of other tabs.
 */
export function saved<Value>(name: string, schema: z.ZodMiniType<Value>, initial: Value): Saved<Value> {
  const key = `underpar:${name}`;
  const envelope = z.object({ format: z.literal(FORMAT), value: schema });
  /** What storage held when this tab last read or wrote it. */
  let known: string | null = null;

  const parse = (text: string): Value | undefined => {
    try {
      return envelope.parse(JSON.parse(text)).value;
    } catch {
      return undefined;
    }
  };

  /** Takes up what is stored, if that is news. Throws rather than leave what it cannot read to be overwritten. */
  const read = (): Value | undefined => {
    const text = localStorage.getItem(key);
    if (text === known) return undefined;
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) {
      localStorage.setItem(`${key}:unreadable:${Date.now()}`, text);
      localStorage.removeItem(key);
      warn(SET_ASIDE);
    }
    known = value === undefined ? null : text;
    return value;
  };

  const store = create<Value>(() => guarded(read) ?? initial);
  /** Another tab's value. Writing it back could undo what that tab has done since. */
  let theirs: Value | undefined;
  const catchUp = (): void => {
    theirs = guarded(read);
    if (theirs !== undefined) store.setState(theirs, true);
  };
  addEventListener("storage", (event) => event.key === key && catchUp());
  // A page that the browser had frozen has missed those events.
  addEventListener("pageshow", catchUp);
  addEventListener("visibilitychange", () => document.hidden || catchUp());

  store.subscribe((value) =>
    guarded(() => {
      if (value === theirs) return;
      const text = JSON.stringify({ format: FORMAT, value });
      read();
      localStorage.setItem(key, text);
      known = text;
    }),
  );
  return store;
}

function guarded<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    warn(NOT_SAVED);
    return undefined;
  }
}
