import type { Command } from "commander";
import { accept } from "../cards/result.js";
import { parseRealBoard } from "../golf/board.js";
import { type Hint, hint, type ScoreHint, sightOf } from "../golf/caddie/index.js";
import { formatFigure } from "../golf/caddie/words.js";
import { PRESETS } from "../golf/presets.js";
import type { Goal } from "../golf/review.js";
import { addBoardCommand, type BoardOptions, goalOption, goneOption } from "./shared/board.js";
import { showPosition } from "./shared/cards.js";

interface Options extends BoardOptions {
  readonly goal: Goal;
  readonly gone?: readonly string[];
}

export function addHint(program: Command): void {
  addBoardCommand<Hint | ScoreHint, Options>(program, {
    name: "hint",
    description: "give a Golf position's best move, to win or for the score, with the stock's order unknown",
    parse(board, options) {
      const real = parseRealBoard(board, options);
      return real.ok ? accept(real.value.position) : real;
    },
    answer: (position, { goal }) => hint(sightOf(position), goal),
    // Someone who asks for a hint may not want to know the stock.
    show: (position, answer) =>
      [PRESETS[position.rules].name, showPosition(position, "face down"), showHint(answer)].join("\n\n"),
  })
    .addOption(goalOption("win"))
    .addOption(goneOption());
}

function showHint(hint: Hint | ScoreHint): string {
  const { move, run, reason } = hint;
  return move ? [reason, ...(run ? [`Columns: ${[...run].join(" ")}`] : []), formatFigure(hint)].join("\n") : reason;
}
