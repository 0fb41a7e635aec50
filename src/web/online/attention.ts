// Keeping a player's attention at an online table: the screen, and the call to move.
import { useEffect, useSyncExternalStore } from "react";
import { useSettings } from "../storage/settings.js";
import { sounds } from "../table/sound.js";

function onVisibilityChange(listener: () => void): () => void {
  addEventListener("visibilitychange", listener);
  return () => removeEventListener("visibilitychange", listener);
}

export const useVisible = (): boolean => useSyncExternalStore(onVisibilityChange, () => !document.hidden);

/** Keeps the screen on while `wanted`. Browsers allow it over https only, and let go whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (!wanted || !visible) return;
    // A phone that is saving its battery refuses.
    const lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  }, [wanted, visible]);
}

/** Calls a player whose turn has come, in each way that the settings allow. A notification goes with the turn. */
export function useTurnSignal(myTurn: boolean, title: string): void {
  const visible = useVisible();
  useEffect(() => {
    if (!myTurn) return;
    sounds.yourTurn();
    // A browser complains of a page that vibrates before it has been touched.
    if (useSettings.getState().vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  }, [myTurn]);

  useEffect(() => {
    if (!myTurn || visible || !useSettings.getState().notify || window.Notification?.permission !== "granted") return;
    // A phone shows only the service worker's notifications. public/notifications.js answers a tap on one.
    const shown = navigator.serviceWorker.ready.then(async (worker) => {
      const tag = location.href;
      await worker.showNotification("Your turn", { body: title, tag, icon: "icon-192.png" });
      return worker.getNotifications({ tag });
    });
    return () => void shown.then(([notification]) => notification?.close());
  }, [myTurn, visible, title]);
}
