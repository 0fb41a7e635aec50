// The page's side of public/notifications.js. Over plain http:// there is no service worker, and these do nothing.
import { navigate } from "wouter/use-hash-location";
import { create } from "zustand";
import type { TablePush } from "../../../protocol/push.js";
import { paths } from "../../base/paths.js";

/** How many pushes have come since the page opened. */
export const usePushCount = create(() => 0);

/** Goes to a table when its notification is tapped, and counts the pushes. */
export function followNotifications(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<{ open?: string; pushed?: string }>) => {
    if (data.pushed) usePushCount.setState((count) => count + 1, true);
    if (data.open && location.hash !== `#${paths.room(data.open)}`) navigate(paths.room(data.open));
  });
}

async function close(room: string, isOld: (push: Pick<TablePush, "kind" | "seq">) => boolean): Promise<void> {
  const worker = await navigator.serviceWorker?.getRegistration();
  // An iPhone has no `getNotifications` outside the installed app.
  for (const shown of (await worker?.getNotifications?.({ tag: room })) ?? [])
    if (isOld(shown.data ?? {})) shown.close();
}

/** Closes a table's notification, whatever it says. */
export const withdraw = (room: string): Promise<void> => close(room, () => true);

/** Closes a table's call to move, if it is no newer than `seq`. */
export const withdrawTurn = (room: string, seq: number): Promise<void> =>
  close(room, (push) => (push.kind === "turn" || push.kind === "reminder") && push.seq <= seq);
