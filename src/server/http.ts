import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import files from "@fastify/static";
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from "fastify";
import { cleanPath, pathOfLink } from "../protocol/link.js";
import type { Health } from "../protocol/messages.js";
import { fromThisMachine, urlsOf } from "./addresses.js";
import { PAGE_REQUESTS_A_MINUTE } from "./limits.js";
import type { Metrics } from "./metrics.js";
import { APP } from "./page.js";

const HASHED = join(APP, "assets");

/** A connection that has not sent a whole request by then is closed, and so is one that stops reading its answer. */
const SILENCE_MS = 10_000;

/** A balancer that asks often, for everyone, must not be told that the server is down. */
const UNLIMITED = { config: { rateLimit: false } } as const;

const SELF = ["'self'"];
const NONE = ["'none'"];

// Helmet's own policy would upgrade every request to https, which breaks a page served over http on a home network.
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: [...SELF, "data:"],
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  baseUri: NONE,
  formAction: SELF,
  frameAncestors: NONE,
};

/** A link that was changed on its way can bring a token here. So the log has only as much as names a file or a route. */
const loggedRequest = ({ method, url, ip }: FastifyRequest): Record<string, string | undefined> => ({
  method,
  url: /^\/(assets\/)?[\w.-]*/.exec(url)?.[0],
  remoteAddress: ip,
});

/** The app's own address for a path. */
const inApp = (path: string): string => `/#${encodeURI(path)}`;

const NOT_FOUND = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<title>Underpar</title>
<p>There is no page at this address. <a href="/">Go to Underpar</a></p>
</html>`;

/**
 * A link whose `#` was percent-encoded is sent on to the app. Any other address is not found, and a browser then asks
 * the app, which opens it if it can, and otherwise says so in the player's language.
 */
function answerUnknown({ url }: FastifyRequest, reply: FastifyReply): FastifyReply {
  const path = pathOfLink(url);
  reply.header("cache-control", "no-store");
  if (path) return reply.redirect(inApp(path));
  return reply
    .code(404)
    .header("refresh", `0; url=${inApp(cleanPath(url))}`)
    .type("text/html; charset=utf-8")
    .send(NOT_FOUND);
}

interface Context {
  readonly logLevel: string;
  readonly limited: boolean;
  readonly maxConnections: number;
  readonly metrics: Metrics;
  addressOf(request: IncomingMessage): string;
  healthy(): Promise<boolean>;
}

/** The app's files, and the operator's two routes. */
export async function createHttp({
  logLevel,
  limited,
  maxConnections,
  metrics,
  addressOf,
  healthy,
}: Context): Promise<FastifyInstance> {
  const app = fastify({
    logger: { level: logLevel, stream: process.stderr, serializers: { req: loggedRequest } },
    frameworkErrors: (_, request, reply) => answerUnknown(request, reply),
    forceCloseConnections: true,
    connectionTimeout: SILENCE_MS,
    requestTimeout: SILENCE_MS,
    http: { headersTimeout: SILENCE_MS, connectionsCheckingInterval: SILENCE_MS / 5 },
  });
  app.server.maxConnections = maxConnections;
  // A browser keeps its connections for a while, in case it wants more. They are the first to make room.
  app.server.on("drop", () => app.server.closeIdleConnections());
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // These need TLS, and over plain http a browser complains of them. The proxy that has TLS can add them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  if (limited) {
    await app.register(rateLimit, { max: PAGE_REQUESTS_A_MINUTE, keyGenerator: ({ raw }) => addressOf(raw) });
  }
  app.setNotFoundHandler(answerUnknown);
  app.addHook("onRequest", async (request, reply) =>
    pathOfLink(request.url) ? answerUnknown(request, reply) : undefined,
  );
  await app.register(compress, { globalDecompression: false });
  await app.register(files, {
    root: APP,
    cacheControl: false,
    setHeaders: (reply, path) =>
      reply.header("cache-control", path.startsWith(HASHED) ? "public, max-age=31536000, immutable" : "no-cache"),
  });

  app.get("/health", UNLIMITED, async ({ raw }, reply): Promise<Health> => {
    const ok = await healthy();
    reply.code(ok ? 200 : 503).header("cache-control", "no-store");
    if (!fromThisMachine(raw)) return { ok, name: "underpar" };
    return { ok, name: "underpar", network: urlsOf(app.server.address() as AddressInfo).network[0] ?? null };
  });
  app.get("/metrics", UNLIMITED, (_, reply) => {
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
  return app;
}
