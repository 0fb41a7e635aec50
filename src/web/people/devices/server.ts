import { type Refusal, refuse } from "../../../cards/result.js";
import {
  type SyncAnswer,
  type SyncRefusal,
  type SyncRequest,
  type SyncRoute,
  WAIT_SECONDS,
} from "../../../protocol/sync.js";

/** Why a device has not caught up. */
export type Trouble = SyncRefusal["code"] | "unreachable" | "no-storage";

export type Post = <Route extends SyncRoute>(
  route: Route,
  body: SyncRequest<Route>,
  signal?: AbortSignal,
) => Promise<Extract<SyncAnswer<Route>, { ok: true }> | Refusal<Trouble>>;

/** Long enough for a full page on a slow connection, after the longest wait. */
const PATIENCE = (WAIT_SECONDS + 35) * 1000;

/** Asks the server that the page came from. */
export const post: Post = async (route, body, signal) => {
  const asking = new AbortController();
  const abort = (): void => asking.abort();
  const timer = setTimeout(abort, PATIENCE);
  signal?.addEventListener("abort", abort, { signal: asking.signal });
  if (signal?.aborted) abort();
  const response = await fetch(`sync/${route}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: asking.signal,
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  abort();
  if (typeof answer?.ok === "boolean") return answer;
  // So a static host answers, or a server from before linked devices.
  const isAbsent = response && [404, 405, 501].includes(response.status);
  return refuse(isAbsent ? "sync-off" : "unreachable", "The server gave no answer.");
};
