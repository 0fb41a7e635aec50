import type { Database } from "./database.js";
import { TOMBSTONE } from "./log.js";

const ROOMS_A_READ = 500;
export const ROWS_A_DELETE = 1000;

/** A room, with the time of its first row, and what its last row says. */
interface Candidate {
  readonly room: string;
  readonly made: number;
  readonly seq: number;
  readonly at: number;
  readonly checkpoint: number | null;
}

/**
 * Deletes every room whose first and last changes are from before this time, unless it is the subject of work that is
 * due. No statement grows with the number or the size of the rooms, so moves go on between them.
 */
export async function expireRooms(database: Database, before: number): Promise<void> {
  const sql = `
    select old.room, old.at as made, last.seq, last.at, last.checkpoint from (
      select room, at from changes where part = 0 and seq = 1 and at >= $1 and (at > $1 or room > $2) and at < $3
      order by at, room limit ${ROOMS_A_READ}
    ) as old
    join changes as last on last.room = old.room and last.part = 0
      and last.seq = (select max(seq) from changes where room = old.room and part = 0)
    order by old.at, old.room`;
  for (let from = { made: -Number.MAX_SAFE_INTEGER, room: "" }; ; ) {
    const rooms = await database.query<Candidate>(sql, [from.made, from.room, before]);
    for (const candidate of rooms) {
      if (candidate.at >= before) continue;
      if (candidate.checkpoint === TOMBSTONE || (await mark(database, candidate)))
        await removeRoom(database, candidate.room);
    }
    if (rooms.length < ROOMS_A_READ) return;
    from = rooms[rooms.length - 1];
  }
}

/**
 * Ends the room's log with a tombstone, after which nothing of it is loaded. It takes the next `seq`, so it loses to a
 * change that has just been made. It is as old as the last row, so a later sweep finishes one that was cut short.
 */
async function mark({ query }: Database, { room, seq }: Candidate): Promise<boolean> {
  const sql = `
    insert into changes (room, part, seq, at, game, checkpoint, change)
    select room, 0, seq + 1, at, game, ${TOMBSTONE}, 'null' from changes
    where room = $1 and part = 0 and seq = $2 and not exists (select 1 from due where subject = $1)
    on conflict do nothing returning seq`;
  return (await query(sql, [room, seq])).length > 0;
}

/**
 * Deletes a room that has a tombstone. The first row goes last, with the tombstone, and until then keeps the code from
 * being used again.
 */
export async function removeRoom({ query, transaction }: Database, room: string): Promise<void> {
  const isMarked = `exists (select 1 from changes where room = $1 and part = 0 and checkpoint = ${TOMBSTONE})`;
  const someRows = `
    delete from changes where (room, part, seq) in (
      select room, part, seq from changes
      where room = $1 and (part > 0 or (seq > 1 and coalesce(checkpoint, 0) < ${TOMBSTONE}))
      order by part, seq limit ${ROWS_A_DELETE}
    ) and ${isMarked} returning seq`;
  while ((await query(someRows, [room])).length > 0);
  await transaction([
    [`delete from subscriptions where room = $1 and ${isMarked}`, [room]],
    [`delete from changes where room = $1 and ${isMarked}`, [room]],
  ]);
}
