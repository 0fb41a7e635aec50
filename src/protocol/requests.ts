// The server's side of messages.ts. The page does not import this, and so does not load zod.
import { z } from "zod";
import { accept, type Result, refuse } from "../cards/result.js";
import { type AnyRules, DEFAULT_GAME, GAMES } from "../games.js";
import { LEVELS } from "../match/seats.js";
import { parseCode } from "./code.js";
import { MAX_WAIT } from "./limits.js";
import type { RefusalCode, Request, RequestName } from "./messages.js";
import { parseName } from "./name.js";
import { parsedBy } from "./parsed.js";

const game = GAMES[DEFAULT_GAME];

const name = parsedBy(parseName);
const room = parsedBy(parseCode);
const rules = z.enum(Object.keys(game.presets)) as z.ZodType<AnyRules>;
const holes = z.int().min(1).max(game.holes.max);
const level = z.enum(LEVELS);
const seat = z.int().min(0).lt(game.players.max);
const wait = z.int().min(1).max(MAX_WAIT).nullable();
const nothing = z.object({});

const SCHEMAS: { readonly [Name in RequestName]: z.ZodType<Request<Name>> } = {
  create: z.object({ name, rules: rules.default(game.defaultRules), holes: holes.default(game.holes.max) }),
  join: z.object({ room, name }),
  resume: z.object({ room, token: z.string() }),
  watch: z.object({ room, name: name.optional() }),
  leave: nothing,
  record: nothing,
  move: z.object({ seq: z.int(), move: z.string() }),
  addBot: z.object({ level }),
  setLevel: z.object({ seat, level }),
  removeSeat: z.object({ seat, name: z.string().optional() }),
  configure: z.object({ rules, holes, wait, coach: z.boolean() }).partial(),
  start: nothing,
  rematch: nothing,
  reopen: nothing,
  handSeat: z.object({ seat, watcher: z.string() }),
};

export const isRequestName = (name: unknown): name is RequestName =>
  typeof name === "string" && Object.hasOwn(SCHEMAS, name);

/** Fields that a request does not have are dropped. */
export function parseRequest<Name extends RequestName>(name: Name, body: unknown): Result<Request<Name>, RefusalCode> {
  const { data, error } = SCHEMAS[name].safeParse(body);
  if (!error) return accept(data);
  const [issue] = error.issues;
  return issue.code === "custom"
    ? refuse(issue.params?.code, issue.message)
    : refuse("bad-request", `${[name, ...issue.path].join(".")}: ${issue.message}.`);
}
