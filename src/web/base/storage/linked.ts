// Linked devices' code is loaded only by a browser that is linked. It is in web/people/devices.
import { thisDevice } from "./collection.js";
import type { Shelf } from "./shelf.js";
import { isLastChangedOn } from "./versions.js";

export const LINK_KEY = "underpar/link";

export function isLinked(): boolean {
  try {
    return LINK_KEY in localStorage;
  } catch {
    return false;
  }
}

/** Whether a linked device changed an item last, and so may still be playing it. */
export function isPlayedElsewhere<Item>({ kind, stored }: Shelf<Item>, item: Item): boolean {
  const held = stored.items.get(kind.keyOf(item));
  return isLinked() && held !== undefined && !isLastChangedOn(held, thisDevice());
}
