// All that the app stores or exports. A change to a shape needs a new FORMAT, and a migration from each older one.
import * as z from "zod/mini";
import { unwrap } from "../../cards/result.js";
import { deal } from "../../golf/deal.js";
import { RULES as GOLF_RULES, type Rules } from "../../golf/presets.js";
import { ROUND_HOLES } from "../../golf/round.js";
import { outcome, type Position, replay as replayLine, score } from "../../golf/rules.js";
import { LEVELS } from "../../hangten/bots/levels.js";
import { MAX_HOLES, MAX_PLAYERS, type MatchRecord, MIN_PLAYERS, phaseOf, totalsOf } from "../../hangten/match.js";
import { RULES as HANG_TEN_RULES } from "../../hangten/presets.js";
import { replay as replayMatch } from "../../hangten/replay.js";

export const FORMAT = 1;

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const time = z.int().check(z.gte(0), z.lte(Date.UTC(9999, 0)));
/** A date without a time or a zone, such as "2026-12-25". */
export const Day = z.iso.date();
const line = z.string().check(z.regex(/^[1-7d]{0,52}$/));
const dealt = { rules: z.enum(GOLF_RULES), deal: z.string().check(z.regex(/^[1-9]\d{0,19}$/)) };

/** A check that runs only on a value of the right shape. */
const sound = <Value>(holds: (value: Value) => boolean, error: string): z.core.$ZodCheck<Value> =>
  z.refine<Value>(holds, { error, when: ({ issues }) => issues.length === 0 });

/** What names a Golf game in a link. */
export interface Dealt {
  readonly rules: Rules;
  readonly deal: string;
  readonly practice?: boolean;
}

const isLegal = (game: Dealt, moves: string): boolean => replayLine(deal(BigInt(game.deal), game.rules), moves).ok;

/** Every position of a stored line of play, from the deal on. */
export const positionsOf = (game: Dealt, moves: string): Position[] =>
  unwrap(replayLine(deal(BigInt(game.deal), game.rules), moves));

/** A Golf hole at its first finish. */
export const FinishedHole = z.object({
  id,
  game: z.literal("golf"),
  ...dealt,
  moves: line,
  score: z.int(),
  assisted: z.boolean(),
  finishedAt: time,
  /** The daily deal that it was, and whether it was begun after that day. */
  daily: z.optional(z.object({ day: Day, late: z.boolean() })),
  /** The round that it belongs to. */
  round: z.optional(id),
});
export type FinishedHole = z.infer<typeof FinishedHole>;

export const GolfGame = z
  .object({
    ...z.pick(FinishedHole, {
      id: true,
      rules: true,
      deal: true,
      moves: true,
      assisted: true,
      daily: true,
      round: true,
    }).shape,
    /** The moves that Redo plays again. */
    undone: line,
    guided: z.optional(z.boolean()),
    /** A second try from a review, which is never recorded. */
    practice: z.optional(z.boolean()),
    result: z.optional(FinishedHole),
  })
  .check(sound((game) => isLegal(game, game.moves + game.undone), "its moves cannot be played"));
export type GolfGame = z.infer<typeof GolfGame>;

/** `deal` is the first hole's. The last of `holes` is in play. */
export const Round = z.object({
  id,
  ...dealt,
  holes: z.array(GolfGame).check(z.minLength(1), z.maxLength(ROUND_HOLES)),
});
export type Round = z.infer<typeof Round>;

/** A person has no level. */
const Player = z.object({ name: z.string().check(z.maxLength(100)), level: z.nullable(z.enum(LEVELS)) });
export type Player = z.infer<typeof Player>;
const players = z.array(Player).check(z.minLength(MIN_PLAYERS), z.maxLength(MAX_PLAYERS));

const holes = z.int().check(z.gte(1), z.lte(MAX_HOLES));
const record = z.object({
  rules: z.enum(HANG_TEN_RULES),
  players: z.int(),
  holes,
  dealer: z.int(),
  moves: z.array(z.string()),
  shuffles: z.array(z.string()),
}) as z.ZodMiniType<MatchRecord>;

export const FinishedMatch = z.object({
  id,
  game: z.literal("hangten"),
  record,
  players,
  /** The seat whose records it counts for. */
  seat: z.int().check(z.gte(0)),
  totals: z.array(z.int()),
  assisted: z.boolean(),
  finishedAt: time,
});
export type FinishedMatch = z.infer<typeof FinishedMatch>;

export const LocalMatch = z
  .object({
    id,
    record,
    players,
    assisted: z.boolean(),
    guided: z.optional(z.boolean()),
    result: z.optional(z.pick(FinishedMatch, { seat: true, totals: true, finishedAt: true })),
  })
  .check(
    sound(
      ({ record, players }) => players.length === record.players && replayMatch(record).ok,
      "its moves cannot be played",
    ),
  );
export type LocalMatch = z.infer<typeof LocalMatch>;

export const Finished = z.discriminatedUnion("game", [FinishedHole, FinishedMatch]);
export type Finished = z.infer<typeof Finished>;

/** Do a finished game's moves end it, with the score that it claims? Too slow to ask of every game at every read. */
export function isTrue(game: Finished): boolean {
  if (game.game === "golf") {
    const end = isLegal(game, game.moves) ? positionsOf(game, game.moves).at(-1) : undefined;
    return end !== undefined && outcome(end) !== "playing" && score(end) === game.score;
  }
  const match = replayMatch(game.record);
  const seated = game.players.length === game.record.players && game.seat < game.record.players;
  return (
    seated && match.ok && phaseOf(match.value) === "finished" && totalsOf(match.value).join() === game.totals.join()
  );
}

export const Settings = z.object({
  theme: z.enum(["system", "light", "dark"]),
  fourColours: z.boolean(),
  leftHanded: z.boolean(),
  speed: z.enum(["relaxed", "normal", "quick", "instant"]),
  sound: z.boolean(),
  keys: z.boolean(),
  winnableOnly: z.boolean(),
  signal: z.boolean(),
  unseen: z.boolean(),
  golfRules: z.enum(GOLF_RULES),
  hangTen: z.object({ rules: z.enum(HANG_TEN_RULES), holes, players }),
  /** The name used at online tables. */
  name: z.string().check(z.maxLength(100)),
  /** Whether each game's guided hole has been offered. */
  taught: z.object({ golf: z.boolean(), hangTen: z.boolean() }),
});
export type Settings = z.infer<typeof Settings>;

/** The way back to a seat at an online table. It is a secret, so it is never exported. */
export const Ticket = z.object({
  room: z.string(),
  token: z.string(),
  /** Whether a match was under way when this browser last looked. */
  playing: z.optional(z.boolean()),
  /** The number of the table's latest match in which the coach was asked. */
  coached: z.optional(z.int()),
});
export type Ticket = z.infer<typeof Ticket>;
