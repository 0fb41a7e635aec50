import type { Command } from "commander";
import { formatCard } from "../cards/card.js";
import { unwrap } from "../cards/result.js";
import { count, formatScore } from "../cards/words.js";
import { parseBoard, parsePosition } from "../golf/board.js";
import { PRESETS } from "../golf/presets.js";
import { DRAW, type Position, replay } from "../golf/rules.js";
import { type Solution, solve } from "../golf/solver/index.js";
import { addBoardCommand } from "./shared/board.js";
import { showCard, showPosition } from "./shared/cards.js";

export function addSolve(program: Command): void {
  addBoardCommand(program, {
    name: "solve",
    description: "find a Golf position's best score, with the stock's order known",
    parse: (board, { rules }) => (typeof board === "string" ? parseBoard(board, rules) : parsePosition(board, rules)),
    answer: solve,
    show: (position, solution) =>
      [
        PRESETS[position.rules].name,
        showPosition(position),
        showVerdict(solution),
        ...(solution.moves ? [showLine(position, solution.moves), `Moves: ${solution.moves}`] : []),
      ].join("\n\n"),
  });
}

function showVerdict({ winnable, score }: Solution): string {
  const best = `The best score is ${formatScore(score)}`;
  return winnable
    ? `This can be won. ${best}, with ${count(Math.abs(score), "card")} left in the stock.`
    : `This cannot be won. ${best}, with ${count(score, "card")} left in the columns.`;
}

/** A row for each draw, with the cards that are played on it. */
function showLine(start: Position, moves: string): string {
  const cards = unwrap(replay(start, moves)).flatMap(({ foundation }, i) => (i > 0 && foundation ? [foundation] : []));
  const steps = cards.map((card, i) => {
    if (moves[i] === DRAW) return `\nDraw ${showCard(card)}`;
    if (i === 0) return `Play ${showCard(card)} from column ${moves[i]}`;
    return `, ${moves[i - 1] === DRAW ? "play " : ""}${formatCard(card)} from ${moves[i]}`;
  });
  return steps.join("").trim();
}
