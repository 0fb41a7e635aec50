import { batched } from "./batch.js";
import type { Database } from "./database.js";

const ROWS_A_READ = 500;
const ROOMS_A_DELETE = 20;
const LAST = 2 ** 31 - 1;

/** One sequence of changes: a room's own, which is part 0, or that of one entrant in a contest. */
export interface Stream {
  readonly room: string;
  readonly part: number;
}

/** What a row says of its change, in columns that can be searched. */
export interface Labels {
  readonly game: string;
  /** Numbers a change that needs none before it. */
  readonly checkpoint?: number;
  /** When the row starts to age, if that is not now. */
  readonly at?: number;
}

export interface Row<Change> {
  readonly seq: number;
  readonly at: number;
  readonly change: Change;
}

type NewRow = [room: string, part: number, seq: number, at: number, game: string, checkpoint: number | null, string];

const nameOf = ({ room, part }: Stream): string => (part === 0 ? room : `${room}/${part}`);

/** A fault in what is stored, which trying again will not mend. */
export class BadRow extends Error {}

/** Names a row for an operator, and never quotes it: it may hold a shuffle. */
export const badRow = (stream: Stream, seq: number, fault: string): Error =>
  new BadRow(`Row ${seq} of table ${nameOf(stream)} ${fault}`);

/** Every room's changes, in order. A room is nothing but these. */
export class Log {
  readonly #write = batched((rows: NewRow[]) => this.#insert(rows));

  /** `onCommit` is told the size and the seconds of each write. */
  constructor(
    private readonly database: Database,
    private readonly onCommit: (rows: number, seconds: number) => void,
  ) {}

  /** Whether others may write to it. */
  get shared(): boolean {
    return this.database.peers !== undefined;
  }

  /** Answers once the change is durable, or with `false` if `seq` is not the stream's next. */
  async append(stream: Stream, seq: number, change: unknown, { game, checkpoint, at }: Labels): Promise<boolean> {
    const { room, part } = stream;
    const row: NewRow = [room, part, seq, at ?? Date.now(), game, checkpoint ?? null, JSON.stringify(change)];
    return (await this.#write(row)).has(nameOf(stream));
  }

  /** The `seq` just before the latest checkpoint, up to the one with this number. Reading can begin after it. */
  async beforeCheckpoint({ room, part }: Stream, upTo = LAST): Promise<number> {
    const [found] = await this.database.query<{ seq: number }>(
      "select seq from changes where room = $1 and part = $2 and checkpoint <= $3 order by checkpoint desc limit 1",
      [room, part, upTo],
    );
    return found ? found.seq - 1 : 0;
  }

  /** A page at a time, so that loading a long match does not hold up the other tables. */
  async *read<Change>(stream: Stream, after: number): AsyncGenerator<Row<Change>> {
    for (let seq = after; ; ) {
      const rows = await this.database.query<Row<string>>(
        `select seq, at, change from changes where room = $1 and part = $2 and seq > $3 order by seq limit ${ROWS_A_READ}`,
        [stream.room, stream.part, seq],
      );
      for (const row of rows) {
        if (row.seq !== ++seq) throw badRow(stream, seq, "is missing.");
        yield { seq, at: Number(row.at), change: parseChange(row, stream) as Change };
      }
      if (rows.length < ROWS_A_READ) return;
    }
  }

  /** Deletes every room whose first and last changes are from before this time, with all its parts, a few at once. */
  async expire(before: number): Promise<void> {
    const sql = `
      delete from changes where room in (
        select room from changes as made
        where part = 0 and seq = 1 and at < $1
          and (select at from changes where room = made.room and part = 0 order by seq desc limit 1) < $1
        limit ${ROOMS_A_DELETE}
      ) returning seq`;
    while ((await this.database.query(sql, [before])).length > 0);
  }

  answers(): Promise<boolean> {
    return this.database.query("select seq from changes limit 1").then(Boolean, () => false);
  }

  /** One statement, so one commit. A stream waits for each write, so it has at most one row here. */
  async #insert(rows: NewRow[]): Promise<Set<string>> {
    const { query, elements, returning } = this.database;
    const began = performance.now();
    // Two servers that lock rows in the same order cannot deadlock.
    rows.sort((a, b) => (a[0] === b[0] ? a[1] - b[1] : a[0] < b[0] ? -1 : 1));
    const written = await query<Stream>(
      `insert into changes (room, part, seq, at, game, checkpoint, change)
      select * from (
        select value ->> 0 as room, cast(value ->> 1 as integer) as part, cast(value ->> 2 as integer) as seq,
          cast(value ->> 3 as bigint), value ->> 4, cast(value ->> 5 as integer), value ->> 6
        from ${elements}($1)
      ) as fresh
      where seq = 1 or (select 1 from changes where room = fresh.room and part = fresh.part and seq = fresh.seq - 1) = 1
      on conflict do nothing
      returning ${returning}`,
      [JSON.stringify(rows)],
    );
    this.onCommit(rows.length, (performance.now() - began) / 1000);
    return new Set(written.map(nameOf));
  }
}

function parseChange({ seq, change }: Row<string>, stream: Stream): unknown {
  try {
    return JSON.parse(change);
  } catch {
    // The parser's own message would quote the row.
    throw badRow(stream, seq, "is damaged.");
  }
}
