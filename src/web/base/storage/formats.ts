// The games that the app stores or exports. A change to a released shape needs a migration: see migrations.ts.
import * as z from "zod/mini";
import { type AnyCard, DECK, JOKER } from "../../../cards/card.js";
import { type AnyRecord, type AnyRules, GAME_NAMES, GAMES, type GameName } from "../../../games.js";
import { RULES as GOLF_RULES } from "../../../golf/presets.js";
import { parseReview } from "../../../golf/review.js";
import { ROUND_HOLES } from "../../../golf/round.js";
import { outcome, score } from "../../../golf/rules.js";
import { parseSetup, phaseOf, totalsOf } from "../../../match/match.js";
import { replay } from "../../../match/record.js";
import { LEVELS, MAX_SEATS } from "../../../match/seats.js";
import { MAX_TITLE_LENGTH, MAX_UNITS_A_CHARACTER } from "../../../protocol/limits.js";
import { isLegal, positionsOf } from "./dealt.js";

const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
const time = z.int().check(z.gte(0), z.lte(Date.UTC(9999, 0)));
/** A date without a time or a zone, such as "2026-12-25". */
export const Day = z.iso.date();
const line = z.string().check(z.regex(/^[1-7d]{0,52}$/));
/** A person's name or a contest's title. The rule for typing one is stricter: see protocol/name.ts. */
export const name = z.string().check(z.maxLength(MAX_TITLE_LENGTH * MAX_UNITS_A_CHARACTER));
const rules = z.enum(GOLF_RULES);

/** A check that runs only on a value of the right shape. */
export const sound = <Value>(holds: (value: Value) => boolean, error: string): z.core.$ZodCheck<Value> =>
  z.refine<Value>(holds, { error, when: ({ issues }) => issues.length === 0 });

/** A Golf hole at its first finish. */
export const FinishedHole = z.object({
  id,
  game: z.literal("golf"),
  rules,
  deal: z.string().check(z.regex(/^[\w-]{1,120}$/)),
  moves: line,
  score: z.int(),
  assisted: z.boolean(),
  finishedAt: time,
  /** The daily deal that it was, and whether it was begun after that day. */
  daily: z.optional(z.object({ day: Day, late: z.boolean() })),
  /** The round that it belongs to. */
  round: z.optional(id),
  /** The contest that it belongs to, and which of its holes it was. */
  contest: z.optional(z.object({ code: name, title: name, hole: z.int() })),
  /** The caddie's verdict on each move, once it has been worked out. */
  review: z.optional(z.string()),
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
    /** How many of them the next Redo plays, after a restart or another leap back. */
    leap: z.optional(z.int().check(z.gte(1))),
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
  rules,
  deal: z.string().check(z.regex(/^[1-9]\d{0,19}$/)),
  holes: z.array(GolfGame).check(z.minLength(1), z.maxLength(ROUND_HOLES)),
});
export type Round = z.infer<typeof Round>;

/** A round's hole has one id on every device that plays the round, so it counts once. */
export const holeId = (round: string, deal: string): string => `${round}-${deal}`;

/** A position of Practice that has been tried: the deal, and the moves that lead to it. */
export const Puzzle = z
  .object({
    ...z.pick(FinishedHole, { rules: true, deal: true, moves: true }).shape,
    /** The strokes that it cost in play. */
    cost: z.number(),
    triedAt: time,
    missed: z.boolean(),
    /** When it comes back, unless it has been learned. */
    due: z.optional(time),
  })
  .check(sound((puzzle) => isLegal(puzzle, puzzle.moves), "its moves cannot be played"));
export type Puzzle = z.infer<typeof Puzzle>;

/** One person's play of a challenge. Its `id` tells it from a namesake's. */
const Row = z.object({
  id: z.int().check(z.gte(0)),
  name,
  holes: z.array(z.pick(FinishedHole, { moves: true, assisted: true })),
});
export type Row = z.infer<typeof Row>;

/** The rows that links have brought for a deal, or for the round that starts with it. */
export const Challenge = z.object({
  ...z.pick(FinishedHole, { rules: true, deal: true }).shape,
  holes: z.literal([1, ROUND_HOLES]),
  rows: z.array(Row),
});
export type Challenge = z.infer<typeof Challenge>;

/** A person has no level, and may have no name. */
const Player = z.object({
  name,
  level: z.nullable(z.enum(LEVELS)),
  face: z.optional(z.int()),
  program: z.optional(z.literal(true)),
});
export type Player = z.infer<typeof Player>;
export const players = z.array(Player).check(z.minLength(2), z.maxLength(MAX_SEATS));

