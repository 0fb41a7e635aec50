// The server's copy of what a player's linked devices share. docs/protocol.md describes the routes.
import type { Refusal } from "../cards/result.js";

/** Lengths are in characters of `data`. */
export const MAX_ITEM_LENGTH = 400_000;
export const MAX_WRITE_LENGTH = 500_000;
export const MAX_WRITE_ITEMS = 500;

/** How long a read with `wait` is held when nothing is written. Proxies allow a silence of this length. */
export const WAIT_SECONDS = 25;

/** Both fields are base64url, and mean nothing to the server. */
export interface Item {
  readonly id: string;
  readonly data: string;
}

/** How much of a copy a device has seen, or `null` for none of it. Only the server looks inside. */
export type Cursor = string | null;

/** Why a copy has been replaced by a marker. */
export const ENDINGS = ["erased", "shut-out"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Page {
  /** The latest version of each item that was written after the cursor, oldest first. */
  readonly items: readonly Item[];
  /** `null` if there is no such copy. */
  readonly cursor: Cursor;
  /** How many more items there are after this page. */
  readonly left: number;
  /** The server has lost some of what this device had seen. The page starts from the beginning. */
  readonly reset: boolean;
}

/** What is posted to `sync/NAME`, and what it is answered with. `copy` is the name derived from the player's code. */
interface Exchanges {
  read: [{ copy: string; cursor: Cursor; wait?: boolean }, Page];
  write: [{ copy: string; cursor: Cursor; items: readonly Item[] }, { cursor: string }];
  end: [{ copy: string; reason: Ending }, Record<never, never>];
}

export type SyncRefusal = Refusal<
  Ending | "stale" | "copy-full" | "server-full" | "sync-off" | "bad-request" | "rate-limited" | "unavailable"
>;

export type SyncRoute = keyof Exchanges;
export type SyncRequest<Route extends SyncRoute> = Exchanges[Route][0];
export type SyncAnswer<Route extends SyncRoute> = ({ readonly ok: true } & Exchanges[Route][1]) | SyncRefusal;
