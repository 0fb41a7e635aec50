import { formatScore } from "../../cards/words.js";
import type { Hint, ScoreHint } from "../../golf/caddie/index.js";
import { formatFigure } from "../../golf/caddie/words.js";
import { PRESETS, type Rules } from "../../golf/presets.js";
import { COLUMN_HEIGHT, cardsLeft, legalPlays, outcome, PAR, PLAYS, type Position, score } from "../../golf/rules.js";
import { solve } from "../../golf/solver/index.js";
import { showCard, showColumns } from "../shared/cards.js";
import { colours } from "../shared/colours.js";
import { showKeys, wrap } from "./terminal.js";

const PLAYING_KEYS = ["1-7 play", "d draw", "u undo", "h hint", "n new deal", "? help", "q quit"];
const FINISHED_KEYS = ["n new deal", "r restart", "u undo", "q quit"];

export interface Hole {
  /** "deal 24". */
  readonly name: string;
  readonly start: Position;
  readonly position: Position;
}

/** The paragraphs of the screen. It shows how many cards the stock has, but never which. */
export function showGolf({ name, start, position }: Hole, message: string): string[] {
  const { rules, columns, foundation, stock } = position;
  const over = outcome(position) !== "playing";
  const rows = showColumns(columns).split("\n");
  const playable = legalPlays(position);
  const marks = PLAYS.map((move) => (playable.includes(move) ? colours.green("  ^") : "   "));
  return [
    `${colours.bold(PRESETS[rules].name)}, ${name}`,
    // Always as tall, so that nothing below it moves.
    [...Array.from({ length: COLUMN_HEIGHT + 1 }, (_, i) => rows[i] ?? ""), marks.join("  ").trimEnd()].join("\n"),
    [
      `Foundation: ${foundation ? colours.bold(showCard(foundation)) : "empty"}`,
      `Stock: ${stock.length}`,
      `To clear: ${cardsLeft(position)}`,
    ].join("    "),
    over ? showResult(start, position) : "",
    showKeys(over ? FINISHED_KEYS : PLAYING_KEYS),
    wrap(message),
  ];
}

function showResult(start: Position, position: Position): string {
  const points = score(position);
  const best = solve(start).score;
  const against = points === PAR ? "par" : `${Math.abs(points - PAR)} ${points < PAR ? "under" : "over"} par`;
  const ending = points > 0 ? colours.bold("No moves are left.") : colours.bold(colours.green("You won!"));
  const limit =
    points === best
      ? "Nobody could do better on this deal."
      : `With the stock's order known, the best on this deal is ${formatScore(best)}.`;
  return `${ending} Your score is ${formatScore(points)}, which is ${against}.\n${limit}`;
}

export function showHint(hint: Hint | ScoreHint): string {
  if (hint.move === null) return "This hole is over.";
  return `Hint: ${[...(hint.run || hint.move)].join(" ")}. ${hint.reason}\n${formatFigure(hint)}.`;
}

export function golfHelp(rules: Rules): string {
  const { wraps, queenOnKing, openStart } = PRESETS[rules];
  return [
    [
      "Clear the columns. Play the last card of one if it is a rank above or below the foundation: ^ marks those.",
      wraps ? "King and ace adjoin." : "King and ace do not adjoin.",
      queenOnKing ? [] : "Nothing goes on a king.",
      openStart ? "An empty foundation takes any card." : [],
      "You may draw (d or space) at any time, once through the stock.",
    ],
    [`You score a point for each card left, and after a win minus one for each in the stock. Par is ${PAR}.`],
    ["r restarts this deal. Undo also takes back a restart or a new deal."],
  ]
    .map((sentences) => sentences.flat().join(" "))
    .join("\n");
}
