import type { Ending, Item } from "../../protocol/sync.js";
import { newToken } from "../secrets.js";
import { type Commit, groupCommit } from "../store/batch.js";
import type { Database, Statement } from "../store/database.js";
import { REPLACE_DUE } from "../store/due.js";
import type { History } from "./history.js";

const ITEMS_A_PAGE = 500;
const BYTES_A_PAGE = 500_000;

/** About what a row and its indexes take besides their text. It makes empty items and copies count too. */
const ITEM_BYTES = 200;
export const COPY_BYTES = 4000;

/** The work that each copy has due: to delete its items once it has ended, and to expire it. */
export const TIDY_COPY = "tidy-copy";

export const bytesOf = ({ id, data }: Item): number => ITEM_BYTES + id.length + data.length;

export interface Copy {
  readonly name: string;
  /** Each item that is written takes the next. */
  readonly revision: number;
  readonly history: History;
  readonly bytes: number;
  readonly used: number;
  readonly ended: Ending | "expired" | null;
}

/** A copy as it was read. It can be replaced only while the database has the same stamp. */
export type StoredCopy = Copy & { readonly stamp: string };

/** The copies and their items in the database. It decides nothing. */
export class CopyStore {
  readonly #commit: Commit;

  constructor(private readonly database: Database) {
    this.#commit = groupCommit(database);
  }

  async find(name: string): Promise<StoredCopy | undefined> {
    type Row = Omit<StoredCopy, "history"> & { history: string };
    const [row] = await this.database.query<Row>("select * from copies where name = $1", [name]);
    if (!row) return undefined;
    const { revision, bytes, used, history } = row;
    return {
      ...row,
      revision: Number(revision),
      bytes: Number(bytes),
      used: Number(used),
      history: JSON.parse(history),
    };
  }

  /** The first page of the items after a revision, the revision that it reaches, and how many items it leaves. */
  async page({ name, revision }: Copy, after: number): Promise<{ items: Item[]; reached: number; left: number }> {
    const between = "from items where copy = $1 and revision > $2 and revision <= $3";
    const rows = await this.database.query<Item & { revision: number; total: number }>(
      `select id, data, revision, (select count(*) ${between}) as total ${between} and revision <= (
        select max(revision) from (
          select revision, sum(bytes) over (order by revision) - bytes as earlier
          from (select revision, bytes ${between} order by revision limit ${ITEMS_A_PAGE}) as first
        ) as sizes where earlier < ${BYTES_A_PAGE}
      ) order by revision`,
      [name, after, revision],
    );
    const left = Number(rows[0]?.total ?? 0) - rows.length;
    const reached = left > 0 ? Number(rows[rows.length - 1].revision) : revision;
    return { items: rows.map(({ id, data }) => ({ id, data })), reached, left };
  }

  /** The size of the stored items that these would replace. */
  async bytesReplacedBy(name: string, items: readonly Item[]): Promise<number> {
    const [{ bytes }] = await this.database.query<{ bytes: number | null }>(
      `select sum(bytes) as bytes from items where copy = $1 and id in (select value ->> 0 from ${this.database.elements}($2))`,
      [name, JSON.stringify(items.map(({ id }) => [id]))],
    );
    return Number(bytes);
  }

  async totalBytes(): Promise<number> {
    const [{ bytes }] = await this.database.query<{ bytes: number | null }>("select sum(bytes) as bytes from copies");
    return Number(bytes);
  }

  /** Puts `copy` in the place of `old`, with items that take its last revisions. It is `false` if `old` is out of date. */
  async replace(
    old: StoredCopy | undefined,
    copy: Copy,
    items: readonly Item[] = [],
    tidyAt?: number,
  ): Promise<boolean> {
    const { name, revision, history, bytes, used, ended } = copy;
    const stamp = newToken();
    const values = [revision, JSON.stringify(history), stamp, bytes, used, ended ?? "", name];
    const statements: Statement[] = [
      old
        ? [
            `update copies set revision = $1, history = $2, stamp = $3, bytes = $4, used = $5, ended = nullif($6, '')
            where name = $7 and stamp = $8 returning name`,
            [...values, old.stamp],
          ]
        : [
            `insert into copies (revision, history, stamp, bytes, used, ended, name)
            values ($1, $2, $3, $4, $5, nullif($6, ''), $7) on conflict do nothing returning name`,
            values,
          ],
    ];
    if (items.length > 0) {
      const rows = items.map((item, i) => [item.id, revision - items.length + i + 1, bytesOf(item), item.data]);
      statements.push([
        `insert into items (copy, id, revision, bytes, data)
        select name, value ->> 0, cast(value ->> 1 as bigint), cast(value ->> 2 as integer), value ->> 3
        from copies, ${this.database.elements}($1) where name = $2 and stamp = $3
        on conflict (copy, id) do update set revision = excluded.revision, bytes = excluded.bytes, data = excluded.data`,
        [JSON.stringify(rows), name, stamp],
      ]);
    }
    if (tidyAt !== undefined) {
      statements.push([
        `insert into due (subject, kind, at)
        select name, '${TIDY_COPY}', cast($1 as bigint) from copies where name = $2 and stamp = $3 ${REPLACE_DUE}`,
        [tidyAt, name, stamp],
      ]);
    }
    const [replaced] = await this.#commit(name, ...statements);
    return replaced.length > 0;
  }

  /** Deletes the items of a copy that has ended, a few at a time. */
  async clear(name: string): Promise<void> {
    const sql = `
      delete from items where copy = $1 and id in (select id from items where copy = $1 limit 100)
        and exists (select 1 from copies where name = $1 and ended is not null)
      returning id`;
    while ((await this.database.query(sql, [name])).length > 0);
  }

  async deleteExpired(name: string): Promise<void> {
    await this.database.query("delete from copies where name = $1 and ended = 'expired'", [name]);
  }
}
