import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import Sqlite from "libsql";

export type Reply = { readonly rows: unknown[] } | { readonly cause: string };

const BUSY_MS = 2000;

function open(file: string): Sqlite.Database {
  const database = new Sqlite(file, { timeout: BUSY_MS });
  // Sync at every commit, and on macOS past the drive's cache too. These are settings of the connection, not the file.
  database.exec("pragma synchronous = full; pragma fullfsync = on");
  return database;
}

let database: Sqlite.Database | undefined;
const statements = new Map<string, Sqlite.Statement>();

function run(sql: string, parameters: unknown[]): unknown[] {
  database ??= open(workerData);
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  if (database.inTransaction || !/^\s*(insert|delete)/.test(sql)) return statement.all(parameters);

  // libsql leaves a statement that met a lock half run, and then every later write succeeds and is never committed.
  // So the lock is taken first, and the commit is asked for.
  database.exec("begin immediate");
  try {
    const rows = statement.all(parameters);
    database.exec("commit");
    return rows;
  } finally {
    if (database.inTransaction) database.exec("rollback");
  }
}

const server = parentPort as MessagePort;

server.on("message", ([sql, parameters]: [string, unknown[]]) => {
  try {
    server.postMessage({ rows: run(sql, parameters) } satisfies Reply);
  } catch (error) {
    server.postMessage({ cause: (error as Error).message } satisfies Reply);
  }
});
