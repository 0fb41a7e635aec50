// A test file named *.db.test.ts runs twice: by `npm test` on SQLite, and by `npm run test:postgres` on PostgreSQL.
import { join } from "node:path";
import Sqlite from "libsql";
import pg from "pg";
import { afterAll, onTestFinished } from "vitest";
// The built modules, since SQLite's thread runs JavaScript.
import { openPostgres } from "../../dist/server/store/postgres.js";
import { openSqlite } from "../../dist/server/store/sqlite.js";
import { startPostgres } from "./postgres.js";
import { startServer } from "./server.js";

const postgres = process.env.TEST_DATABASE === "postgres" ? await startPostgres() : null;
afterAll(() => postgres?.close());

async function queryPostgres(url, sql, parameters) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, parameters).finally(() => client.end())).rows;
}

function querySqlite(folder, sql, parameters) {
  const database = new Sqlite(join(folder, "underpar.db"), { timeout: 5000 });
  try {
    return database.prepare(sql).all(parameters);
  } finally {
    database.close();
  }
}

let databases = 0;

async function newUrl() {
  const name = `test${++databases}`;
  await queryPostgres(postgres.url, `create database ${name}`);
  return postgres.url.replace(/postgres$/, name);
}

/** An empty database, open in this process until the test ends. */
export async function openDatabase() {
  const database = postgres ? await openPostgres(await newUrl(), () => {}) : await openSqlite(null);
  onTestFinished(database.close);
  return database;
}

/** Servers `a` and `b` on an empty database, until the test ends. On SQLite they are one and the same. */
export async function startSite({ flags = [], env } = {}) {
  const url = postgres && (await newUrl());
  const options = { flags: url ? [...flags, "--database-url", url] : flags, env };
  const servers = await Promise.all((url ? [0, 1] : [0]).map(() => startServer(options)));
  onTestFinished(() => Promise.all(servers.map((server) => server.close())));
  const [a, b = a] = servers;
  return {
    a,
    b,
    /** What tells an operator's command where the database is. */
    flags: url ? ["--database-url", url] : ["--data", a.data],
    query: async (sql, ...parameters) =>
      url ? queryPostgres(url, sql, parameters) : querySqlite(a.data, sql, parameters),
    /** Kills every server, and starts them again after `meanwhile`. */
    async restart(meanwhile) {
      await Promise.all(servers.map((server) => server.kill()));
      await meanwhile?.();
      await Promise.all(servers.map((server) => server.start()));
    },
  };
}
