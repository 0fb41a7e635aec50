import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import Sqlite from "libsql";
import { RefusalError, refuse } from "../../cards/result.js";
import { causeOf } from "../report.js";
import type { Database, Query, Statement } from "./database.js";
import { migrate } from "./migrations.js";
import type { Reply } from "./sqlite-worker.js";

const FILE = "underpar.db";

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
  const file = join(folder, FILE);
  appendFileSync(file, "", { mode: 0o600 });
  return file;
}

/**
 * SQLite's calls block until the disk has synced, so they are made in a thread of their own, which answers in order.
 * A pool such as Tinypool opens a file after each task, and with none to spare would fail a write that had been kept.
 */
function sqliteThread(file: string): { transaction: Database["transaction"]; stop(): Promise<unknown> } {
  const waiting: ((reply: Reply) => void)[] = [];
  let thread: Worker | undefined;
  function start(): Worker {
    let cause = "The database's thread has stopped.";
    return new Worker(new URL("./sqlite-worker.js", import.meta.url), { workerData: file })
      .on("message", (reply: Reply) => waiting.shift()?.(reply))
      .on("error", (error) => (cause = causeOf(error)))
      .on("exit", () => {
        thread = undefined;
        for (const settle of waiting.splice(0)) settle({ cause });
      });
  }
  return {
    transaction: (statements) =>
      new Promise((resolve, reject) => {
        thread ??= start();
        thread.postMessage(statements);
        waiting.push((reply) => ("rows" in reply ? resolve(reply.rows) : reject(new Error(reply.cause))));
      }),
    stop: async () => thread?.terminate(),
  };
}

/** For a server. With no folder, nothing is kept. */
export async function openSqlite(folder: string | null): Promise<Database> {
  const lock = folder === null ? undefined : lockFolder(folder);
  return open(folder === null ? ":memory:" : privateFile(folder), lock);
}

/** The file of a database that exists, for an operator's command. A server may be using it. */
export function existingFile(folder: string): string {
  const file = join(folder, FILE);
  if (existsSync(file)) return file;
  throw new RefusalError(refuse("no-database", `There is no database in ${folder}. Give the server's --data.`));
}

/** For an operator's command, which takes no lock on the folder. */
export const joinSqlite = (folder: string): Promise<Database> => open(existingFile(folder));

async function open(file: string, lock?: Sqlite.Database): Promise<Database> {
  const { transaction, stop } = sqliteThread(file);
  const query: Query = async <Row>(...statement: Statement) => (await transaction([statement]))[0] as Row[];
  await migrate(query);
  await query("pragma journal_mode = wal");
  return {
    query,
    transaction,
    skipLocked: "",
    elements: "json_each",
    async close() {
      // This leaves every table in the one file, ready to be copied.
      await query("pragma wal_checkpoint(truncate)");
      await stop();
      lock?.close();
    },
  };
}

/** Writes a database as it is at one moment to a new file. It only reads, so it changes no schema and holds up no move. */
export function copySqlite(file: string, copy: string): void {
  const database = new Sqlite(file, { timeout: 5000 });
  try {
    database.prepare("vacuum into ?").run([copy]);
  } finally {
    database.close();
  }
}
