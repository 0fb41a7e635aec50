// A hole in play is its deal and its moves. Undo, redo and restart only move the line between `moves` and `undone`.
import { navigate } from "wouter/use-hash-location";
import { below } from "../../cards/random.js";
import type { Rules } from "../../golf/presets.js";
import { outcome, type Position, score } from "../../golf/rules.js";
import { paths } from "../paths.js";
import type { GolfGame } from "../storage/formats.js";
import { newId } from "../storage/ids.js";
import { useSettings } from "../storage/settings.js";
import { askSolver } from "../thinking/thinkers.js";
import { type Dealt, positionsOf } from "./dealt.js";

export const newGame = ({ rules, deal, practice }: Dealt): GolfGame => ({
  practice,
  id: newId(),
  rules,
  deal,
  moves: "",
  undone: "",
  assisted: false,
});

export const positionOf = (game: GolfGame): Position => positionsOf(game, game.moves)[game.moves.length];

export const isOver = (game: GolfGame): boolean => outcome(positionOf(game)) !== "playing";

/** The game after a legal move. A finish ends the guide, and the first is its result, whatever is undone later. */
export function withMove(game: GolfGame, move: string): GolfGame {
  const played = {
    ...game,
    moves: game.moves + move,
    undone: game.undone.startsWith(move) ? game.undone.slice(1) : "",
    leap: undefined,
  };
  if (!isOver(played)) return played;
  const next = { ...played, guided: undefined };
  if (game.result || game.practice) return next;
  const { id, rules, deal, moves, assisted, daily, round } = next;
  const finish = { score: score(positionOf(next)), finishedAt: Date.now() };
  return { ...next, result: { id, game: "golf", rules, deal, moves, assisted, daily, round, ...finish } };
}

/** The game as it was after its first `length` moves. Redo plays the rest again. */
export const rewound = (game: GolfGame, length: number): GolfGame => ({
  ...game,
  moves: game.moves.slice(0, length),
  undone: game.moves.slice(length) + game.undone,
  leap: undefined,
  assisted: true,
});

/** Goes back several moves in one step, which one Redo reverses. */
export const leapt = (game: GolfGame, length: number): GolfGame => ({
  ...rewound(game, length),
  leap: game.moves.length - length,
});

export const redone = (game: GolfGame): GolfGame => [...game.undone.slice(0, game.leap ?? 1)].reduce(withMove, game);

/** Six digits, to be easy to pass on. */
export const randomDeal = (): bigint => BigInt(100_000 + below(900_000, Math.random));

/** Goes to a new deal: a winnable one, if that is the setting. */
export async function dealAnother(rules: Rules = useSettings.getState().golfRules): Promise<void> {
  const asked = ++requests;
  const from = location.hash;
  const deal = useSettings.getState().winnableOnly
    ? await askSolver((solver) => solver.firstWinnable(randomDeal(), rules))
    : randomDeal();
  if (asked === requests && from === location.hash) navigate(paths.deal({ rules, deal: String(deal) }));
}

let requests = 0;
