// Keeps this tab caught up for as long as the browser is linked. Loading this module starts that.
import { refuse } from "../../../cards/result.js";
import { ENDINGS } from "../../../protocol/sync.js";
import { endRecordedGames } from "../../base/storage/recording.js";
import { warn } from "../../base/ui/notices.js";
import { cipherOf } from "./cipher.js";
import { catchUp, type Outcome, type Parts, read, write } from "./exchange.js";
import { forgetLedger, ledgerOf } from "./ledger.js";
import { amendLink, isCurrent, type Link, noteCaughtUp, setLink, useDevices } from "./link.js";
import { local, lookForUnsent, onLocalChange } from "./local.js";
import { post } from "./server.js";
import { TROUBLES } from "./words.js";

/** Changes wait this long, so that a quick run of moves is one write. */
const GATHER = 200;

/** Aborted by a change here, or when the tab wakes. */
let change = new AbortController();
/** Aborted when the tab is shown or hidden, when the network is back, or when the link changes. */
let waking = new AbortController();

function wake(): void {
  waking.abort();
  change.abort();
}

/** Resolves at a signal, or after a time if one is given. */
const until = (signal: AbortSignal, ms?: number): Promise<void> =>
  new Promise((resolve) => {
    const end = (): void => {
      signal.removeEventListener("abort", end);
      resolve();
    };
    signal.addEventListener("abort", end);
    if (signal.aborted) end();
    else if (ms !== undefined) setTimeout(end, ms);
  });

export const partsFor = (link: Link): Parts => ({
  // A tab that has left a link stops at its next request, and takes nothing from one that was under way.
  async post(route, body, signal) {
    const answer = isCurrent(link) ? await post(route, body, signal) : undefined;
    return answer && isCurrent(link) ? answer : refuse("unreachable", "This device has been unlinked.");
  },
  cipher: cipherOf(link.code),
  local,
  ledger: ledgerOf(link.id),
  onProgress: (progress) => isCurrent(link) && useDevices.setState({ progress, isOnServer: true, trouble: undefined }),
});

export const NO_STORAGE = refuse("no-storage", "The browser's storage failed.");

/** This device keeps its games. */
export function unlink(): void {
  setLink(undefined);
  forgetLedger().catch(() => {});
}

/** Catches up in full. First it ends the copy that a lost device can read, and only then replaces the keys in it. */
async function startAfresh({ id, oldCode }: Link, parts: Parts): Promise<Outcome> {
  const ended = oldCode && (await post("end", { copy: cipherOf(oldCode).copy, reason: "shut-out" }));
  if (ended && !ended.ok) return ended;
  if (oldCode) amendLink(id, { oldCode: undefined });
  if (useDevices.getState().link?.oldKeys) void import("./new-keys.js").then(({ replaceKeys }) => replaceKeys());
  await lookForUnsent();
  return catchUp(parts);
}

/** Waits for another device's change or one of this device's, and deals with it. */
async function nextChange(parts: Parts): Promise<Outcome> {
  // A browser has only six connections to a server, so a hidden tab holds none of them.
  if (document.hidden) await until(change.signal);
  else if (!change.signal.aborted) {
    const merged = await read(parts, change.signal);
    if (!merged.ok) return merged;
  }
  await until(waking.signal, GATHER);
  change = new AbortController();
  return write(parts);
}

async function follow(link: Link): Promise<void> {
  const parts = partsFor(link);
  waking.abort();
  for (let failures = 0; isCurrent(link); ) {
    const isFresh = waking.signal.aborted || failures > 0;
    if (isFresh) [change, waking] = [new AbortController(), new AbortController()];
    // A hidden tab only sends, and so learns nothing of the server.
    const isListening = isFresh || !document.hidden;
    const step = isFresh ? startAfresh(useDevices.getState().link ?? link, parts) : nextChange(parts);
    const outcome = await step.catch(() => NO_STORAGE);
    if (!isCurrent(link)) return;
    if (outcome.ok) {
      failures = 0;
      if (isListening) noteCaughtUp();
      await endRecordedGames();
      continue;
    }
    const ending = ENDINGS.find((ending) => ending === outcome.code);
    if (ending) {
      unlink();
      return warn(TROUBLES[ending]);
    }
    useDevices.setState({ trouble: outcome.code, progress: undefined });
    const longest = outcome.code === "unreachable" || outcome.code === "unavailable" ? 10_000 : 60_000;
    await until(waking.signal, Math.min(500 * 2 ** failures++, longest));
  }
}

let following = Promise.resolve();

function start(link?: Link): void {
  wake();
  following = following.then(() => link && follow(link));
}

onLocalChange(() => change.abort());
for (const event of ["visibilitychange", "online"]) addEventListener(event, wake);
useDevices.subscribe(({ link }, before) => link?.id === before.link?.id || start(link));
start(useDevices.getState().link);
