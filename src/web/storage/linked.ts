// Linked devices' code is loaded only by a browser that is linked. It is in web/devices.
import { watchKeys } from "./collection.js";

export const LINK_KEY = "underpar/link";

export function isLinked(): boolean {
  try {
    return LINK_KEY in localStorage;
  } catch {
    return false;
  }
}

/** Keeps this tab caught up, from now or from when another tab links the browser. */
export function followLink(): void {
  // If the script cannot be fetched, games are still saved here, and are sent at a later visit.
  const look = (): unknown => isLinked() && import("../devices/follow.js").catch(() => {});
  look();
  watchKeys(LINK_KEY, look);
}
