import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type DatabaseConnection, Kysely, SqliteAdapter, SqliteDialect, SqliteDriver, sql } from "kysely";
import Sqlite from "libsql";
import Tinypool from "tinypool";
import { RefusalError, refuse } from "../../cards/result.js";
import type { Database } from "./log.js";
import { migrate, type Schema } from "./schema.js";

/** SQLite's calls block until the disk has synced, so they are made in a thread of their own. */
class ThreadDriver extends SqliteDriver {
  readonly #thread: Tinypool;

  constructor(file: string, lock: Sqlite.Database) {
    // The driver that this extends owns the lock, and closes it.
    super({ database: lock as never });
    const filename = new URL("./sqlite-worker.js", import.meta.url).href;
    this.#thread = new Tinypool({ filename, workerData: file, minThreads: 1, maxThreads: 1 });
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    const executeQuery: DatabaseConnection["executeQuery"] = ({ sql, parameters }) =>
      this.#thread.run({ sql, parameters });
    return { executeQuery } as DatabaseConnection;
  }

  override async destroy(): Promise<void> {
    await this.#thread.destroy();
    await super.destroy();
  }
}

/** SQLite can undo a half-made schema, so a crash during a migration leaves the old one. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/**
 * Two servers on one file could not see each other's players. The lock is a transaction on a file of its own,
 * so the system frees it however this process ends, and a back-up can still read the tables.
 */
function lockFolder(folder: string): Sqlite.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(folder, "server.lock"));
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
    return lock;
  } catch (error) {
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    const advice = "Stop it, or give this one its own --data. Servers share tables only through --database-url.";
    throw new RefusalError(refuse("in-use", `Another Underpar server is using ${folder}. ${advice}`));
  }
}

/** With no folder, nothing is kept. */
export async function openSqlite(folder: string | null): Promise<Database> {
  const lock = folder === null ? new Sqlite(":memory:") : lockFolder(folder);
  const file = folder === null ? ":memory:" : join(folder, "underpar.db");
  const dialect = Object.assign(new SqliteDialect({ database: lock as never }), {
    createDriver: () => new ThreadDriver(file, lock),
    createAdapter: () => new AtomicAdapter(),
  });
  const db = new Kysely<Schema>({ dialect });
  await migrate(db);
  await sql`pragma journal_mode = wal`.execute(db);
  return { db, elements: "json_each", returning: sql`room` };
}
