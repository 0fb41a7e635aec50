import { stripVTControlCharacters } from "node:util";
import type { Card } from "../../cards/card.js";
import { allOf, formatScore } from "../../cards/words.js";
import { openingRule, PLACES, ROW } from "../../hangten/layout.js";
import { winners } from "../../hangten/match.js";
import { type Seat, splitMove } from "../../hangten/move.js";
import { PRESETS } from "../../hangten/presets.js";
import { score } from "../../hangten/score.js";
import type { View } from "../../hangten/view.js";
import { showCard } from "../shared/cards.js";
import { colours } from "../shared/colours.js";
import { NAMES, YOU } from "./hangten-words.js";
import { showKeys } from "./terminal.js";

/** Three seats side by side fit a terminal of 80 columns. */
const SEATS_ACROSS = 3;
const SEAT_WIDTH = 27;

const ALWAYS = ["h coach", "? help", "q quit"];

/** The paragraphs of the screen, from the player's view alone. */
export function showHangTen(view: View, news: readonly string[], message: string): string[] {
  const seats = view.layouts.map((_, seat) => seat);
  // The player comes last, nearest to what they type.
  const blocks = [...seats.slice(1), YOU].map((seat) => showSeat(view, seat));
  const across = blocks.length === 4 ? 2 : SEATS_ACROSS;
  const over = view.turn === null;
  return [
    `${colours.bold("Hang Ten")}, ${PRESETS[view.rules].name}: hole ${view.hole} of ${view.holes}    ${showMiddle(view)}`,
    sideBySide(blocks.slice(0, across)),
    sideBySide(blocks.slice(across)),
    over ? showScorecard(view) : news.join("\n"),
    [message, showQuestion(view)].filter(Boolean).join("\n"),
  ];
}

const orNone = (card: Card | null | undefined): string => (card ? showCard(card) : "  -");

const showMiddle = ({ deck, centre }: View): string => `Deck: ${deck}    Centre: ${orNone(centre)}`;

function showSeat({ layouts, piles, totals, rules, turn, out }: View, seat: Seat): string[] {
  const layout = layouts[seat];
  const scoring = score(layout, rules);
  const grouped = scoring.groups.flatMap((group) => group.places);
  const cells = PLACES.map((place) => {
    const card = layout[place - 1];
    if (card) return showCard(card) + (grouped.includes(place) ? colours.green("*") : " ");
    return colours.dim(seat === YOU ? `[${place}]`.padEnd(4) : "░░░ ");
  });
  const name = `${seat === YOU ? "" : `${seat} `}${NAMES[seat]}${seat === out ? " (out)" : ""}`;
  return [
    `${seat === turn ? colours.inverse(name) : colours.bold(name)}  pile ${orNone(piles[seat].at(-1))}`,
    cells.slice(0, ROW).join(" "),
    cells.slice(ROW).join(" "),
    colours.dim(`showing ${formatScore(scoring.score)}, total ${formatScore(totals[seat])}`),
  ];
}

function sideBySide(blocks: readonly string[][]): string {
  const padded = (text: string): string => text + " ".repeat(SEAT_WIDTH - stripVTControlCharacters(text).length);
  const row = (i: number): string => blocks.map((block) => padded(block[i])).join("");
  return blocks[0].map((_, i) => row(i).trimEnd()).join("\n");
}

function showScorecard({ scorecard, totals }: View): string {
  const row = (name: string, cells: readonly number[], total: string): string =>
    name.padEnd(9) + cells.map((cell) => formatScore(cell).padStart(5)).join("") + total.padStart(7);
  const holes = scorecard.map((_, i) => i + 1);
  const seats = totals.map((total, seat) => {
    const scores = scorecard.map((hole) => hole[seat]);
    return row(NAMES[seat], scores, formatScore(total));
  });
  return [colours.bold(row("Hole", holes, "Total")), ...seats].join("\n");
}

function showQuestion(view: View): string {
  const { phase, turn, held, legal, out, totals, rules } = view;
  if (phase === "finished") return colours.bold(showWinners(totals));
  if (phase === "scored") return showKeys(["Enter next hole", "? help", "q quit"]);
  if (turn !== YOU) return "";
  if (phase === "reveal") {
    return `Turn up two cards that ${openingRule(rules)}, such as 1 7.\n${showKeys(ALWAYS)}`;
  }
  const warning = out === null ? "" : colours.yellow(`${NAMES[out]} is out: this is your last turn. `);
  if (held) {
    const keys = showKeys(["1-5 top row", "6-10 bottom row", "x discard", ...ALWAYS]);
    return `${warning}You hold ${colours.bold(showCard(held))}. Where does it go?\n${keys}`;
  }
  const piles = legal.flatMap((move) => splitMove(move).slice(1)).join(",");
  const sources = ["d deck", view.centre ? "c centre" : [], piles ? `${piles} that player's pile` : []].flat();
  return `${warning}Take a card.\n${showKeys([...sources, ...ALWAYS])}`;
}

function showWinners(totals: readonly number[]): string {
  const seats = winners(totals);
  const verb = seats.length > 1 ? "share the win" : seats[0] === YOU ? "win" : "wins";
  return `${allOf(seats.map((seat) => NAMES[seat]))} ${verb}, with ${formatScore(totals[seats[0]])}.`;
}
