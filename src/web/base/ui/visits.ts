// Back goes where you came from, as you left it. A visit is one stay on one screen: an entry in the browser's history,
// with one more entry over it for each open dialog, so that Back has a step in which to close that dialog.

import { useEffectEvent, useLayoutEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import { create } from "zustand";
import { pathOfLink } from "../../../protocol/link.js";
import { newId } from "../storage/ids.js";

/** What `history.state` holds. */
interface HistoryEntry {
  readonly visit: string;
  /** How many of the app's screens lie behind this one. */
  readonly depth: number;
  /** The player came from outside the app. */
  readonly byLink?: boolean;
  /** How many entries of this visit lie under this one. */
  readonly dialog?: number;
}

const stored = (): HistoryEntry | undefined => (history.state?.visit ? history.state : undefined);

function stamp(entry: HistoryEntry, address?: string): HistoryEntry {
  history.replaceState(entry, "", address);
  return entry;
}

/** The address is cleaned before the router reads it. */
function newVisit(depth: number, byLink: boolean): HistoryEntry {
  const path = pathOfLink(location.href);
  return stamp({ visit: newId(), depth, byLink }, path && `#${path}`);
}

const level = ({ dialog = 0 }: HistoryEntry): number => Number(dialog);

let here: HistoryEntry;
let address: string;

/** Changes with each visit, but not when a screen replaces its own address. */
export const useVisit = create(() => "");

/** What closes each open dialog, the uppermost last. */
const dialogs: (() => void)[] = [];

/**
 * If a page adds an entry with no tap or key since it loaded or since the last Back, Chrome's Back button skips all of
 * that page's entries, and so leaves the app. A dialog that opens at such a time gets its entry with the next input.
 */
let mayAddEntry = false;

function arrive({ isTrusted }: Event): void {
  const from = here;
  // The router's own events are made by script.
  here = stored() ?? newVisit(from.depth + 1, isTrusted);
  if (here.visit !== from.visit) {
    address = location.href;
    keep(from.visit, "scroll", scrollY);
    useVisit.setState(here.visit, true);
  } else if (level(here) < level(from)) {
    // The screen may have replaced its address since the entry underneath was made.
    stamp(here, address);
    const closing = dialogs.slice(level(here)).reverse();
    for (const close of closing) close();
    // A dialog that was closed in another way has left its entry behind, and Back passes through it.
    if (closing.length === 0) history.back();
  }
}

function addDialogEntries(): void {
  while (mayAddEntry && level(here) < dialogs.length) {
    here = { ...here, dialog: level(here) + 1 };
    history.pushState(here, "");
  }
}

function onInput(event: Event): void {
  // Escape does not count, and neither do the shortcut and the mouse button for Back.
  if (event instanceof MouseEvent && event.button !== 0) return;
  if (event instanceof KeyboardEvent && (event.key === "Escape" || event.altKey || event.metaKey)) return;
  mayAddEntry = true;
  addDialogEntries();
}

/** Call once, before the first screen is drawn. */
export function trackVisits(): void {
  here = stored() ?? newVisit(0, true);
  address = location.href;
  useVisit.setState(here.visit, true);
  history.scrollRestoration = "manual";
  for (const input of ["click", "pointerup", "keydown"]) addEventListener(input, onInput, { capture: true });
  addEventListener("popstate", (event) => {
    mayAddEntry = false;
    arrive(event);
  });
  addEventListener("hashchange", arrive);
  // Wouter tells of each `replaceState`, and its own wipes the entry.
  addEventListener("replaceState", () => {
    address = location.href;
    if (!stored()) stamp(here);
  });
  addEventListener("pagehide", () => keep(here.visit, "scroll", scrollY));
}

/** Whether a link from outside the app led to this screen. */
export const cameByLink = (): boolean => here.byLink === true;

/** Leaves a screen for the one before it, or for the home page if a link led straight here. */
export function goBack(): void {
  if (here.depth > 0) history.go(-1 - level(here));
  else navigate("/");
}

/** While a dialog is open, Back closes it. */
export function useBackToClose(onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => {
    const closer = (): void => close();
    dialogs.push(closer);
    addDialogEntries();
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
