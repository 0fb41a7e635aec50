import { workerData } from "node:worker_threads";
import Sqlite from "libsql";

const BUSY_MS = 2000;

// Tinypool puts its own data first.
const file: string = workerData[1];

let database: Sqlite.Database | undefined;
const statements = new Map<string, Sqlite.Statement>();

function run(sql: string, parameters: unknown[]): unknown[] {
  database ??= new Sqlite(file, { timeout: BUSY_MS });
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

export default function query([sql, parameters]: [string, unknown[]]): unknown[] {
  try {
    return run(sql, parameters);
  } catch (error) {
    // The library's own errors lose their message on the way out of a thread.
    throw new Error((error as Error).message);
  }
}
