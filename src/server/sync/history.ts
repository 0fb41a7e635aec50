// How a device learns that the database has gone back to an earlier state, even if the copy has since grown past the
// revision that the device knew. As with PostgreSQL's timelines, revisions that are written after a restore are on
// another timeline than those that were lost, and a cursor names both its timeline and its revision.
import { newToken } from "../secrets.js";

/** A device whose cursor is older than all of these reads the whole copy again, which does no harm. */
const MAX_TIMELINES = 40;

export interface Timeline {
  readonly id: string;
  readonly began: number;
  /** Its last revision. */
  readonly revision: number;
}

/** Oldest first. */
export type History = readonly Timeline[];

export const cursorAt = (history: History, revision: number): string => `${history.at(-1)?.id}.${revision}`;

/** The revision that a cursor has seen, or `null` if it has seen something that is not in this history. */
export function revisionOf(history: History, cursor: string | null): number | null {
  if (cursor === null) return 0;
  const [id, revision] = cursor.split(".");
  return history.some((one) => one.id === id && Number(revision) <= one.revision) ? Number(revision) : null;
}

/** Whether the cursor is further along the latest timeline than the copy is. */
export const isAhead = (history: History, cursor: string | null): boolean =>
  cursor?.split(".")[0] === history.at(-1)?.id && revisionOf(history, cursor) === null;

export const branched = (history: History, revision: number, now: number): History =>
  [...history, { id: newToken(), began: now, revision }].slice(-MAX_TIMELINES);

/** The history after a write. A restore means a restart, so a server goes on only with a timeline younger than itself. */
export function extended(history: History, revision: number, serverStarted: number, now: number): History {
  const last = history.at(-1);
  return last && last.began >= serverStarted
    ? history.with(-1, { ...last, revision })
    : branched(history, revision, now);
}
