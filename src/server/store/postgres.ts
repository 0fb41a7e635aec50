import pg from "pg";
import type { Database, Query, Statement } from "./database.js";
import { migrate } from "./migrations.js";
import { CREATE_LISTENERS, Peers } from "./peers.js";

const TIMEOUT_MS = 5000;
/** The database gives up first. A write that only this server gave up on could still commit, after its refusal. */
const STATEMENT_TIMEOUT_MS = TIMEOUT_MS - 1000;
const MIGRATION_LOCK = 4653;

const queryOn =
  (connection: pg.Pool | pg.ClientBase): Query =>
  async (sql, parameters = []) =>
    (await connection.query(sql, [...parameters])).rows;

async function transaction(pool: pg.Pool, statements: readonly Statement[]): Promise<unknown[][]> {
  const client = await pool.connect();
  // A connection that breaks fails its query too, and an error with no listener would end the server.
  const ignore = (): void => {};
  const query = queryOn(client.on("error", ignore));
  try {
    const results: unknown[][] = [];
    await query("begin");
    for (const statement of statements) results.push(await query(...statement));
    await query("commit");
    client.off("error", ignore).release();
    return results;
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}

/** In another encoding, one name that it lacks a letter for would fail the commit of every table in its batch. */
async function requireUnicode(query: Query): Promise<void> {
  const [{ server_encoding: encoding }] = await query<{ server_encoding: string }>("show server_encoding");
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and players' names need UTF8.`);
}

export async function openPostgres(url: string, report: (error: unknown) => void): Promise<Database> {
  const patient = { connectionString: url, connectionTimeoutMillis: TIMEOUT_MS };
  const config = { ...patient, query_timeout: TIMEOUT_MS };

  const migrator = new pg.Client(patient).on("error", report);
  try {
    await migrator.connect();
    await requireUnicode(queryOn(migrator));
    // Servers that start together take turns. The lock ends with the connection.
    await migrator.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await migrate(queryOn(migrator));
    await migrator.query(CREATE_LISTENERS);
  } finally {
    await migrator.end();
  }

  // A pooler such as PgBouncer refuses these as start-up parameters.
  const onConnect = (client: pg.ClientBase): Promise<unknown> =>
    client.query(
      `set statement_timeout = ${STATEMENT_TIMEOUT_MS}; set idle_in_transaction_session_timeout = ${STATEMENT_TIMEOUT_MS}`,
    );
  const pool = new pg.Pool({ ...config, onConnect }).on("error", report);
  const peers = new Peers(() => new pg.Client(config), report);
  return {
    query: queryOn(pool),
    transaction: (statements) => transaction(pool, statements),
    skipLocked: "for update skip locked",
    elements: "json_array_elements",
    peers,
    async close() {
      await peers.close();
      await pool.end();
    },
  };
}
