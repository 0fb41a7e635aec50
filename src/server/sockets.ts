import type { Server as HttpServer, IncomingMessage } from "node:http";
import { attach } from "engine.io";
import { Server } from "socket.io";
import { refuse } from "../cards/result.js";
import { MAX_MESSAGE_BYTES } from "../protocol/limits.js";
import type { Answer, ClientEvents, Refused, RequestName, ServerEvents } from "../protocol/messages.js";
import { isRequestName, parseRequest } from "../protocol/requests.js";
import { Client, type Handlers, isWorthRetrying, type PlayerSocket } from "./client.js";
import { ClubSession } from "./club/session.js";
import { ContestSession } from "./contest/session.js";
import type { Limits } from "./limits.js";
import type { Metrics } from "./metrics.js";
import { attachOutbox } from "./outbox.js";
import type { Push } from "./push/push.js";
import { Queue } from "./queue.js";
import { UNAVAILABLE } from "./replica.js";
import { OutsideRequests } from "./room/outside.js";
import { RoomSession } from "./room/session.js";
import type { Venues } from "./venues.js";

/** A connection is dropped when this many of its requests wait for answers. */
const MAX_WAITING_REQUESTS = 2000;

interface Context {
  readonly venues: Venues;
  readonly push: Push;
  readonly limits: Limits;
  readonly maxSockets: number;
  readonly metrics: Metrics;
  addressOf(request: IncomingMessage): string;
  report(error: unknown): void;
}

/** A request goes to the one that has a method of its name. */
const SESSIONS = [RoomSession, ContestSession, ClubSession];

const UNKNOWN_REQUEST = refuse("bad-request", "There is no such request.");

const hostnameOf = (url: string): string | null => (URL.canParse(url) ? new URL(url).hostname : null);

/** A browser names the page that opens a socket. Another site's page may not use its visitor to reach this server. */
const fromOwnPage = ({ headers: { origin, host } }: IncomingMessage): boolean =>
  origin === undefined || hostnameOf(origin) === hostnameOf(`http://${host}`);

export function attachSockets(http: HttpServer, context: Context): Server<ClientEvents, ServerEvents> {
  // Socket.IO would take any Engine.IO 6.6. This is the exact version that outbox.ts is tested with.
  const engine = attach(http, {
    path: "/socket.io",
    // With no polling, a load balancer need not pin a player to a server.
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A phone that has gone silent is noticed within 20 seconds.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    async allowRequest(request, answer) {
      if (!fromOwnPage(request)) return answer("The page is from another site.", false);
      if (engine.clientsCount >= context.maxSockets) return answer("The server is full.", false);
      const address = context.addressOf(request);
      request.socket.once("close", () => context.limits.connections.giveBack(address));
      const refusal = await context.limits.connections.take(address);
      answer(refusal?.message, !refusal);
    },
  });
  const io = new Server<ClientEvents, ServerEvents>({ serveClient: false, connectTimeout: 10_000 }).bind(engine);
  io.on("connection", (socket) => serve(socket, context));
  return io;
}

/** A polite close would wait for a peer that is not listening. */
const drop = (socket: PlayerSocket): unknown => socket.request.socket.destroy();

function serve(socket: PlayerSocket, { venues, push, limits, metrics, addressOf, report }: Context): void {
  const client = new Client(socket, addressOf(socket.request), limits);
  /** Each is made by its first request, since most clients need only one. */
  const sessions = SESSIONS.map((): InstanceType<(typeof SESSIONS)[number]> | undefined => undefined);
  const queue = new Queue();

  async function handle<Name extends RequestName>(name: Name, body: unknown): Promise<Answer<Name>> {
    const request = parseRequest(name, body);
    const kind = SESSIONS.findIndex(({ prototype }) => name in prototype);
    if (kind >= 0) sessions[kind] ??= new SESSIONS[kind](client, venues, push);
    const handlers = (kind < 0
      ? new OutsideRequests(client, venues, push)
      : sessions[kind]) as unknown as Handlers<Name>;
    return request.ok ? handlers[name](request.value) : request;
  }

  async function checkRate(): Promise<Refused | undefined> {
    const refusal = await limits.requests.take(socket.id);
    if (queue.size > MAX_WAITING_REQUESTS || (refusal && (await limits.overruns.take(socket.id)))) drop(socket);
    return refusal;
  }

  async function answerTo(name: unknown, body: unknown): Promise<Answer<RequestName>> {
    const limited = checkRate();
    if (name === "ping") return (await limited) ?? { ok: true };
    try {
      return await queue.add(
        async () => (await limited) ?? (isRequestName(name) ? handle(name, body) : UNKNOWN_REQUEST),
      );
    } catch (error) {
      report(error);
      return UNAVAILABLE;
    }
  }

  attachOutbox(socket.conn, socket.request.socket);
  socket.onAny(async (name: unknown, ...args: unknown[]) => {
    const began = performance.now();
    const acknowledge = typeof args.at(-1) === "function" ? (args.pop() as (answer: unknown) => void) : undefined;
    const [body = {}] = args;
    const answer = await answerTo(name, body);
    acknowledge?.(answer);
    if (name === "move" && !answer.ok && isWorthRetrying(answer)) (sessions[0] as RoomSession | undefined)?.remind();
    const seconds = (performance.now() - began) / 1000;
    metrics.answered(isRequestName(name) ? name : "unknown", answer.ok ? "ok" : answer.code, seconds);
  });
  socket.on("disconnect", (reason) => {
    // A client may not keep the connection and start a new session on it, with a new allowance.
    if (reason === "ping timeout") drop(socket);
    else socket.conn.close();
    void queue.add(() => {
      for (const session of sessions) session?.depart();
    });
  });
}
