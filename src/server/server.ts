import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import { RefusalError, refuse } from "../cards/result.js";
import { quote } from "../cards/words.js";
import { addressReader, type Urls, urlsOf } from "./addresses.js";
import { Bots } from "./bots.js";
import { LiveClub } from "./club/live-club.js";
import { handleClubWork } from "./club/work.js";
import { LiveContest } from "./contest/live-contest.js";
import { createHttp } from "./http.js";
import { connectionLimits, createLimits } from "./limits.js";
import { Metrics } from "./metrics.js";
import { addPage } from "./page.js";
import { PUSH_SERVICES } from "./push/endpoint.js";
import { Push } from "./push/push.js";
import { causeOf, reporter } from "./report.js";
import { LiveRoom } from "./room/live-room.js";
import { handleTableWork } from "./room/work.js";
import { attachSockets } from "./sockets.js";
import type { Database } from "./store/database.js";
import { followDeletions } from "./store/deletion.js";
import { DueWork } from "./store/due.js";
import { expireRooms } from "./store/expiry.js";
import { Log } from "./store/log.js";
import { Copies, type SyncOptions } from "./sync/copies.js";
import { addSyncRoutes } from "./sync/routes.js";
import { Venues } from "./venues.js";

const HOUR_MS = 3_600_000;
const IDLE_MS = 30_000;
/** How long a closing server waits for its clients to hang up. */
const GOODBYE_MS = 1000;

/** The flags of `serve`. */
export interface Options extends SyncOptions {
  readonly port: number;
  readonly host: string;
  /** SQLite's folder. With neither this nor `databaseUrl`, nothing is kept. */
  readonly data: string | null;
  readonly databaseUrl?: string;
  readonly rateLimit: number;
  readonly pace: number;
  readonly expireDays: number;
  readonly trustProxy: readonly string[];
  /** Each is `HOST:PORT`. */
  readonly pushHost?: readonly string[];
  readonly logLevel: string;
  /** The address at which players open the app. */
  readonly url?: string;
}

export interface RunningServer {
  readonly urls: Urls;
  /** Answers the requests in hand, and then lets go of everything. */
  close(): Promise<void>;
}

export async function startServer(options: Options): Promise<RunningServer> {
  const addressOf = addressReader(options.trustProxy);
  const metrics = new Metrics();
  const capacity = connectionLimits();
  let healthy = async (): Promise<boolean> => false;
  const app = await createHttp({
    logLevel: options.logLevel,
    limited: options.rateLimit > 0,
    maxConnections: capacity.all,
    metrics,
    addressOf,
    healthy: () => healthy(),
  });
  addPage(app, options);
  const report = reporter(app.log, metrics.errors);
  const limits = createLimits(options.rateLimit, options.syncAddressMb);
  let copies: Copies | undefined;
  addSyncRoutes(app, {
    on: options.sync,
    copies: () => copies,
    limits,
    maxWaiting: capacity.waiting,
    addressOf,
    report,
  });

  // The port comes first: of the two things that a second `npm start` cannot have, it is the plainer.
  await listen(app, options);
  const database = await openDatabase(options, report).catch(async (error) => {
    await app.close();
    throw error;
  });
  const due = new DueWork(database, report);
  const log = new Log(
    database,
    (rows, seconds) => metrics.committed(rows, seconds),
    (at) => due.expect(at),
  );
  const push = await Push.open(database, due, options.pushHost ?? PUSH_SERVICES, report);
  const bots = new Bots(options.pace, report);
  const expiryMs = options.expireDays * 24 * HOUR_MS;
  const venues: Venues = new Venues(
    {
      log,
      push,
      report,
      idleMs: IDLE_MS,
      expiryMs,
      think: (turn) => bots.think(turn),
      audience: (room) => io.to(room),
      table: (code) => venues.get(LiveRoom, code),
    },
    database.peers,
  );
  await database.peers?.start();

  const expire = (): Promise<void> => expireRooms(database, Date.now() - expiryMs).catch(report);
  const expiry = setInterval(expire, HOUR_MS);
  void expire();

  copies = new Copies(database, due, limits, options);
  handleTableWork(due, venues, push);
  handleClubWork(due, venues, database);
  followDeletions(database, due, (name) => venues.abandon(name));
  due.start();

  const io = attachSockets(app.server, {
    venues,
    push,
    limits,
    maxSockets: capacity.players,
    metrics,
    addressOf,
    report,
  });
  metrics.gauge("connections", "Open sockets.", () => io.engine.clientsCount);
  metrics.gauge("tables", "Tables in memory.", () => venues.count(LiveRoom));
  metrics.gauge("contests", "Contests in memory.", () => venues.count(LiveContest));
  metrics.gauge("clubs", "Clubs in memory.", () => venues.count(LiveClub));
  metrics.gauge("bot_moves_waiting", "Computers' moves that are waiting for a thread.", () => bots.waiting);
  healthy = () => log.answers();

  return {
    urls: urlsOf(app.server.address() as AddressInfo),
    async close() {
      clearInterval(expiry);
      const closed = app.close();
      const stopped = due.stop();
      await venues.close();
      // The last answers are still on their way to their sockets.
      await sleep(0);
      // Closing the transport, not the socket, is what makes a client reconnect by itself.
      for (const socket of io.sockets.sockets.values()) socket.conn.close();
      await Promise.race([Promise.all([closed, stopped]), sleep(GOODBYE_MS)]);
      await Promise.all([bots.close(), database.close().catch(report)]);
    },
  };
}

async function listen(app: FastifyInstance, { port, host }: Options): Promise<void> {
  try {
    await app.listen({ port, host });
  } catch (error) {
    const message =
      (error as NodeJS.ErrnoException).code === "EADDRINUSE"
        ? `Port ${port} is in use. If Underpar is already running, open that one. If not, choose another with --port.`
        : `Cannot listen on port ${port} of ${quote(host)}: ${causeOf(error)}`;
    throw new RefusalError(refuse("cannot-listen", message));
  }
}

async function openDatabase({ databaseUrl, data }: Options, report: (error: unknown) => void): Promise<Database> {
  try {
    return databaseUrl
      ? await (await import("./store/postgres.js")).openPostgres(databaseUrl, report)
      : await (await import("./store/sqlite.js")).openSqlite(data);
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    // The URL is not repeated, since it may hold a password.
    const place = databaseUrl ? "the PostgreSQL database" : `the database in ${data ?? "memory"}`;
    throw new RefusalError(refuse("no-database", `Cannot open ${place}: ${causeOf(error)}`));
  }
}
