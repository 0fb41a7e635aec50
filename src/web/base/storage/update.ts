import { registerSW } from "virtual:pwa-register";
import { t } from "@lingui/core/macro";
import { warn } from "../ui/notices.js";

let registration: ServiceWorkerRegistration | undefined;
let activate: () => Promise<void>;

/** Every move is saved as it is made, so a reload loses nothing. */
function update(): void {
  if (registration?.waiting) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    void activate();
  } else location.reload();
}

const offer = (text: string): void => warn(text, { name: t`Update`, run: update });

export const offerUpdateToRead = (): void =>
  offer(t`A newer version of Underpar has saved something. Update to see it.`);

/** Keeps the app for use offline. A new version waits until it is asked for, so it never interrupts a game. */
export function watchForUpdates(): void {
  // After a reload during the first install, as when a language is picked, Workbox takes that install for an update.
  const ready = (): void => void (navigator.serviceWorker.controller && offer(t`A new version is ready.`));
  activate = registerSW({
    onNeedRefresh: ready,
    // Another tab has taken it.
    onNeedReload: ready,
    onRegisteredSW: (_, registered) => {
      registration = registered;
    },
  });
  // An installed app is woken far more often than it is started. Offline, the check fails, and that is no news.
  addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}
