import { RefusalError, refuse } from "../../cards/result.js";
import type { Query } from "./database.js";

/** Numbered from 1, and the same for both databases. Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    // Every room's log: `seq` runs from 1 with no gaps, `at` is milliseconds since 1970, and `change` is JSON.
    // The key is the whole concurrency control: of two writers of one row, one wins.
    `create table changes (
      room text not null,
      seq integer not null,
      at bigint not null,
      change text not null,
      primary key (room, seq)
    )`,
    "create index rooms_by_age on changes (at) where seq = 1",
  ],
  [
    // A room may have several logs. Its own is part 0, and each entrant of a contest has another.
    // A row with a `checkpoint` holds all that is needed of the rows before it. They are numbered by match or by hole.
    `create table parts (
      room text not null,
      part integer not null default 0,
      seq integer not null,
      at bigint not null,
      game text not null default 'hangten',
      checkpoint integer,
      change text not null,
      primary key (room, part, seq)
    )`,
    "insert into parts (room, seq, at, change) select room, seq, at, change from changes",
    "drop table changes",
    "alter table parts rename to changes",
    "create index rooms_by_age on changes (at) where part = 0 and seq = 1",
    "create index checkpoints on changes (room, part, checkpoint) where checkpoint is not null",
  ],
  [
    // The logs gain kinds of row and settings too, which the releases before this one cannot read.
    // Work that must be done at a time, or soon after. `detail` is JSON, and `tries` counts how often it was taken.
    `create table due (
      subject text not null,
      kind text not null,
      at bigint not null,
      tries integer not null default 0,
      detail text not null default 'null',
      primary key (subject, kind)
    )`,
    "create index due_by_time on due (at)",
    // What linked devices share. `name` is a hash, `history` is JSON, and `stamp` is new with each write.
    `create table copies (
      name text primary key,
      revision bigint not null,
      history text not null,
      stamp text not null,
      bytes bigint not null,
      used bigint not null,
      ended text
    )`,
    `create table items (
      copy text not null,
      id text not null,
      revision bigint not null,
      bytes integer not null,
      data text not null,
      primary key (copy, id)
    )`,
    "create index items_by_revision on items (copy, revision, bytes)",
    // Web Push. `holder` is the hash of a token in that room, and `told` numbers the last message for this device.
    `create table subscriptions (
      room text not null,
      holder text not null,
      device text not null,
      subscription text not null,
      language text not null,
      at bigint not null,
      told bigint not null default 0,
      primary key (room, holder, device)
    )`,
    // Keys that all of the servers share.
    "create table secrets (name text primary key, value text not null)",
  ],
];

/** Brings the schema up to date, wholly or not at all. `query` must keep to one connection. */
export async function migrate(query: Query): Promise<void> {
  await query("begin");
  await query("create table if not exists migrations (number integer primary key)");
  const [{ done }] = await query<{ done: number }>("select coalesce(max(number), 0) as done from migrations");
  if (done > MIGRATIONS.length) {
    await query("rollback");
    const message = `The database is from a newer release of Underpar (schema ${done}; this one knows ${MIGRATIONS.length}). It has not been changed. Upgrade to use it.`;
    throw new RefusalError(refuse("newer-database", message));
  }
  for (let number = done + 1; number <= MIGRATIONS.length; number++) {
    for (const statement of MIGRATIONS[number - 1]) await query(statement);
    await query("insert into migrations values ($1)", [number]);
  }
  await query("commit");
}
