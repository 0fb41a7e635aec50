import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Database } from "./log.js";
import { CHANGES, Peers } from "./peers.js";
import { migrate, type Schema } from "./schema.js";

const TIMEOUT_MS = 5000;

export async function openPostgres(url: string, report: (error: unknown) => void): Promise<Database> {
  const config = { connectionString: url, connectionTimeoutMillis: TIMEOUT_MS, query_timeout: TIMEOUT_MS };
  const pool = new pg.Pool(config);
  pool.on("error", report);
  // A client that is in use has no listener of the pool's, and its query reports the failure.
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  await migrate(db);
  return {
    db,
    elements: "json_array_elements",
    // The notice is sent if and only if the row is committed.
    returning: sql`room, pg_notify(${CHANGES}, room || ' ' || seq)`,
    peers: new Peers(() => new pg.Client(config), report),
  };
}
