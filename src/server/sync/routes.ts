import type { IncomingMessage } from "node:http";
import type { FastifyError, FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import { refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import {
  ENDINGS,
  MAX_ITEM_LENGTH,
  MAX_WRITE_ITEMS,
  MAX_WRITE_LENGTH,
  type SyncAnswer,
  type SyncRefusal,
  type SyncRequest,
  type SyncRoute,
  WAIT_SECONDS,
} from "../../protocol/sync.js";
import type { Limits } from "../limits.js";
import type { Copies } from "./copies.js";

const base64url = (least: number, most: number): z.ZodString =>
  z
    .string()
    .min(least)
    .max(most)
    .regex(/^[\w-]*$/, "Expected base64url");

const copy = base64url(32, 64);
const cursor = z
  .string()
  .regex(/^[\w-]{1,64}\.\d{1,15}$/, "Expected a cursor from this server")
  .nullable();
const items = z
  .array(z.object({ id: base64url(1, 64), data: base64url(0, MAX_ITEM_LENGTH) }))
  .min(1)
  .max(MAX_WRITE_ITEMS)
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, "Two items have the same id")
  .refine(
    (all) => all.reduce((sum, { data }) => sum + data.length, 0) <= MAX_WRITE_LENGTH,
    `Expected at most ${MAX_WRITE_LENGTH} characters of data`,
  );

const SCHEMAS: { readonly [Route in SyncRoute]: z.ZodType<SyncRequest<Route>> } = {
  read: z.object({ copy, cursor, wait: z.boolean().optional() }),
  write: z.object({ copy, cursor, items }),
  end: z.object({ copy, reason: z.enum(ENDINGS) }),
};

/** Room for the largest write, with its ids and punctuation. */
const BODY_BYTES = MAX_WRITE_LENGTH + 100 * (MAX_WRITE_ITEMS + 10);

const STATUS: Record<SyncRefusal["code"], number> = {
  "bad-request": 400,
  "sync-off": 403,
  stale: 409,
  erased: 410,
  "shut-out": 410,
  "rate-limited": 429,
  unavailable: 503,
  "copy-full": 507,
  "server-full": 507,
};

const OFF = refuse("sync-off", sentence("This server does not link devices."));
const UNAVAILABLE = refuse("unavailable", sentence("The server cannot save your games just now."));
const TOO_MANY = refuse("rate-limited", sentence("The server is busy. Try again in a moment."));

interface Context {
  readonly on: boolean;
  /** There are none until the database is open. */
  copies(): Copies | undefined;
  readonly limits: Limits;
  readonly maxWaiting: number;
  addressOf(request: IncomingMessage): string;
  report(error: unknown): void;
}

const send = (reply: FastifyReply, answer: { readonly ok: true } | SyncRefusal): FastifyReply =>
  reply.code(answer.ok ? 200 : STATUS[answer.code]).send(answer);

/** Linked devices use HTTP, since their items are too large for a socket's messages. No name is in a URL or a log. */
export function addSyncRoutes(app: FastifyInstance, context: Context): void {
  const { on, limits, maxWaiting, addressOf, report } = context;
  let waiting = 0;

  function errorHandler(error: FastifyError, _: unknown, reply: FastifyReply): FastifyReply {
    const { statusCode = 500 } = error;
    if (statusCode === 429) return send(reply, TOO_MANY);
    if (statusCode < 500) return send(reply, refuse("bad-request", error.message));
    report(error);
    return send(reply, UNAVAILABLE);
  }

  function route<Route extends SyncRoute>(
    name: Route,
    answer: (
      copies: Copies,
      body: SyncRequest<Route>,
      address: string,
      reply: FastifyReply,
    ) => Promise<SyncAnswer<Route>>,
  ): void {
    // Encrypted items are not worth compressing.
    app.post(
      `/sync/${name}`,
      { bodyLimit: BODY_BYTES, compress: false, errorHandler },
      async ({ body, raw }, reply) => {
        const copies = context.copies();
        if (!on || !copies) return send(reply, on ? UNAVAILABLE : OFF);
        const { data, error } = SCHEMAS[name].safeParse(body);
        if (!error) return send(reply, await answer(copies, data, addressOf(raw), reply));
        const [{ path, message }] = error.issues;
        return send(reply, refuse("bad-request", `${[name, ...path].join(".")}: ${message}.`));
      },
    );
  }

  route("write", (copies, body, address) => copies.write(body, address));
  route("end", (copies, body, address) => copies.end(body, address));
  route("read", async (copies, body, address, { raw: response }) => {
    if (!body.wait) return copies.read(body);
    const until = new AbortController();
    const timer = setTimeout(() => until.abort(), WAIT_SECONDS * 1000);
    // The usual limit on a silent connection is shorter than the wait.
    response.setTimeout(2 * WAIT_SECONDS * 1000).once("close", () => until.abort());
    waiting++;
    try {
      const refusal = await limits.waitingReads.take(address);
      return refusal ?? (waiting > maxWaiting ? TOO_MANY : await copies.read(body, until.signal));
    } finally {
      waiting--;
      clearTimeout(timer);
      await limits.waitingReads.giveBack(address);
    }
  });
}
