// A bot of either game that shares no evaluator with ours, so that the expert meets a player that it does not model.
// It plays by rule of thumb: it takes what saves a few points, guesses at a face-down card, and hoards nothing.
import { createInterface } from "node:readline";
import { GAMES } from "../../dist/games.js";

/** What it takes a face-down card to count, and the saving for which it takes a shown card. */
const GUESS = { hangten: 7, family: 5.5 };
const WORTH_TAKING = 2.5;
const KNOCK_BELOW = 10;

function choose({ game, rules, phase, legal, seat, held, layouts, known = layouts, pile, piles, centre }) {
  const own = known[seat];
  const cost = (layout) => GAMES[game].score(layout, rules).score + GUESS[game] * layout.filter((card) => !card).length;
  const now = cost(own);
  const savings = (card) => own.map((_, place) => now - cost(own.with(place, card)));

  if (phase === "place") {
    const saved = savings(held);
    const most = Math.max(...saved);
    return most <= 0 && legal.includes("discard") ? "discard" : `swap ${saved.indexOf(most) + 1}`;
  }
  if (phase !== "draw") return legal[0];
  if (legal.includes("knock") && now < KNOCK_BELOW) return "knock";
  const shown = (move) => (move === "centre" ? centre : (pile ?? piles[move.split(" ")[1]]).at(-1));
  const offers = legal
    .filter((move) => move !== "deck" && move !== "knock")
    .map((move) => ({ move, saving: Math.max(...savings(shown(move))) }))
    .sort((a, b) => b.saving - a.saving);
  return offers[0]?.saving >= WORTH_TAKING ? offers[0].move : "deck";
}

for await (const line of createInterface({ input: process.stdin })) console.log(choose(JSON.parse(line)));
