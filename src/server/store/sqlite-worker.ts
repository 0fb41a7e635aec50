import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import Sqlite from "libsql";
import type { Statement } from "./database.js";

export type Reply = { readonly rows: unknown[][] } | { readonly cause: string };

const BUSY_MS = 2000;

function open(file: string): Sqlite.Database {
  const database = new Sqlite(file, { timeout: BUSY_MS });
  // Sync at every commit, and on macOS past the drive's cache too. These are settings of the connection, not the file.
  database.exec("pragma synchronous = full; pragma fullfsync = on");
  return database;
}

let database: Sqlite.Database | undefined;
const prepared = new Map<string, Sqlite.Statement>();

function runOne(database: Sqlite.Database, [sql, parameters = []]: Statement): unknown[] {
  const statement = prepared.get(sql) ?? database.prepare(sql);
  prepared.set(sql, statement);
  return statement.all(parameters);
}

function run(statements: readonly Statement[]): unknown[][] {
  database ??= open(workerData);
  const runAll = (): unknown[][] => statements.map((statement) => runOne(database as Sqlite.Database, statement));
  if (database.inTransaction || !statements.some(([sql]) => /^\s*(insert|update|delete)/.test(sql))) return runAll();

  // libsql leaves a statement that met a lock half run, and then every later write succeeds and is never committed.
  // So the lock is taken first, and the commit is asked for.
  database.exec("begin immediate");
  try {
    const rows = runAll();
    database.exec("commit");
    return rows;
  } finally {
    if (database.inTransaction) database.exec("rollback");
  }
}

const server = parentPort as MessagePort;

server.on("message", (statements: readonly Statement[]) => {
  try {
    server.postMessage({ rows: run(statements) } satisfies Reply);
  } catch (error) {
    server.postMessage({ cause: (error as Error).message } satisfies Reply);
  }
});
