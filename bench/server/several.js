// Several servers on one PostgreSQL, and what a move costs them and the database together.
import { startPostgres } from "../../e2e/support/postgres.js";
import { closeAll, fill, play, startServer } from "./site.js";

/** Every pair of two different ports, in both orders. A single server is paired with itself. */
function pairsOf(ports) {
  if (ports.length === 1) return [[ports[0], ports[0]]];
  return ports.flatMap((_, step) =>
    step === 0 ? [] : ports.map((port, i) => [port, ports[(i + step) % ports.length]]),
  );
}

/** `count` servers with `tablesEach` tables for each. A table has two people on one server, and two on another. */
export async function openSite(folder, count, tablesEach, openTable) {
  const postgres = await startPostgres();
  process.on("exit", postgres.close);
  const start = () => startServer(folder, ["--database-url", postgres.url]);
  const servers = await Promise.all(Array.from({ length: count }, start));
  const [pairs, tables] = [pairsOf(servers.map(({ port }) => port)), []];
  await fill(tables, count * tablesEach, (i) => {
    const [a, b] = pairs[i % pairs.length];
    return openTable([a, b, a, b], i);
  });
  return {
    /** Its processor time for a move is the servers' and the database's together. */
    async measure(seconds) {
      // A site that has been idle opens its connections to the database again.
      await play(servers, tables, 1);
      const before = postgres.cpuSeconds();
      const run = await play(servers, tables, seconds);
      const database = ((postgres.cpuSeconds() - before) / (run.rate * seconds)) * 1e6;
      return { ...run, database, cpuPerMove: run.cpuPerMove + database };
    },
    async close() {
      await closeAll(servers, tables);
      postgres.stop();
    },
  };
}
