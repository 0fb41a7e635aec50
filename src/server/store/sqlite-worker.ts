import { workerData } from "node:worker_threads";
import type { CompiledQuery, QueryResult } from "kysely";
import Sqlite from "libsql";

const BUSY_MS = 2000;

// Tinypool puts its own data first.
const file: string = workerData[1];

let database: Sqlite.Database | undefined;
const statements = new Map<string, Sqlite.Statement>();

function open(): Sqlite.Database {
  const opened = new Sqlite(file, { timeout: BUSY_MS });
  // FULL syncs the write-ahead log at every commit. It is a setting of the connection, not of the file.
  opened.exec("pragma synchronous = full");
  return opened;
}

export default function query({ sql, parameters }: Pick<CompiledQuery, "sql" | "parameters">): QueryResult<unknown> {
  database ??= open();
  const statement = statements.get(sql) ?? database.prepare(sql);
  // A statement that fails is not kept, since it may be left half run.
  statements.delete(sql);
  const result = statement.reader
    ? { rows: statement.all(parameters) }
    : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  statements.set(sql, statement);
  return result;
}
