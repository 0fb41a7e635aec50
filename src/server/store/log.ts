import type { Change } from "../room/room.js";
import { batched } from "./batch.js";
import type { Database } from "./database.js";

const ROWS_A_READ = 500;
const ROOMS_A_DELETE = 20;

type Row = [room: string, seq: number, change: string];

/** Every room's changes, in order. A room is nothing but these. */
export class Log {
  readonly #write = batched((rows: Row[]) => this.#insert(rows));

  /** `onCommit` is told the size and the seconds of each write. */
  constructor(
    private readonly database: Database,
    private readonly onCommit: (rows: number, seconds: number) => void,
  ) {}

  /** Whether others may write to it. */
  get shared(): boolean {
    return this.database.peers !== undefined;
  }

  /** Answers once the change is durable, or with `false` if `seq` is not the room's next. */
  async append(room: string, seq: number, change: Change): Promise<boolean> {
    return (await this.#write([room, seq, JSON.stringify(change)])).has(room);
  }

  /** A page at a time, so that loading a long match does not hold up the other tables. */
  async *read(room: string, after: number): AsyncGenerator<Change> {
    for (let seq = after; ; ) {
      const rows = await this.database.query<{ seq: number; change: string }>(
        `select seq, change from changes where room = $1 and seq > $2 order by seq limit ${ROWS_A_READ}`,
        [room, seq],
      );
      for (const row of rows) {
        if (row.seq !== ++seq) throw new Error(`Row ${seq} of table ${room} is missing.`);
        yield parseChange(row.change, room, seq);
      }
      if (rows.length < ROWS_A_READ) return;
    }
  }

  /** Deletes every room whose last change was before this time, a few at once. */
  async expire(before: number): Promise<void> {
    const sql = `
      delete from changes where room in (
        select room from changes as made
        where seq = 1 and at < $1 and (select at from changes where room = made.room order by seq desc limit 1) < $1
        limit ${ROOMS_A_DELETE}
      ) returning seq`;
    while ((await this.database.query(sql, [before])).length > 0);
  }

  answers(): Promise<boolean> {
    return this.database.query("select seq from changes limit 1").then(Boolean, () => false);
  }

  /** One statement, so one commit. A room waits for each write, so it has at most one row here. */
  async #insert(rows: Row[]): Promise<Set<string>> {
    const { query, elements, returning } = this.database;
    const began = performance.now();
    // Two servers that lock rows in the same order cannot deadlock.
    rows.sort(([a], [b]) => (a < b ? -1 : 1));
    const written = await query<{ room: string }>(
      `insert into changes (room, seq, at, change)
      select room, seq, $1, change from (
        select value ->> 0 as room, cast(value ->> 1 as integer) as seq, value ->> 2 as change from ${elements}($2)
      ) as fresh
      where seq = 1 or exists (select 1 from changes where room = fresh.room and seq = fresh.seq - 1)
      on conflict do nothing
      returning ${returning}`,
      [Date.now(), JSON.stringify(rows)],
    );
    this.onCommit(rows.length, (performance.now() - began) / 1000);
    return new Set(written.map(({ room }) => room));
  }
}

function parseChange(json: string, room: string, seq: number): Change {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message would quote the row, which may hold a shuffle.
    throw new Error(`Row ${seq} of table ${room} is damaged.`);
  }
}