/** Its game judges the rest, by replaying it. */
const record = z.object({
  rules: z.union([z.string(), z.looseObject({ preset: z.string() })]),
  players: z.int(),
  holes: z.int(),
  dealer: z.int(),
  moves: z.array(z.string()),
  shuffles: z.array(z.string()),
  standIns: z.optional(z.array(z.int())),
}) as z.ZodMiniType as z.ZodMiniType<AnyRecord>;

export const FinishedMatch = z.object({
  id,
  game: z.enum(GAME_NAMES),
  record,
  players,
  /** The seat whose records it counts for. A match among computers has none. */
  seat: z.nullable(z.int().check(z.gte(0))),
  totals: z.array(z.int()),
  assisted: z.boolean(),
  /** A computer made most of the seat's moves, so it is no win. */
  stoodIn: z.optional(z.boolean()),
  finishedAt: time,
});
export type FinishedMatch = z.infer<typeof FinishedMatch>;

export const LocalMatch = z
  .object({
    ...z.pick(FinishedMatch, { id: true, game: true, record: true, players: true, assisted: true }).shape,
    guided: z.optional(z.boolean()),
    result: z.optional(z.pick(FinishedMatch, { seat: true, totals: true, finishedAt: true })),
  })
  .check(
    sound(
      ({ game, record, players }) => players.length === record.players && replay(GAMES[game], record).ok,
      "its moves cannot be played",
    ),
  );
export type LocalMatch = z.infer<typeof LocalMatch>;

export const MAX_PAD_SCORE = 999;

const padLayout = z.array(z.enum([...DECK, JOKER]));

const PadHole = z.object({
  /** For each seat, the score that was typed, or the layout that was tapped in. */
  entries: z.array(z.union([z.int().check(z.gte(-MAX_PAD_SCORE), z.lte(MAX_PAD_SCORE)), padLayout])),
  /** Who went out, where a house rule asks. */
  out: z.optional(z.int()),
  /** For each seat, a layout that the rules no longer allow. Its entry is its last score, until they allow it again. */
  setAside: z.optional(z.array(z.nullable(padLayout))),
});
export type PadHole = z.infer<typeof PadHole>;

/** Is it a number, or a whole layout of cards that these rules have? */
export function fitsPad({ game, rules }: { game: GameName; rules: AnyRules }, entry: number | AnyCard[]): boolean {
  const { rows, columns } = GAMES[game].grid(rules);
  return (
    typeof entry === "number" ||
    (entry.length === rows * columns && entry.every((card) => GAMES[game].parseCard(card, rules).ok))
  );
}

/** Can a game be played so? The rules must be in full. */
export function isPlayable(game: GameName, setup: { rules: AnyRules; holes: number; players: Player[] }): boolean {
  const parsed = parseSetup(GAMES[game], { ...setup, players: setup.players.length, dealer: 0 });
  return (
    parsed.ok && Object.entries(parsed.value.rules).every(([name, choice]) => Object(setup.rules)[name] === choice)
  );
}

/** The scores of a match that is played with real cards. */
export const Pad = z
  .object({
    id,
    game: z.enum(GAME_NAMES),
    rules: z.custom<AnyRules>(),
    holes: z.int(),
    players,
    played: z.array(PadHole),
    changedAt: time,
    /** When each of its parts was last corrected, so that two devices' corrections can both be kept. */
    correctedAt: z.optional(z.record(z.string(), time)),
  })
  .check(
    sound(
      (pad) =>
        isPlayable(pad.game, pad) &&
        pad.played.length <= pad.holes &&
        pad.played.every(
          ({ entries }) => entries.length === pad.players.length && entries.every((entry) => fitsPad(pad, entry)),
        ),
      "its scores do not fit its game",
    ),
  );
export type Pad = z.infer<typeof Pad>;

export const Finished = z.discriminatedUnion("game", [FinishedHole, FinishedMatch]);
export type Finished = z.infer<typeof Finished>;

/** Do a finished game's moves end it, with the score and the review that it claims? Too slow to ask of every game at every read. */
export function isTrue(game: Finished): boolean {
  if (game.game === "golf") {
    const end = isLegal(game, game.moves) ? positionsOf(game, game.moves).at(-1) : undefined;
    const review = game.review === undefined ? undefined : parseReview(game.review);
    const reviewed = !review || (review.ok && review.value.length === game.moves.length);
    return reviewed && end !== undefined && outcome(end) !== "playing" && score(end) === game.score;
  }
  const match = replay(GAMES[game.game], game.record);
  const seated = game.players.length === game.record.players && (game.seat ?? 0) < game.record.players;
  return (
    seated && match.ok && phaseOf(match.value) === "finished" && totalsOf(match.value).join() === game.totals.join()
  );
}
