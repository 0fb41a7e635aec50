// Asking for Web Push and subscribing to it, for any page whose server has news to send.
import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { create } from "zustand";
import type { Subscription } from "../../../protocol/push.js";
import { i18n } from "../../base/language/i18n.js";
import { useSettings } from "../../base/storage/settings.js";
import { warn } from "../../base/ui/notices.js";
import type { Ask } from "./connection.js";

/** Why this browser cannot have notifications at all, if that is so. */
function obstacle(): string | undefined {
  if (!isSecureContext) return t`Notifications need an https:// address, and this site uses http://.`;
  if ("PushManager" in window && "Notification" in window && "serviceWorker" in navigator) return undefined;
  // Only an iPhone or an iPad has both of these.
  return "standalone" in navigator && navigator.maxTouchPoints > 0 && !navigator.standalone
    ? t`On an iPhone or iPad, only the installed app can notify you. Tap Share, then Add to Home Screen. Then link that app to this browser in Settings.`
    : t`This browser cannot show notifications.`;
}

const OBSTACLE = obstacle();
const BLOCKED = t`Notifications are blocked. Allow them in this browser's settings for the site.`;
const FAILED = t`This browser could not set up notifications. Try again later, or use another browser.`;

const permissionNow = (): NotificationPermission => (OBSTACLE ? "denied" : Notification.permission);

/** `chosen` is whether they were turned on in this page, so that someone is waiting to hear how that went. */
const useBrowser = create(() => ({ permission: permissionNow(), failed: false, chosen: false }));

// The browser's settings may have been changed meanwhile.
addEventListener("visibilitychange", () => useBrowser.setState({ permission: permissionNow() }));

export interface Push {
  readonly on: boolean;
  /** This browser can have notifications, though its player may have blocked them. */
  readonly possible: boolean;
  /** The browser has never asked its player, so it is fair to offer. */
  readonly unasked: boolean;
  /** Why none will come. */
  readonly problem?: string;
}

export function usePush(): Push {
  const { permission, failed } = useBrowser();
  const wanted = useSettings(({ notify }) => notify);
  return {
    on: wanted && permission === "granted" && !failed,
    possible: !OBSTACLE,
    unasked: permission === "default",
    problem: OBSTACLE ?? (permission === "denied" ? BLOCKED : failed ? FAILED : undefined),
  };
}

const pushManager = async (): Promise<PushManager> => (await navigator.serviceWorker.ready).pushManager;

/** Turns this device's notifications on or off. Call it straight from a tap, or the browser will not ask. */
export async function turnPush(on: boolean): Promise<void> {
  useSettings.setState({ notify: on });
  if (on) useBrowser.setState({ permission: await Notification.requestPermission(), failed: false, chosen: true });
  // The server forgets it everywhere once the push service says that it is gone.
  else await (await (await pushManager()).getSubscription())?.unsubscribe();
}

/** This browser's subscription for the server's key, which is in base64url. */
async function subscriptionFor(key: string): Promise<Subscription> {
  const manager = await pushManager();
  const applicationServerKey = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  // A server that has lost its data has a new key, and a browser holds a subscription for only one.
  const old = await manager.getSubscription();
  if (old && new Uint8Array(old.options.applicationServerKey ?? []).join() !== applicationServerKey.join())
    await old.unsubscribe();
  return (await manager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON() as Subscription;
}

function fail(): undefined {
  useBrowser.setState({ failed: true });
  if (useBrowser.getState().chosen) warn(FAILED);
}

/** What the server needs to push to a device. */
export interface Device {
  readonly subscription: Subscription;
  readonly language: string;
}

/** Requests take turns, so that two at once do not make two subscriptions. */
let subscribing: Promise<unknown> = Promise.resolve();

/** This device, if its browser lets it be notified. */
export async function thisDevice(ask: Ask): Promise<Device | undefined> {
  const { permission, failed } = useBrowser.getState();
  const server = permission === "granted" && !failed ? await ask("pushKey", {}) : undefined;
  if (!server?.ok) return undefined;
  const made = subscribing.then(() => subscriptionFor(server.key)).catch(fail);
  subscribing = made;
  const subscription = await made;
  return subscription && { subscription, language: i18n.locale };
}

type Subscribing = "subscribe" | "subscribeClub";

async function subscribe(ask: Ask, request: Subscribing): Promise<void> {
  const device = await thisDevice(ask);
  const answer = device && (await ask(request, device));
  if (answer && !answer.ok && answer.code === "bad-endpoint") fail();
}

/**
 * While notifications are on, has the server push to this device for the place that the connection holds.
 * `token` is that place's key, or nothing while it holds none. A new key needs a new subscription.
 */
export function useSubscription(ask: Ask, request: Subscribing, token: string | undefined): void {
  const { on } = usePush();
  useEffect(() => {
    if (on && token !== undefined) void subscribe(ask, request);
  }, [on, ask, request, token]);
}
