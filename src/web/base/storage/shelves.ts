// Every shelf. One that is made here is exported, imported and recorded with no more said.

import * as z from "zod/mini";
import { GAME_NAMES } from "../../../games.js";
import {
  mergeChallenges,
  mergeHoles,
  mergeMatches,
  mergePads,
  mergePuzzles,
  mergeRounds,
  noteCorrections,
} from "./conflicts.js";
import type { Dealt } from "./dealt.js";
import { Challenge, type Finished, GolfGame, LocalMatch, Pad, Puzzle, Round } from "./formats.js";
import { dealProgress, holeProgress, lastHoleId, matchProgress, roundProgress } from "./progress.js";
import { type Kind, shelf as makeShelf, type Shelf } from "./shelf.js";

export { holeProgress, matchProgress, roundProgress };

export const SHELVES: Shelf<unknown>[] = [];

export function shelf<Item>(kind: Kind<Item>): Shelf<Item> {
  const made = makeShelf(kind);
  SHELVES.push(made as Shelf<unknown>);
  return made;
}

export const dealKey = ({ rules, deal, practice }: Dealt): string => `${rules}/${deal}${practice ? "/practice" : ""}`;

const idOf = ({ id }: { readonly id: string }): string => id;
const resultOf = ({ result }: GolfGame): Finished[] => (result ? [result] : []);
const holes = { schema: GolfGame, progressOf: holeProgress, merge: mergeHoles, resultsOf: resultOf, lastId: idOf };

export const deals = shelf<GolfGame>({
  ...holes,
  name: "deals",
  keyOf: dealKey,
  progressOf: dealProgress,
});

export const dailies = shelf<GolfGame>({ ...holes, name: "dailies", keyOf: idOf });

export const rounds = shelf<Round>({
  name: "rounds",
  schema: Round,
  keyOf: dealKey,
  progressOf: roundProgress,
  merge: mergeRounds,
  resultsOf: (round) => round.holes.flatMap(resultOf),
  lastId: lastHoleId,
});

export const puzzleKey = (puzzle: Dealt & Pick<Puzzle, "moves">): string => `${dealKey(puzzle)}/${puzzle.moves}`;

export const puzzles = shelf<Puzzle>({
  name: "puzzles",
  schema: Puzzle,
  keyOf: puzzleKey,
  progressOf: ({ due }) => (due === undefined ? "finished" : "begun"),
  // Enough that one is learned for as long as its hole is recent.
  spare: 300,
  merge: mergePuzzles,
});

export const challengeKey = ({ rules, deal, holes }: Omit<Challenge, "rows">): string => `${rules}/${deal}/${holes}`;

export const challenges = shelf<Challenge>({
  name: "challenges",
  schema: Challenge,
  keyOf: challengeKey,
  merge: mergeChallenges,
});

export const matches = shelf<LocalMatch>({
  name: "matches",
  schema: LocalMatch,
  keyOf: idOf,
  progressOf: matchProgress,
  // Each is replayed at the start. This leaves an untouched one of each game, and a finished one.
  spare: GAME_NAMES.length + 1,
  merge: mergeMatches,
  resultsOf: ({ id, game, record, players, assisted, result }) =>
    result ? [{ id, game, record, players, assisted, ...result }] : [],
  lastId: idOf,
});

/** Four-card's opening looks that are over, so that opening a match again gives no second one. */
export const looks = shelf<string>({
  name: "looks",
  schema: z.string(),
  keyOf: (look) => look,
  // Each matters only until its seat's first turn.
  progressOf: () => "finished",
  secret: true,
});

export const pads = shelf<Pad>({
  name: "pads",
  schema: Pad,
  keyOf: idOf,
  progressOf: ({ played, holes }) => (played.length < holes ? "begun" : "finished"),
  // A pad is small, and has no copy in the archive.
  spare: Infinity,
  merge: mergePads,
  noteChange: noteCorrections,
});
