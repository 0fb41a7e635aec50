import { setTimeout as sleep } from "node:timers/promises";
import { botMove, coach } from "../../bots.js";
import { below, seededRandom, shuffler } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { allOf, quote } from "../../cards/words.js";
import type { AnyGame, AnyState, AnyView, GameName } from "../../games.js";
import { advance, begin, phaseOf, type Setup, turnOf } from "../../match/match.js";
import { splitMove } from "../../match/move.js";
import type { Level } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import { FAMILY_WORDS } from "./family.js";
import { HANG_TEN_WORDS } from "./hangten.js";
import { NAMES, showMatch, type Words, YOU } from "./screen.js";
import { isLive, showScreen, typedLines, wrap } from "./terminal.js";

const WORDS: Readonly<Record<GameName, Words>> = { hangten: HANG_TEN_WORDS, family: FAMILY_WORDS };

interface Options extends Omit<Setup, "dealer"> {
  readonly level: Level;
  readonly seed: number;
  readonly pace: number;
}

export async function playMatch(game: AnyGame, { level, seed, pace, ...setup }: Options): Promise<void> {
  const words = WORDS[game.name];
  // The computers draw on numbers of their own, so that a seed deals the same cards at every level.
  const [cards, luck] = [seededRandom(seed), seededRandom(seed + 2 ** 32)];
  const shuffle = shuffler(cards);
  let match = unwrap(begin(game, { ...setup, dealer: below(setup.players, cards) }, shuffle));
  /** The turns before the player's last move, which are no longer news. */
  let told = 0;
  const view = (): AnyView => viewOf(game, match, YOU);
  const show = (message = ""): Promise<void> => showScreen(showMatch(view(), words, told, wrap(message)));

  async function goOn(next: AnyState): Promise<void> {
    told = next.last ? match.hole.turnsTaken : 0;
    match = next;
    for (let seat = turnOf(match); seat !== null && seat !== YOU; seat = turnOf(match)) {
      if (isLive && phaseOf(match) === "draw") await Promise.all([show(), sleep(pace)]);
      match = unwrap(advance(game, match, botMove(level, viewOf(game, match, seat), luck), shuffle));
    }
    await show();
  }

  async function answer(line: string): Promise<void> {
    if (["h", "hint", "coach"].includes(line) && turnOf(match) === YOU) return show(adviceOn(view()));
    const next = advance(game, match, spellOut(line, view(), words), shuffle);
    if (next.ok) return goOn(next.value);
    return show(next.code === "unknown-move" ? `${quote(line)} is not a move now. Type ? for help.` : next.message);
  }

  await goOn(match);
  let helping = false;
  for await (const line of typedLines()) {
    if (line === "q" || line === "quit") return;
    const asksHelp = line === "?" || line === "help";
    if (asksHelp) await showScreen(...helpOn(view(), words), "Press Enter to go back.");
    else if (!line && (helping || turnOf(match) === YOU)) await show();
    else await answer(line);
    if (phaseOf(match) === "finished") return;
    helping = asksHelp;
  }
}

const helpOn = (view: AnyView, words: Words): string[] =>
  [...words.help(view), ["Type your answer, then Enter. h asks the coach, and q quits."]].map((sentences) =>
    wrap(sentences.filter(Boolean).join(" ")),
  );

/** The reason names cards, so any places that the player must type come before it. */
function adviceOn(view: AnyView): string {
  const { move, reason } = coach(view, NAMES);
  const [verb, ...places] = splitMove(move);
  if (verb === "reveal") return `Coach: turn up ${allOf(places.map(String))}. ${reason}`;
  return verb === "swap" ? `Coach: place ${places[0]}. ${reason}` : `Coach: ${reason}`;
}

/** Turns the short answers that the screen offers into moves. Anything else may be a move already. */
function spellOut(line: string, { phase }: AnyView, words: Words): string {
  const numbers = /^[\d\s,]+$/.test(line) ? (line.match(/\d+/g) ?? []).map(Number) : [];
  if (phase === "scored") return line || "next";
  if (phase === "reveal") return numbers.length > 0 ? `reveal ${numbers.sort((a, b) => a - b).join(" ")}` : line;
  if (phase === "draw") return line === "d" ? "deck" : (words.take(line, numbers) ?? line);
  const [withPlace, without] = phase === "place" ? ["swap", "discard"] : ["flip", "pass"];
  return numbers.length === 1 ? `${withPlace} ${numbers[0]}` : line === "x" ? without : line;
}
