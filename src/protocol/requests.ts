// The server's side of messages.ts. The page does not import this, and so does not load zod.
import { z } from "zod";
import { accept, type Result, refuse } from "../cards/result.js";
import { DEFAULT_GAME, GAME_NAMES, type GameName } from "../games.js";
import { DEFAULT_RULES, RULES } from "../golf/presets.js";
import { ROUND_HOLES } from "../golf/round.js";
import { LEVELS, MAX_SEATS } from "../match/seats.js";
import { SEASON_GAMES } from "./club.js";
import { parseCode } from "./code.js";
import {
  FACES,
  MAX_CLUB_TOKENS,
  MAX_CONTEST_HOLES,
  MAX_PAD_SCORES,
  MAX_SLOW,
  MAX_TABLES_ASKED,
  MAX_WAIT,
} from "./limits.js";
import type {
  ClubRequestName,
  ContestRequestName,
  OutsideRequestName,
  RefusalCode,
  Refused,
  Request,
  RequestName,
  RoomRequestName,
} from "./messages.js";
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
const language = z.string().max(64).optional();
const numbered = z.object({ id: z.int() });
const nothing = z.object({});

const ROOM: Schemas<RoomRequestName> = {
  create: person.extend({ ...table.shape, club: code.optional() }),
  join: z.object({ room: code, ...newcomer.shape, displace: z.boolean().optional() }),
  resume: z.object({ room: code, ...tokens.shape, hidden: z.boolean().optional() }),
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
  subscribe: z.object({ subscription, language }),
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

const OUTSIDE: Schemas<OutsideRequestName> = {
  tables: z.object({
    seats: z.array(z.object({ room: code, token: z.string() })).max(MAX_TABLES_ASKED),
    subscription: subscription.optional(),
    language,
  }),
  replaceToken: z.object({ room: code, token: z.string(), newToken: secret }),
  pushKey: nothing,
};

const contest = z.object({
  title,
  rules: z.enum(RULES).default(DEFAULT_RULES),
  holes: z.int().min(1).max(MAX_CONTEST_HOLES).default(ROUND_HOLES),
});

const CONTEST: Schemas<ContestRequestName> = {
  openContest: person.extend({ ...contest.shape, ...contestOptions.shape, club: code.optional() }),
  enterContest: z.object({ contest: code, ...newcomer.shape }),
  resumeContest: z.object({ contest: code, ...tokens.shape }),
  watchContest: z.object({ contest: code }),
  standings: z.object({ contest: code }),
  stroke: move,
  finishedHoles: nothing,
  setEntrantName: named,
  removeEntrant: numbered,
  restoreEntrant: numbered,
  configureContest: contestOptions.extend({ title: title.optional() }),
  allowEntries: z.object({ open: z.boolean() }),
  closeContest: nothing,
};

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const season = z.int().min(1);
const standings = z.object({ game: z.enum(SEASON_GAMES), season: season.optional() });
const timeZone = z.string().refine(isTimeZone, {
  params: refuse("bad-request", "setWeekly.weekly.timeZone: Expected a time zone, such as Europe/Paris."),
});

const CLUB: Schemas<ClubRequestName> = {
  openClub: person.extend({ title }),
  peekClub: z.object({ club: code }),
  findClub: z.object({ code, tokens: z.array(z.string()).max(MAX_CLUB_TOKENS) }),
  joinClub: z.object({ club: code, ...newcomer.shape }),
  resumeClub: z.object({ club: code, ...tokens.shape }),
  watchClub: z.object({ club: code, token: z.string() }),
  leaveClub: nothing,
  editMember: named.extend({ face: face.nullable() }).partial(),
  subscribeClub: ROOM.subscribe,
  unsubscribeClub: ROOM.unsubscribe,
  season: standings,
  headToHead: standings.extend({ id: z.int().optional() }),
  results: z.object({ season, before: z.int() }).partial(),
  pastSeasons: z.object({ before: season.optional() }),
  checkIn: numbered.partial(),
  checkOut: numbered.partial(),
  sitOut: numbered.partial(),
  configureClub: z.object({ title, open: z.boolean() }).partial(),
  setOrganiser: numbered.extend({ organiser: z.boolean() }),
  removeMember: numbered,
  restoreMember: numbered,
  recoverMember: numbered,
  deleteClub: nothing,
  openScreen: nothing,
  closeScreens: nothing,
  strikeResult: numbered.extend({ struck: z.boolean() }),
  enterResult: z.object({
    pad: z.string().min(1).max(64),
    game: z.enum(SEASON_GAMES),
    title: title.optional(),
    scores: z.array(numbered.extend({ score: z.int() })).max(MAX_PAD_SCORES),
  }),
  endSeason: z.object({ season }),
  setWeekly: z.object({
    weekly: contest.extend({ day: z.int().min(0).max(6), timeZone }).nullable(),
    startNow: z.boolean().optional(),
  }),
  openEvening: match.extend({ game: z.enum(GAME_NAMES) }),
  nextRound: z.object({ byStanding: z.boolean(), round: z.int().min(1) }).partial(),
  playFor: z.object({ room: code, id: z.int().optional() }),
  endEvening: nothing,
};

const SCHEMAS: Schemas<RequestName> = { ...ROOM, ...OUTSIDE, ...CONTEST, ...CLUB, ping: nothing };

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
