import { type Card, cardName, formatCard, rankName, rankOf } from "../../cards/card.js";
import { allOf, formatScore, oneOf } from "../../cards/words.js";
import type { Turn } from "../../hangten/hole.js";
import { openingRule } from "../../hangten/layout.js";
import { winners } from "../../hangten/match.js";
import { type Seat, type Source, splitMove } from "../../hangten/move.js";
import { PRESETS, type Rules } from "../../hangten/presets.js";
import type { View } from "../../hangten/view.js";
import type { Player } from "../storage/formats.js";
import { YOU } from "../storage/settings.js";
import type { Message } from "../table/Screen.js";

/** "Ann's", "Your". */
export const whose = ({ name }: Player): string => (name === YOU ? "Your" : `${name}'s`);

/** The players as one of them is spoken to. Anyone else who goes by "You" is put in quotes. */
export const addressing = (you: Seat | null, players: readonly Player[]): readonly Player[] =>
  players.map(({ name, level }, seat) => ({ level, name: seat === you ? YOU : name === YOU ? `“${YOU}”` : name }));

/** How a preset differs from the others, read from its data. */
export function presetNote(rules: Rules): string {
  const { aligned, threes, freeSevens } = PRESETS[rules];
  return [
    aligned ? "A group's cards must lie together." : "A group's cards may lie anywhere.",
    threes ? "Pairs, threes, runs and fours count." : "Only pairs and fours count.",
    freeSevens ? "Sevens are free." : "",
  ]
    .join(" ")
    .trim();
}

function sourceName(source: Source, players: readonly Player[]): string {
  const [verb, seat] = splitMove(source);
  return verb === "take" ? `${whose(players[seat]).replace(/^Your$/, "your")} pile` : `the ${verb}`;
}

/** A turn in the space of a name plate. */
export const turnInBrief = ({ source, taken, place, discarded }: Turn): string =>
  `${source === "deck" ? "Drew" : "Took"} ${formatCard(taken)}, ${place === null ? "threw it" : `threw ${formatCard(discarded)}`}`;

/** The latest move, as the eye sees it. */
export function announce(
  { last, held, source, layouts, turns, hole, dealer }: View,
  players: readonly Player[],
): string {
  if (!last) return `Hole ${hole}, dealt by ${players[dealer].name}.`;
  const { name } = players[last.seat];
  const [verb, ...places] = splitMove(last.move);
  if (source) return `${name} took ${held ? `the ${cardName(held)}` : "a card"} from ${sourceName(source, players)}.`;
  if (verb === "reveal")
    return `${name} turned up ${allOf(places.map((place) => `the ${cardName(layouts[last.seat][place - 1] as Card)}`))}.`;
  const { taken, place, discarded } = turns[last.seat] as Turn;
  return `${name} ${place === null ? "" : `put the ${cardName(taken)} in place ${place}, and `}discarded the ${cardName(discarded)}.`;
}

/** "Ann wins", "You win", "Ann and Bo share". */
function lowest(scores: readonly number[], players: readonly Player[]): string {
  const names = winners(scores).map((seat) => players[seat].name);
  return `${allOf(names)} ${names.length > 1 ? "share" : names[0] === YOU ? "win" : "wins"}`;
}

/** Who won the hole that has just been scored, or the match. */
export function verdict({ phase, scorecard, totals }: View, players: readonly Player[]): string {
  const scores = phase === "finished" ? totals : scorecard[scorecard.length - 1];
  return `${lowest(scores, players)} the ${phase === "finished" ? "match" : "hole"}, with ${formatScore(Math.min(...scores))}`;
}

/** What there is to do, or whom the table waits for. */
export function prompt(view: View, players: readonly Player[]): Message {
  if (view.turn === null) return { text: `${verdict(view, players)}.` };
  const text = view.legal.length > 0 ? task(view, view.turn, players) : waiting(view, view.turn, players);
  if (view.out === null) return { text };
  const { name } = players[view.out];
  return { text: `${name} ${name === YOU ? "are" : "is"} out: last turns! ${text}`, tone: "warning" };
}

function task({ phase, rules, held, legal }: View, turn: Seat, players: readonly Player[]): string {
  if (held) return `Swap the ${rankName(rankOf(held))} for one of your cards, or discard it.`;
  const call = `${whose(players[turn])} turn.`;
  if (phase === "reveal") return `${call} Turn up two cards that ${openingRule(rules)}.`;
  const piles = legal.some((move) => move.startsWith("take")) ? ["a pile"] : [];
  return `${call} Take a card from ${oneOf(["the deck", ...(legal.includes("centre") ? ["the centre"] : []), ...piles])}.`;
}

function waiting({ source }: View, turn: Seat, players: readonly Player[]): string {
  return source
    ? `${players[turn].name} took a card from ${sourceName(source, players)}.`
    : `${whose(players[turn])} turn.`;
}
