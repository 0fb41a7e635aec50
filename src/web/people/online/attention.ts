// Keeping a player's attention at an online table: the screen, and the call to move.
import { useEffect } from "react";
import { useSettings } from "../../base/storage/settings.js";
import { sounds } from "../../base/table/sound.js";
import { useVisible } from "./looking.js";

/**
 * Keeps the screen on while `wanted`. Browsers allow it over https only, and let go whenever the page is hidden.
 * Safari refuses until the page has been tapped, and so does a phone that is saving its battery: each tap asks again.
 */
export function useWakeLock(wanted: boolean): void {
  const visible = useVisible();
  useEffect(() => {
    if (!wanted || !visible) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const ask = (): void => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    };
    const over = new AbortController();
    for (const event of ["click", "keyup"]) addEventListener(event, ask, { signal: over.signal });
    ask();
    return () => {
      over.abort();
      void lock.then((held) => held?.release());
    };
  }, [wanted, visible]);
}

/** Calls a player whose turn has come, by sound and vibration, as the settings allow. */
export function useTurnSignal(myTurn: boolean): void {
  useEffect(() => {
    if (!myTurn) return;
    sounds.yourTurn();
    // A browser complains of a page that vibrates before it has been touched.
    if (useSettings.getState().vibrate && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  }, [myTurn]);
}
