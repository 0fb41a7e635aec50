import { watchKeys } from "../../base/storage/collection.js";
import { isLinked, LINK_KEY } from "../../base/storage/linked.js";

/** Keeps this tab caught up, from now or from when another tab links the browser. */
export function followLink(): void {
  // If the script cannot be fetched, games are still saved here, and are sent at a later visit.
  const look = (): unknown => isLinked() && import("./follow.js").catch(() => {});
  look();
  watchKeys(LINK_KEY, look);
}
