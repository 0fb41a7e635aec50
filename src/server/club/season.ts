import { isDeepStrictEqual } from "node:util";
import { accept, refuse } from "../../cards/result.js";
import { sentence } from "../../cards/sentence.js";
import { type NamedTally, SEASON_GAMES, type SeasonGame } from "../../protocol/club.js";
import type { Request } from "../../protocol/messages.js";
import type { Log, Stream } from "../store/log.js";
import { apply, type Change, type Club, memberWithId, NO_CLUB, type Result, whatIsOn } from "./club.js";
import { type Decision, NO_MEMBER, type Ruling } from "./decision.js";
import { EVENING_ON, runningEvening } from "./evening.js";
import { finishesOf, tally, whoPlayed } from "./points.js";

export const NO_SEASON = refuse("no-season", sentence("That season has not begun."));

export const byGame = <Value>(make: (game: SeasonGame) => Value): Record<SeasonGame, Value> =>
  Object.fromEntries(SEASON_GAMES.map((game) => [game, make(game)])) as Record<SeasonGame, Value>;

export const resultsIn = ({ results }: Club, game: SeasonGame): Result[] => results.filter((one) => one.game === game);

/** Every member, best first. */
export function standingsOf(club: Club, game: SeasonGame): NamedTally[] {
  const people = new Map(club.roster.members.map(({ id, name, face }) => [id, { name, face }]));
  return tally(resultsIn(club, game), [...people.keys()]).map((row) => ({ name: "", ...row, ...people.get(row.id) }));
}

const put = (result: Result, before?: Result): Ruling =>
  accept(isDeepStrictEqual(result, before) ? null : { kind: "result", result });

export const strike =
  ({ id, struck }: Request<"strikeResult">): Decision =>
  ({ results }) => {
    const result = results.find((one) => one.id === id);
    return result
      ? put({ ...result, struck }, result)
      : refuse("no-result", sentence("That result is not part of this season."));
  };

export const enterResult =
  ({ pad, game, title, scores }: Request<"enterResult">): Decision =>
  (club, now) => {
    const ids = new Set(scores.map(({ id }) => id));
    if (ids.size < 2 || ids.size < scores.length) {
      return refuse("too-few", sentence("A result needs two members or more, each with one score."));
    }
    if (scores.some(({ id }) => !memberWithId(club, id))) return NO_MEMBER;
    const before = club.results.find((result) => result.pad === pad);
    const finishes = finishesOf(scores.map(({ id, score }) => ({ id, score, rank: score })));
    return put({ id: club.lastResult + 1, at: now, ...before, pad, game, title: title ?? null, finishes }, before);
  };

export const endSeason =
  (number: number): Decision =>
  (club, now) => {
    if (number > club.season.number) return NO_SEASON;
    if (number < club.season.number) return accept(null);
    if (runningEvening(club)) return EVENING_ON;
    const winners = byGame((game) => whoPlayed(standingsOf(club, game)).filter(({ place }) => place === 1));
    const previous = { number, began: club.season.began, ended: now, winners };
    const season = { number: number + 1, began: now, previous };
    const listings = whatIsOn(club, now);
    return accept({ kind: "season", checkpoint: { ...club, season, listings, results: [], evening: null } });
  };

/** The club after each row of the season with this number. */
async function* replay(log: Log, stream: Stream, number: number): AsyncGenerator<Club> {
  let club = NO_CLUB;
  for await (const { change } of log.read<Change>(stream, await log.beforeCheckpoint(stream, number))) {
    club = apply(club, change);
    if (club.season.number > number) return;
    yield club;
  }
}

/** Reads the club as it was when a past season ended, so that memory need hold only the present one. */
export async function readSeasonEnd(log: Log, stream: Stream, number: number): Promise<Club> {
  let last = NO_CLUB;
  for await (const club of replay(log, stream, number)) last = club;
  return last;
}

/** Reads the club as it was when a season began, which says who won the one before. */
export const readSeasonStart = async (log: Log, stream: Stream, number: number): Promise<Club> =>
  (await replay(log, stream, number).next()).value ?? NO_CLUB;
