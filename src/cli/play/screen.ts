// A match of any game as a screen of text, from the player's view alone. It fits 80 columns and 24 rows.
import { stripVTControlCharacters } from "node:util";
import { type AnyCard, formatCard } from "../../cards/card.js";
import { allOf, formatScore } from "../../cards/words.js";
import { type AnyView, GAMES } from "../../games.js";
import { historyOf, type PastTurn } from "../../match/history.js";
import type { Layout } from "../../match/hole.js";
import { COMPUTER_NAMES, type Seat, winners } from "../../match/seats.js";
import { inRows, showCard } from "../shared/cards.js";
import { colours } from "../shared/colours.js";
import { presetName } from "../shared/game.js";
import { showKeys } from "./terminal.js";

/** The player's seat. So an opponent's seat is also the number that takes from their pile. */
export const YOU: Seat = 0;

export const NAMES: readonly string[] = ["You", ...COMPUTER_NAMES];
const PILES = NAMES.map((name, seat) => (seat === YOU ? "your pile" : `${name}'s pile`));

/** What a game brings to the terminal. */
export interface Words<View extends AnyView = AnyView> {
  /** Paragraphs of sentences. */
  help(view: View): readonly (readonly string[])[];
  /** The cards that lie beside the deck, and those beside a seat's name. */
  middle(view: View): string;
  beside?(view: View, seat: Seat): string;
  /** The cards to show, if they are more than those that lie face up. */
  layouts?(view: View): readonly Layout[];
  /** What the player must do, and the short answers. */
  question(view: View): { readonly text: string; readonly keys: readonly string[] };
  /** The move that a word, or the numbers in it, stand for at the start of a turn. */
  take(word: string, numbers: readonly number[]): string | undefined;
}

/** The terminal's, but for a blank row and the one that is typed on. */
const ROWS = 22;
/** Three seats side by side fit 80 columns, and so do the last twelve holes of a scorecard. */
const SEATS_ACROSS = 3;
const SEAT_WIDTH = 27;
const HOLES_ACROSS = 12;

/** `since` is how many of this hole's turns the player has been told of. */
export function showMatch(view: AnyView, words: Words, since: number, message: string): string {
  const game = GAMES[view.game];
  const seats = view.layouts.map((_, seat) => seat);
  // The player comes last, nearest to what they type.
  const blocks = [...seats.slice(1), YOU].map((seat) => showSeat(view, words, seat));
  const across = blocks.length === 4 ? 2 : SEATS_ACROSS;
  const title = `${colours.bold(game.title)}, ${presetName(game, view.rules)}: hole ${view.hole} of ${view.holes}`;
  const table = [
    [`${title}    Deck: ${view.deck}    ${words.middle(view)}`],
    ...[blocks.slice(0, across), blocks.slice(across)].filter((row) => row.length > 0).map(sideBySide),
  ].flatMap((paragraph) => [...paragraph, ""]);

  const asked = [message, showQuestion(view, words)].filter(Boolean).flatMap((text) => text.split("\n"));
  const past = view.turn === null ? showScorecard(view) : historyOf(view).slice(since).map(describeTurn);
  // What does not fit is the oldest news, or a scorecard that was on the screen before this message.
  const room = ROWS - table.length - asked.length;
  const shown = view.turn === null && past.length > room ? [] : past.slice(Math.max(0, past.length - room));
  const gap = shown.length > 0 && shown.length < room ? [""] : [];
  return [...table, ...shown, ...gap, ...asked].join("\n").trimEnd();
}

export const orNone = (card: AnyCard | null | undefined): string => (card ? showCard(card) : "  -");

function showSeat(view: AnyView, words: Words, seat: Seat): string[] {
  const { totals, rules, turn, out } = view;
  const game = GAMES[view.game];
  const layout = (words.layouts?.(view) ?? view.layouts)[seat];
  const { score, groups } = game.score(layout, rules);
  const grouped = groups.flatMap((group) => group.places);
  const cells = layout.map((card, i) => {
    if (card) return showCard(card) + (grouped.includes(i + 1) ? colours.green("*") : " ");
    return colours.dim(seat === YOU ? `[${i + 1}]`.padEnd(4) : "░░░ ");
  });
  const name = `${seat === YOU ? "" : `${seat} `}${NAMES[seat]}${seat === out ? " (out)" : ""}`;
  const showing = layout.some(Boolean) ? `showing ${formatScore(score)}, ` : "";
  return [
    `${seat === turn ? colours.inverse(name) : colours.bold(name)}  ${words.beside?.(view, seat) ?? ""}`,
    ...inRows(cells, game.grid(rules).columns),
    colours.dim(`${showing}total ${formatScore(totals[seat])}`),
  ];
}

function sideBySide(blocks: readonly string[][]): string[] {
  const padded = (text: string): string => text + " ".repeat(SEAT_WIDTH - stripVTControlCharacters(text).length);
  return blocks[0].map((_, row) =>
    blocks
      .map((block) => padded(block[row]))
      .join("")
      .trimEnd(),
  );
}

function describeTurn({ seat, source, from, taken, place, discarded, flipped }: PastTurn): string {
  if (!discarded) return `${NAMES[seat]} knocked.`;
  const origin = source.startsWith("take") ? PILES[from as Seat] : `the ${source}`;
  const took = `${NAMES[seat]} took ${taken ? formatCard(taken) : "a card"} from ${origin}`;
  if (place) return `${took}, and swapped out ${formatCard(discarded)}.`;
  return flipped ? `${took}, discarded it, and turned up a card.` : `${took}, and discarded it.`;
}

function showScorecard({ scorecard, totals }: AnyView): string[] {
  const row = (name: string, cells: readonly number[], total: string): string =>
    name.padEnd(9) +
    cells
      .slice(-HOLES_ACROSS)
      .map((cell) => formatScore(cell).padStart(5))
      .join("") +
    total.padStart(7);
  const holes = scorecard.map((_, i) => i + 1);
  const seats = totals.map((total, seat) => {
    const scores = scorecard.map((hole) => hole[seat]);
    return row(NAMES[seat], scores, formatScore(total));
  });
  return [colours.bold(row("Hole", holes, "Total")), ...seats];
}

function showQuestion(view: AnyView, words: Words): string {
  const { phase, turn, held, out, totals } = view;
  if (phase === "finished") return colours.bold(showWinners(totals));
  if (phase === "scored") return showKeys(["Enter next hole", "? help", "q quit"]);
  if (turn !== YOU) return "";
  const warning = out === null ? "" : colours.yellow(`${NAMES[out]} is out: this is your last turn. `);
  const { text, keys } = words.question(view);
  const holding = held ? `You hold ${colours.bold(showCard(held))}. ` : "";
  return `${warning}${holding}${text}\n${showKeys([...keys, "h coach", "? help", "q quit"])}`;
}

function showWinners(totals: readonly number[]): string {
  const seats = winners(totals);
  const verb = seats.length > 1 ? "share the win" : seats[0] === YOU ? "win" : "wins";
  return `${allOf(seats.map((seat) => NAMES[seat]))} ${verb}, with ${formatScore(totals[seats[0]])}.`;
}
