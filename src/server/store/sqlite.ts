import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import Tinypool from "tinypool";
import { RefusalError, refuse } from "../../cards/result.js";
import type { Database, Query } from "./database.js";
import { migrate } from "./migrations.js";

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

/** It holds every deck, so only its owner may read a new one. One that cannot be written is refused now, not in play. */
function privateFile(folder: string): string {
  const file = join(folder, "underpar.db");
  appendFileSync(file, "", { mode: 0o600 });
  return file;
}

/** With no folder, nothing is kept. */
export async function openSqlite(folder: string | null): Promise<Database> {
  const lock = folder === null ? null : lockFolder(folder);
  // SQLite's calls block until the disk has synced, so they are made in a thread of their own.
  const thread = new Tinypool({
    filename: new URL("./sqlite-worker.js", import.meta.url).href,
    workerData: folder === null ? ":memory:" : privateFile(folder),
    minThreads: 1,
    maxThreads: 1,
  });
  const query: Query = (sql, parameters = []) => thread.run([sql, parameters]);
  // Sync at every commit, and on macOS past the drive's cache too. These are settings of the connection, not the file.
  await query("pragma synchronous = full");
  await query("pragma fullfsync = on");
  await migrate(query);
  await query("pragma journal_mode = wal");
  return {
    query,
    elements: "json_each",
    returning: "room",
    async close() {
      // This leaves every table in the one file, ready to be copied.
      await query("pragma wal_checkpoint(truncate)");
      await thread.destroy();
      lock?.close();
    },
  };
}
