// Back goes where you came from, as you left it. A visit is one stay on one screen: an entry in the browser's history,
// with a second entry over it once a dialog has been open, so that Back has a step in which to close the dialog.

import { useEffectEvent, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { create } from "zustand";
import { newId } from "../storage/ids.js";

/** What `history.state` holds. */
interface Entry {
  readonly visit: string;
  /** How many of the app's screens lie behind this one. */
  readonly depth: number;
  readonly dialog?: boolean;
}

const stored = (): Entry | undefined => (history.state?.visit ? history.state : undefined);

function stamp(entry: Entry): Entry {
  history.replaceState(entry, "");
  return entry;
}

const newVisit = (depth: number): Entry => stamp({ visit: newId(), depth });

let here = stored() ?? newVisit(0);
let address = location.href;

/** Changes with each visit, but not when a screen replaces its own address. */
export const useVisit = create(() => here.visit);

/** What closes each open dialog, the uppermost last. */
const dialogs: (() => void)[] = [];

function arrive(): void {
  const from = here;
  here = stored() ?? newVisit(from.depth + 1);
  if (here.visit !== from.visit) {
    address = location.href;
    keep(from.visit, "scroll", scrollY);
    useVisit.setState(here.visit, true);
  } else if (from.dialog && !here.dialog) {
    // The screen may have replaced its address since the entry underneath was made.
    history.replaceState(here, "", address);
    const close = dialogs.at(-1);
    if (dialogs.length > 1) cover();
    // A dialog that was closed in another way has left its entry behind, and Back passes through it.
    if (close) close();
    else history.back();
  }
}

function cover(): void {
  if (here.dialog) return;
  here = { ...here, dialog: true };
  history.pushState(here, "");
}

history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
addEventListener("hashchange", arrive);
// Wouter tells of each `replaceState`, and its own wipes the entry.
addEventListener("replaceState", () => {
  address = location.href;
  if (!stored()) stamp(here);
});
addEventListener("pagehide", () => keep(here.visit, "scroll", scrollY));

/** Leaves a screen for the one before it, or for the home page if a link led straight here. */
export function goBack(): void {
  if (here.depth > 0) history.go(here.dialog ? -2 : -1);
  else navigate("/");
}

/** While a dialog is open, Back closes it. */
export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => {
    const closer = (): void => close();
    dialogs.push(closer);
    cover();
    return () => void dialogs.splice(dialogs.indexOf(closer), 1);
  }, []);
}

/** Scrolls to where this visit was left, as soon as the screen is that long, unless the player gets there first. */
export function restoreScroll(): () => void {
  const top = recall<number>(here.visit, "scroll") ?? 0;
  const listening = new AbortController();
  const stop = (): void => {
    growth.disconnect();
    listening.abort();
  };
  const scroll = (): void => {
    scrollTo(0, top);
    if (scrollY > top - 1) stop();
  };
  const growth = new MutationObserver(scroll);
  growth.observe(document.body, { childList: true, subtree: true });
  for (const input of ["pointerdown", "keydown", "wheel"]) addEventListener(input, stop, listening);
  scroll();
  return stop;
}

export const keep = (visit: string, name: string, value: unknown): void =>
  quietly(() => sessionStorage.setItem(`underpar:${visit}:${name}`, JSON.stringify(value)));

export const recall = <Value>(visit: string, name: string): Value | undefined =>
  quietly(() => JSON.parse(sessionStorage[`underpar:${visit}:${name}`]));

/** Nothing of worth is lost if this storage is empty or blocked. */
function quietly<Value>(access: () => Value): Value | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
