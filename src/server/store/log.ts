import { batched } from "./batch.js";
import type { Database, Statement } from "./database.js";
import { type Due, REPLACE_DUE } from "./due.js";

const ROWS_A_READ = 500;

/** The checkpoint of a row that marks its room as expired. It is the highest that there can be. */
export const TOMBSTONE = 2 ** 31 - 1;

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
  /** Work that this change causes, with the room as its subject. It is stored if and only if the change is. */
  readonly due?: readonly Due[];
}

export interface Row<Change> {
  readonly seq: number;
  readonly at: number;
  readonly change: Change;
}

/** What the other servers that hold a room are told of a new row. They read the row itself from the log. */
export interface RowAdded {
  readonly added: readonly [part: number, seq: number, isCheckpoint: boolean];
}

type NewRow = [room: string, part: number, seq: number, at: number, game: string, checkpoint: number | null, string];

interface Write {
  readonly row: NewRow;
  readonly due?: readonly Due[];
}

const nameOf = ({ room, part }: Stream): string => (part === 0 ? room : `${room}/${part}`);

/** A fault in what is stored, which trying again will not mend. */
export class BadRow extends Error {}

/** Names a row for an operator, and never quotes it: it may hold a shuffle. */
export const badRow = (stream: Stream, seq: number, fault: string): Error =>
  new BadRow(`Row ${seq} of table ${nameOf(stream)} ${fault}`);

/** Every room's changes, in order. A room is nothing but these. */
export class Log {
  readonly #write = batched((writes: Write[]) => this.#insert(writes));

  /** `onCommit` is told the size and the seconds of each write, and `onDue` the time of any work that it stored. */
  constructor(
    private readonly database: Database,
    private readonly onCommit: (rows: number, seconds: number) => void,
    private readonly onDue?: (at: number) => void,
  ) {}

  /** Whether others may write to it. */
  get shared(): boolean {
    return this.database.peers !== undefined;
  }

  /** Answers once the change is durable, or with `false` if `seq` is not the stream's next. */
  async append(stream: Stream, seq: number, change: unknown, { game, checkpoint, at, due }: Labels): Promise<boolean> {
    const { room, part } = stream;
    const row: NewRow = [room, part, seq, at ?? Date.now(), game, checkpoint ?? null, JSON.stringify(change)];
    const written = (await this.#write({ row, due })).has(nameOf(stream));
    if (written) this.announce(stream, seq, checkpoint !== undefined);
    return written;
  }

  /** Tells the other servers that hold the room that this row has been committed. */
  announce({ room, part }: Stream, seq: number, isCheckpoint: boolean): void {
    this.database.peers?.send(room, { added: [part, seq, isCheckpoint] } satisfies RowAdded);
  }

  /** The `seq` just before the latest checkpoint, up to the one with this number. Reading can begin after it. */
  async beforeCheckpoint({ room, part }: Stream, upTo = TOMBSTONE): Promise<number> {
    const [found] = await this.database.query<{ seq: number }>(
      "select seq from changes where room = $1 and part = $2 and checkpoint <= $3 order by checkpoint desc limit 1",
      [room, part, upTo],
    );
    return found ? found.seq - 1 : 0;
  }

  /**
   * A page at a time, so that loading a long match does not hold up the other tables.
   * An expired room has no rows of its own to read, and any other reading of it fails.
   */
  async *read<Change>(stream: Stream, after: number): AsyncGenerator<Row<Change>> {
    const sql = `
      select seq, at, change from (
        select seq, at, change from changes where room = $1 and part = $2 and seq > $3 order by seq limit ${ROWS_A_READ}
      ) as page
      union all select 0, at, change from changes where room = $1 and part = 0 and checkpoint = ${TOMBSTONE}
      order by seq`;
    for (let seq = after; ; ) {
      const rows = await this.database.query<Row<string>>(sql, [stream.room, stream.part, seq]);
      const isFirstPage = seq === after;
      const expired = rows[0]?.seq === 0;
      if (expired && isFirstPage && stream.part === 0) return;
      if (expired || (rows.length === 0 && !isFirstPage)) throw new Error(`Table ${nameOf(stream)} has expired.`);
      // A full page leaves its last row to the next, which is then empty only if the room has been deleted.
      for (const row of rows.slice(0, ROWS_A_READ - 1)) {
        if (row.seq !== ++seq) throw badRow(stream, seq, "is missing.");
        yield { seq, at: Number(row.at), change: parseChange(row, stream) as Change };
      }
      if (rows.length < ROWS_A_READ) return;
    }
  }

  /** Whether any of the room is still stored. */
  async has(room: string): Promise<boolean> {
    const sql = "select seq from changes where room = $1 and part = 0 and seq = 1";
    return (await this.database.query(sql, [room])).length > 0;
  }

  answers(): Promise<boolean> {
    return this.database.query("select seq from changes limit 1").then(Boolean, () => false);
  }

  /** One commit, and one statement unless work is due. A stream waits for each write, so it has at most one row here. */
  async #insert(writes: Write[]): Promise<Set<string>> {
    const { query, transaction, elements } = this.database;
    const began = performance.now();
    // Two servers that lock rows in the same order cannot deadlock.
    writes.sort(({ row: a }, { row: b }) => (a[0] === b[0] ? a[1] - b[1] : a[0] < b[0] ? -1 : 1));
    const changes: Statement = [
      `insert into changes (room, part, seq, at, game, checkpoint, change)
      select * from (
        select value ->> 0 as room, cast(value ->> 1 as integer) as part, cast(value ->> 2 as integer) as seq,
          cast(value ->> 3 as bigint), value ->> 4, cast(value ->> 5 as integer), value ->> 6
        from ${elements}($1)
      ) as fresh
      where seq = 1 or (select 1 from changes where room = fresh.room and part = fresh.part and seq = fresh.seq - 1) = 1
      on conflict do nothing
      returning room, part`,
      [JSON.stringify(writes.map(({ row }) => row))],
    ];
    const causes = writes.filter(({ due }) => due?.length);
    const [written] =
      causes.length > 0 ? await transaction([changes, this.#insertDue(causes)]) : [await query(...changes)];
    this.onCommit(writes.length, (performance.now() - began) / 1000);
    for (const { due = [] } of causes) for (const { at } of due) this.onDue?.(at);
    return new Set((written as Stream[]).map(nameOf));
  }

  /** Stores the work of each change that is now the last of its stream, and so not of one that lost to another's. */
  #insertDue(causes: Write[]): Statement {
    const rows = causes.flatMap(({ row: [room, part, seq, , , , change], due = [] }) =>
      due.map(({ kind, at, detail = null }) => [room, kind, at, JSON.stringify(detail), part, `${seq} ${change}`]),
    );
    const sql = `
      insert into due (subject, kind, at, detail)
      select value ->> 0, value ->> 1, cast(value ->> 2 as bigint), value ->> 3 from ${this.database.elements}($1)
      where value ->> 5 = (
        select seq || ' ' || change from changes where room = value ->> 0 and part = cast(value ->> 4 as integer)
        order by seq desc limit 1
      )
      ${REPLACE_DUE}`;
    return [sql, [JSON.stringify(rows)]];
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
