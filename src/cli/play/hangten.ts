import { setTimeout as sleep } from "node:timers/promises";
import { below, seededRandom, shuffler } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { BOTS, coach } from "../../hangten/bots/index.js";
import type { Level } from "../../hangten/bots/levels.js";
import { type Match, phaseOf, play, type Setup, startMatch, turnOf } from "../../hangten/match.js";
import { type View, viewOf } from "../../hangten/view.js";
import { showHangTen } from "./hangten-screen.js";
import { describeMove, hangTenHelp, NAMES, showAdvice, YOU } from "./hangten-words.js";
import { isLive, showScreen, typedLines, wrap } from "./terminal.js";

interface Options extends Omit<Setup, "dealer"> {
  readonly level: Level;
  readonly seed: number;
  readonly pace: number;
}

export async function playHangTen({ level, seed, pace, ...setup }: Options): Promise<void> {
  // The computers draw on numbers of their own, so that a seed deals the same cards at every level.
  const [cards, luck] = [seededRandom(seed), seededRandom(seed + 2 ** 32)];
  const shuffle = shuffler(cards);
  let match = unwrap(startMatch({ ...setup, dealer: below(setup.players, cards) }, shuffle));
  /** What has happened since the player's last move. */
  let news: string[] = [];
  const view = (): View => viewOf(match, YOU);
  const show = (message = ""): Promise<void> => showScreen(...showHangTen(view(), news, wrap(message)));

  async function advance(next: Match): Promise<void> {
    match = next;
    news = describeMove(view());
    for (let seat = turnOf(match); seat !== null && seat !== YOU; seat = turnOf(match)) {
      if (isLive && phaseOf(match) === "draw") await Promise.all([show(), sleep(pace)]);
      match = unwrap(play(match, BOTS[level](viewOf(match, seat), luck), shuffle));
      news.push(...describeMove(view()));
    }
    await show();
  }

  async function answer(line: string): Promise<void> {
    if (["h", "hint", "coach"].includes(line) && turnOf(match) === YOU) {
      return show(showAdvice(coach(viewOf(match, YOU))));
    }
    const next = play(match, spellOut(line, view()), shuffle);
    if (next.ok) return advance(next.value);
    return show(next.code === "unknown-move" ? `${quote(line)} is not a move now. Type ? for help.` : next.message);
  }

  await advance(match);
  let helping = false;
  for await (const line of typedLines()) {
    if (line === "q" || line === "quit") return;
    const asksHelp = line === "?" || line === "help";
    if (asksHelp) await showScreen(wrap(hangTenHelp(setup.rules)), "Press Enter to go back.");
    else if (!line && (helping || turnOf(match) === YOU)) await show();
    else await answer(line);
    if (phaseOf(match) === "finished") return;
    helping = asksHelp;
  }
}

/** Turns the short answers that the screen offers into moves. Anything else may be a move already. */
function spellOut(line: string, { phase }: View): string {
  const numbers = /^[\d\s,]+$/.test(line) ? (line.match(/\d+/g) ?? []).map(Number) : [];
  const named = NAMES.findIndex((name) => name.toLowerCase() === line);
  if (phase === "scored") return line || "next";
  if (phase === "reveal") return numbers.length > 0 ? `reveal ${numbers.sort((a, b) => a - b).join(" ")}` : line;
  if (phase === "place") return numbers.length === 1 ? `swap ${numbers[0]}` : line === "x" ? "discard" : line;
  if (numbers.length === 1 || named >= 0) return `take ${numbers[0] ?? named}`;
  return line === "d" ? "deck" : line === "c" ? "centre" : line;
}
