import type { Command } from "commander";
import { formatCard } from "../cards/card.js";
import { unwrap } from "../cards/result.js";
import { formatChance } from "../golf/caddie/chance.js";
import { type Hint, hint, sightOf } from "../golf/caddie/index.js";
import { PRESETS } from "../golf/presets.js";
import { type Position, replay } from "../golf/rules.js";
import { addBoardCommand } from "./shared/board.js";
import { showPosition } from "./shared/cards.js";

export function addHint(program: Command): void {
  addBoardCommand(program, {
    name: "hint",
    description: "give a Golf position's best move and chance to win, with the stock's order unknown",
    answer: (position) => hint(sightOf(position)),
    // Someone who asks for a hint may not want to know the stock.
    show: (position, answer) =>
      [PRESETS[position.rules].name, showPosition(position, "face down"), showHint(position, answer)].join("\n\n"),
  });
}

function showHint(position: Position, { move, odds, exact, run, reason }: Hint): string {
  if (!move) return reason;
  const plays = unwrap(replay(position, run))
    .slice(1)
    .flatMap(({ foundation }, i) => (foundation ? [`${formatCard(foundation)} from column ${run[i]}`] : []));
  return [
    reason,
    ...(run ? [`Play ${plays.join(", ")}.`] : []),
    `Chance to win: ${formatChance({ odds, exact })}`,
  ].join("\n");
}
