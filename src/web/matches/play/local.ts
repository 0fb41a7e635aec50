// A match on this device. What is stored is its record, and the match is that record replayed.
import { t } from "@lingui/core/macro";
import { navigate } from "wouter/use-hash-location";
import { below, shuffler } from "../../../cards/random.js";
import { unwrap } from "../../../cards/result.js";
import { type AnyMatch, type AnyMove, type AnyRecord, GAMES, type GameName } from "../../../games.js";
import { phaseOf, totalsOf, turnOf } from "../../../match/match.js";
import { play, replay, startMatch } from "../../../match/record.js";
import { paths } from "../../base/paths.js";
import type { LocalMatch } from "../../base/storage/formats.js";
import { newId } from "../../base/storage/ids.js";
import { offerGuide, type Setup, useSettings } from "../../base/storage/settings.js";
import { matches } from "../../base/storage/shelves.js";
import { peopleOf, seated } from "./people.js";

const replayed = new WeakMap<AnyRecord, AnyMatch>();

function remembered(match: AnyMatch, record = match.record): AnyMatch {
  replayed.set(record, match);
  return match;
}

export const matchOf = ({ game, record }: Pick<LocalMatch, "game" | "record">): AnyMatch =>
  replayed.get(record) ?? remembered(unwrap(replay(GAMES[game], record)), record);

export const isFinished = (local: LocalMatch): boolean => phaseOf(matchOf(local)) === "finished";

/** "Hole 3 of 10". */
export function progressOf(local: LocalMatch): string {
  const match = matchOf(local);
  const hole = match.scorecard.length + (turnOf(match) === null ? 0 : 1);
  return t`Hole ${hole} of ${{ holes: match.setup.holes }}`;
}

/** Deals a match, and gives its address. A player's first hole of each game is guided, unless `guide` is false. */
export function beginMatch(game: GameName, { rules, holes, players }: Setup, guide = true): string {
  const setup = { rules, holes, players: players.length, dealer: below(players.length, Math.random) };
  const { record } = remembered(unwrap(startMatch(GAMES[game], setup, shuffler(Math.random))));
  const isNew = !matches.use.getState().some((local) => local.game === game);
  const guided = guide && peopleOf(players).length > 0 && offerGuide(game) && isNew;
  const id = newId();
  matches.put({ id, game, record, players: seated(players), assisted: false, guided });
  return paths.match(game, id);
}

/** The match of a game that one tap on Play goes back to. */
export const matchInPlay = (shelf: readonly LocalMatch[], game: GameName): LocalMatch | undefined =>
  shelf.find((local) => local.game === game && !isFinished(local));

/** Goes back to the match in play, or else deals one as it was last set up. */
export function playMatch(game: GameName): void {
  const local = matchInPlay(matches.use.getState(), game);
  navigate(local ? paths.match(game, local.id) : beginMatch(game, useSettings.getState()[game]));
}

/** The match after some legal moves. */
export const after = (game: GameName, match: AnyMatch, moves: readonly AnyMove[]): AnyMatch =>
  remembered(moves.reduce((match, move) => unwrap(play(GAMES[game], match, move, shuffler(Math.random))), match));

/** Makes legal moves, and stores the match. It goes into the records of its first person. */
export function playMoves(local: LocalMatch, moves: readonly AnyMove[]): void {
  // Another tab may have moved in the meantime.
  if (matches.find(local.id)?.record !== local.record) return;
  const match = after(local.game, matchOf(local), moves);
  const seat = peopleOf(local.players)[0] ?? null;
  matches.put({
    ...local,
    record: match.record,
    guided: local.guided && turnOf(match) !== null,
    result: phaseOf(match) === "finished" ? { seat, totals: totalsOf(match), finishedAt: Date.now() } : undefined,
  });
}
