import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { RefusalError, refuse } from "../../cards/result.js";

export interface Schema {
  /** Every room's log. The key is the whole concurrency control: of two writers of one row, one wins. */
  changes: {
    room: string;
    /** From 1, with no gaps. */
    seq: number;
    /** Milliseconds since 1970. */
    at: number;
    /** A `Change`, as JSON. */
    change: string;
  };
}

/** The same for SQLite and PostgreSQL. Add to the end, and never edit one that has been released. */
const MIGRATIONS: Record<string, Migration> = {
  "001-changes": {
    async up(db) {
      await sql`
        create table changes (
          room text not null,
          seq integer not null,
          at bigint not null,
          change text not null,
          primary key (room, seq)
        )`.execute(db);
      await sql`create index rooms_by_age on changes (at) where seq = 1`.execute(db);
    },
  },
};

/** Brings the schema up to date. The migrator changes nothing if it finds a migration that it does not know. */
export async function migrate(db: Kysely<Schema>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  if (!/previously executed migration .* is missing/.test(String(error))) throw error;
  throw new RefusalError(
    refuse("newer-database", "The database is from a newer release of Underpar, and is left as it is. Upgrade."),
  );
}
