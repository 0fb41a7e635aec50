// A hole in play is its deal and its moves. Undo, redo and restart only move the line between `moves` and `undone`.
import { navigate } from "wouter/use-hash-location";
import type { Card } from "../../../cards/card.js";
import { below } from "../../../cards/random.js";
import type { Rules } from "../../../golf/presets.js";
import { DRAW, outcome, type Position, score } from "../../../golf/rules.js";
import { paths } from "../../base/paths.js";
import { type Dealt, dealCode, isLegal, positionsOf, startOf, turnedIn } from "../../base/storage/dealt.js";
import type { GolfGame } from "../../base/storage/formats.js";
import { newId } from "../../base/storage/ids.js";
import { useSettings } from "../../base/storage/settings.js";
import { askSolverLater } from "../../base/workers/later.js";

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

const drawsIn = ({ moves }: GolfGame): number => moves.split(DRAW).length - 1;

/** Is the next card of the stock one that only the player, with the real cards, can name? */
export const mustAsk = (game: GolfGame): boolean =>
  drawsIn(game) === turnedIn(game) && positionOf(game).stock.length > 1;

/** The game after this card is turned from a face-down stock. It is part of the deal from now on. */
export function withTurned(game: GolfGame, card: Card): GolfGame {
  const [start, drawn] = [startOf(game), drawsIn(game)];
  const stock = start.stock.with(start.stock.indexOf(card), start.stock[drawn]).with(drawn, card);
  const deal = dealCode({ ...start, stock }, Math.max(drawn + 1, turnedIn(game) ?? 0));
  return withMove({ ...game, deal, undone: "" }, DRAW);
}

/** Has a card just been turned from a face-down stock, so that it could be named again? */
export const mayRename = (game: GolfGame): boolean =>
  game.moves.endsWith(DRAW) && drawsIn(game) <= (turnedIn(game) ?? 0);

/** The game with another name for the card that has just been turned. */
export const withRenamed = (game: GolfGame, card: Card): GolfGame =>
  withTurned({ ...game, moves: game.moves.slice(0, -1) }, card);

/** The game on corrected cards, with its moves up to the first that they do not allow. */
export function corrected(game: GolfGame, { rules, deal }: Dealt): GolfGame {
  if (rules === game.rules && deal === game.deal) return game;
  // A result belongs to the cards that it was played with.
  let kept: GolfGame = { ...(game.result ? newGame(game) : game), rules, deal, moves: "", undone: "", leap: undefined };
  for (const move of game.moves) {
    const next = { ...kept, moves: kept.moves + move };
    if (!isLegal(next, next.moves) || isOver(next) || (move === DRAW && mustAsk(kept))) break;
    kept = next;
  }
  const knowsStock = drawsIn(kept) < (turnedIn(kept) ?? Number.POSITIVE_INFINITY);
  return { ...kept, assisted: game.assisted || knowsStock };
}

/** The game before its last move. A card that has just been named is forgotten, in case it was a slip. */
export function takenBack(game: GolfGame): GolfGame {
  const earlier = rewound(game, game.moves.length - 1);
  if (!game.moves.endsWith(DRAW) || drawsIn(game) !== turnedIn(game)) return earlier;
  return { ...earlier, deal: dealCode(startOf(game), drawsIn(earlier)), undone: "" };
}

/** Six digits, to be easy to pass on. */
export const randomDeal = (): bigint => BigInt(100_000 + below(900_000, Math.random));

export const startRound = (): void =>
  navigate(paths.round({ rules: useSettings.getState().golfRules, deal: String(randomDeal()) }));

/** Goes to a new deal: a winnable one, if that is the setting. */
export async function dealAnother(rules: Rules = useSettings.getState().golfRules): Promise<void> {
  const asked = ++requests;
  const from = location.hash;
  const deal = useSettings.getState().winnableOnly
    ? await askSolverLater((solver) => solver.firstWinnable(randomDeal(), rules))
    : randomDeal();
  if (asked === requests && from === location.hash) navigate(paths.deal({ rules, deal: String(deal) }));
}

let requests = 0;
