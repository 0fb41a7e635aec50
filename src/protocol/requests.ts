// The server's side of messages.ts. The page does not import this, and so does not load zod.
import { z } from "zod";
import { accept, type Result, refuse } from "../cards/result.js";
import { DEFAULT_GAME, GAME_NAMES, type GameName } from "../games.js";
import { DEFAULT_RULES, RULES } from "../golf/presets.js";
import { ROUND_HOLES } from "../golf/round.js";
import { LEVELS, MAX_SEATS } from "../match/seats.js";
import { parseCode } from "./code.js";
import { FACES, MAX_CONTEST_HOLES, MAX_SLOW, MAX_TABLES_ASKED, MAX_WAIT } from "./limits.js";
import type { ContestRequestName, RefusalCode, Refused, Request, RequestName, RoomRequestName } from "./messages.js";
import { parseName, parseTitle } from "./name.js";
import { parsedBy } from "./parsed.js";
import { REACTIONS } from "./table.js";

type Schemas<Names extends RequestName> = { readonly [Name in Names]: z.ZodType<Request<Name>> };

const code = parsedBy(parseCode);
const face = z.int().min(0).lt(FACES);
const person = z.object({ name: parsedBy(parseName), face: face.optional() });
const secret = z.string().min(16).max(64);
const newcomer = person.extend({ newToken: secret.optional() });
const tokens = z.object({ token: z.string(), newToken: secret.optional() });
const match = z.object({ game: z.enum(GAME_NAMES), rules: z.unknown(), holes: z.int().min(1) }).partial();
const level = z.enum(LEVELS);
const seat = z.int().min(0).lt(MAX_SEATS);
const seconds = z.int().min(1).max(MAX_WAIT).nullable().optional();
const move = z.object({ seq: z.int(), move: z.string() });
const named = person.pick({ name: true });
const title = parsedBy(parseTitle);
const contestOptions = z.object({ closes: z.int(), lasts: z.int(), plays: z.boolean() }).partial();
const table = match.extend({ slow: z.int().min(1).max(MAX_SLOW).nullish(), title: title.nullish() });
/** So many bytes, in base64url. Some browsers pad it. */
const bytes = (count: number) =>
  z.string().regex(new RegExp(`^[\\w-]{${Math.ceil((count * 4) / 3)}}=*$`), `Expected ${count} bytes in base64url`);
const subscription = z.object({ endpoint: z.string(), keys: z.object({ p256dh: bytes(65), auth: bytes(16) }) });
const nothing = z.object({});

const ROOM: Schemas<RoomRequestName> = {
  create: person.extend(table.shape),
  join: z.object({ room: code, ...newcomer.shape, displace: z.boolean().optional() }),
  resume: z.object({ room: code, ...tokens.shape, hidden: z.boolean().optional() }),
  tables: z.object({ seats: z.array(z.object({ room: code, token: z.string() })).max(MAX_TABLES_ASKED) }),
  replaceToken: z.object({ room: code, token: z.string(), newToken: secret }),
  watch: z.object({ room: code, ...newcomer.partial().shape }),
  leave: nothing,
  move,
  setName: named,
  setFace: z.object({ face: face.nullable() }),
  react: z.object({ reaction: z.enum(REACTIONS) }),
  record: z.object({ match: z.int().min(1), token: z.string() }).partial(),
  pastMatches: z.object({ before: z.int().min(1).optional() }),
  recap: z.object({ after: z.int().optional() }),
  setHidden: z.object({ hidden: z.boolean() }),
  pushKey: nothing,
  subscribe: z.object({ subscription, language: z.string().max(64).optional() }),
  unsubscribe: z.object({ endpoint: z.string() }),
  addBot: z.object({ level }),
  setLevel: z.object({ seat, level }),
  removeSeat: z.object({ seat, name: z.string().optional() }),
  restoreSeat: z.object({ name: z.string(), id: z.int().optional() }),
  handSeat: z.object({ seat: seat.optional(), watcher: z.string() }),
  configure: table.extend({ wait: seconds, turnLimit: seconds, coach: z.boolean().optional() }),
  start: nothing,
  playTurn: z.object({ seq: z.int() }),
  rematch: nothing,
  reopen: nothing,
};

const CONTEST: Schemas<ContestRequestName> = {
  openContest: person.extend({
    title,
    rules: z.enum(RULES).default(DEFAULT_RULES),
    holes: z.int().min(1).max(MAX_CONTEST_HOLES).default(ROUND_HOLES),
    ...contestOptions.shape,
  }),
  enterContest: z.object({ contest: code, ...newcomer.shape }),
  resumeContest: z.object({ contest: code, ...tokens.shape }),
  watchContest: z.object({ contest: code }),
  standings: z.object({ contest: code }),
  stroke: move,
  finishedHoles: nothing,
  setEntrantName: named,
  removeEntrant: z.object({ id: z.int() }),
  restoreEntrant: z.object({ id: z.int() }),
  configureContest: contestOptions.extend({ title: title.optional() }),
  allowEntries: z.object({ open: z.boolean() }),
  closeContest: nothing,
};

const SCHEMAS: Schemas<RequestName> = { ...ROOM, ...CONTEST, ping: nothing };

export const isRequestName = (name: unknown): name is RequestName =>
  typeof name === "string" && Object.hasOwn(SCHEMAS, name);

/** Fields that a request does not have are dropped. */
export function parseRequest<Name extends RequestName>(name: Name, body: unknown): Result<Request<Name>, RefusalCode> {
  const { data, error } = SCHEMAS[name].safeParse(body);
  if (!error) return accept(data);
  const [issue] = error.issues;
  return issue.code === "custom"
    ? (issue.params as Refused)
    : refuse("bad-request", `${[name, ...issue.path].join(".")}: ${issue.message}.`);
}

const AUTH = z.object({
  games: z.array(z.unknown()).catch([]),
  browser: secret.optional().catch(undefined),
  program: z.literal(true).optional().catch(undefined),
});

/** A newer client may name games that this release lacks, and an older one names none. */
export function parseAuth(auth: unknown): { games: GameName[]; browser?: string; program?: true } {
  const { games = [], browser, program } = AUTH.safeParse(auth).data ?? {};
  return {
    games: games.length > 0 ? GAME_NAMES.filter((name) => games.includes(name)) : [DEFAULT_GAME],
    browser,
    program,
  };
}
