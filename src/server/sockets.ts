import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server } from "socket.io";
import { refuse } from "../cards/result.js";
import { MAX_MESSAGE_BYTES } from "../protocol/limits.js";
import type { Answer, ClientEvents, RefusalCode, RequestName, ServerEvents } from "../protocol/messages.js";
import { isRequestName, parseRequest } from "../protocol/requests.js";
import type { Limits } from "./limits.js";
import type { Metrics } from "./metrics.js";
import { Queue } from "./queue.js";
import type { PlayerSocket } from "./room/guest.js";
import { UNAVAILABLE } from "./room/live-room.js";
import type { Rooms } from "./rooms.js";
import { type Handlers, Session } from "./session.js";

interface Context {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly metrics: Metrics;
  addressOf(request: IncomingMessage): string;
  report(error: unknown): void;
}

const UNKNOWN_REQUEST = refuse("bad-request", "There is no such request.");

const WORTH_RETRYING: readonly RefusalCode[] = ["rate-limited", "unavailable"];

const hostnameOf = (url: string): string | null => (URL.canParse(url) ? new URL(url).hostname : null);

/** A browser names the page that opens a socket. Another site's page may not use its visitor to reach this server. */
const fromOwnPage = ({ headers: { origin, host } }: IncomingMessage): boolean =>
  origin === undefined || hostnameOf(origin) === hostnameOf(`http://${host}`);

export function attachSockets(http: HttpServer, context: Context): Server {
  const io = new Server<ClientEvents, ServerEvents>(http, {
    // With no polling, a load balancer need not pin a player to a server.
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A phone that has gone silent is noticed within 20 seconds.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    async allowRequest(request, answer) {
      if (!fromOwnPage(request)) return answer("The page is from another site.", false);
      const address = context.addressOf(request);
      request.socket.once("close", () => context.limits.connections.giveBack(address));
      const refusal = await context.limits.connections.take(address);
      answer(refusal?.message, !refusal);
    },
  });
  io.on("connection", (socket) => serve(socket, context));
  return io;
}

async function handle<Name extends RequestName>(handlers: Handlers, name: Name, body: unknown): Promise<Answer<Name>> {
  const request = parseRequest(name, body);
  return request.ok ? handlers[name](request.value) : request;
}

function serve(socket: PlayerSocket, { rooms, limits, metrics, addressOf, report }: Context): void {
  const session = new Session(socket, addressOf(socket.request), rooms, limits);
  const queue = new Queue();

  socket.onAny(async (name: unknown, ...args: unknown[]) => {
    const began = performance.now();
    const acknowledge = typeof args.at(-1) === "function" ? (args.pop() as (answer: unknown) => void) : undefined;
    const known = isRequestName(name);
    const [body = {}] = args;
    const allowed = limits.requests.take(socket.id);
    const answer = await queue
      .add(async () => (await allowed) ?? (known ? handle(session, name, body) : UNKNOWN_REQUEST))
      .catch((error) => {
        report(error);
        return UNAVAILABLE;
      });
    acknowledge?.(answer);
    if (name === "move" && !answer.ok && WORTH_RETRYING.includes(answer.code)) session.remind();
    metrics.answered(known ? name : "unknown", answer.ok ? "ok" : answer.code, (performance.now() - began) / 1000);
  });
  socket.on("disconnect", () => {
    // A client may not keep the connection and start a new session on it, with a new allowance.
    socket.conn.close();
    void queue.add(() => session.depart());
  });
}
