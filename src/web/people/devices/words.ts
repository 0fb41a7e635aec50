import { t } from "@lingui/core/macro";
import type { Trouble } from "./server.js";

const BUSY = t`The server is busy. Try again in a few minutes.`;

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  erased: t`This device is no longer linked, because the server's copy was erased. Your games are still here.`,
  "shut-out": t`This device is no longer linked, because another device changed the code. Your games are still here. Link again with the new code.`,
  "copy-full": t`Your space on the server is full, so new games stay on this device. Nothing is lost.`,
  "server-full": t`The server is full, so new games stay on this device. Nothing is lost.`,
  "sync-off": t`This server doesn't link devices. To take your games to another device, use Export and Import in Settings.`,
  "no-storage": t`This browser's storage is full or blocked. Free some space, then reload the page.`,
  unreachable: t`The server can't be reached. Check your connection.`,
  "bad-request": t`The server didn't understand this app. Reload the page to update it.`,
  "rate-limited": BUSY,
  unavailable: BUSY,
  stale: BUSY,
};
