import { workerData } from "node:worker_threads";
import Sqlite from "libsql";

const BUSY_MS = 2000;

// Tinypool puts its own data first.
const file: string = workerData[1];

let database: Sqlite.Database | undefined;
const statements = new Map<string, Sqlite.Statement>();

export default function query([sql, parameters]: [string, unknown[]]): unknown[] {
  database ??= new Sqlite(file, { timeout: BUSY_MS });
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  return statement.all(parameters);
}
