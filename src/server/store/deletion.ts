// An operator deletes from another process, so the servers are told through the database.
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database.js";
import { type DueWork, REPLACE_DUE } from "./due.js";
import { removeRoom } from "./expiry.js";
import { TOMBSTONE } from "./log.js";

const DELETED = "deleted";

/** Servers look for due work every second. If none has taken it by then, none is running. */
const NOTICE_MS = 3000;

/** A table's name in the log is its code, and that of any other kind is `KIND:CODE`. */
export const kindOf = (name: string): string => (name.includes(":") ? name.split(":")[0] : "table");

/** The names in the log that have this code. Each kind draws its own codes, so there may be several. */
export async function namesWithCode({ query }: Database, code: string): Promise<string[]> {
  const sql = "select room from changes where part = 0 and seq = 1 and (room = $1 or room like $2) order by room";
  return (await query<{ room: string }>(sql, [code, `%:${code}`])).map(({ room }) => room);
}

/** Deletes all that is stored under this name, and sends away whoever is there. If it is cut short, run it again. */
export async function deleteRoom(database: Database, name: string): Promise<void> {
  const { query, transaction } = database;
  await markAsDeleted(database, name);
  await transaction([
    ["delete from due where subject = $1", [name]],
    [`insert into due (subject, kind, at) values ($1, '${DELETED}', 0) ${REPLACE_DUE}`, [name]],
  ]);
  // Until a server has let go of a contest, its entrants can add rows to their own parts of the log.
  const isUnheard = async (): Promise<boolean> =>
    (await query(`select 1 from due where subject = $1 and kind = '${DELETED}'`, [name])).length > 0;
  for (const end = Date.now() + NOTICE_MS; Date.now() < end && (await isUnheard()); ) await sleep(100);
  await removeRoom(database, name);
}

/** Adds a tombstone to the log. A move may take its `seq` first, and then it tries again. */
async function markAsDeleted({ query }: Database, name: string): Promise<void> {
  const last =
    "select room, seq, at, game, checkpoint from changes where room = $1 and part = 0 order by seq desc limit 1";
  const mark = `
    insert into changes (room, part, seq, at, game, checkpoint, change)
    select room, 0, seq + 1, at, game, ${TOMBSTONE}, 'null' from (${last}) as last
    where coalesce(checkpoint, 0) < ${TOMBSTONE} on conflict do nothing`;
  for (;;) {
    const [row] = await query<{ checkpoint: number | null }>(last, [name]);
    if (!row || row.checkpoint === TOMBSTONE) return;
    await query(mark, [name]);
  }
}

/** What the other servers that hold a room are told when it is deleted. */
export interface RoomDeleted {
  readonly deleted: true;
}

/** Calls `abandon` with the name of whatever an operator deletes, and tells the other servers that hold it. */
export function followDeletions({ peers }: Database, due: DueWork, abandon: (name: string) => void): void {
  due.handle(DELETED, async ({ subject }) => {
    abandon(subject);
    // A server that misses this finds out when its next write fails.
    peers?.send(subject, { deleted: true } satisfies RoomDeleted);
    await peers?.sync(subject);
    return null;
  });
}
