// Layouts and bots' views as they come from other programs, whose cards may be written as people type them.
import { accept, all, type Result, refuse } from "../cards/result.js";
import { asText, oneOf } from "../cards/words.js";
import type { Strategy } from "./bots.js";
import type { Game, Types } from "./game.js";
import { faceDown, type Layout } from "./hole.js";
import type { BotView } from "./view.js";

/** A face-down card is `null`. */
export function parseLayout<Own extends Types>(
  game: Game<Own>,
  rules: Own["rules"],
  cards: unknown,
): Result<Layout<Own["card"]>, "bad-layout" | "unknown-card"> {
  const { rows, columns } = game.grid(rules);
  const size = rows * columns;
  if (!Array.isArray(cards)) return refuse("bad-layout", `A layout is an array of ${size} cards.`);
  if (cards.length !== size)
    return refuse("bad-layout", `In these rules a layout has ${size} cards, not ${cards.length}.`);
  return all(
    Array.from(cards, (card) => ((card ?? null) === null ? accept(null) : game.parseCard(asText(card), rules))),
  );
}

/** What a field of a view holds: a card or `null`, a pile, or a pile or a layout for each seat. */
export type CardField = "card" | "pile" | "piles" | "layouts";

type Reader = (value: unknown) => Result<unknown>;

const bad = (message: string) => refuse("bad-view", message);

const whole =
  (low: number, high: number): Reader =>
  (value) =>
    Number.isInteger(value) && Number(value) >= low && Number(value) <= high
      ? accept(value)
      : bad(`It must be a whole number${Number.isFinite(high) ? ` from ${low} to ${high}` : ""}.`);

const orNull =
  (read: Reader): Reader =>
  (value) =>
    value === null ? accept(null) : read(value);

const listOf =
  (read: Reader, length?: number): Reader =>
  (value) => {
    if (!Array.isArray(value)) return bad("It must be an array.");
    return value.length === (length ?? value.length)
      ? all(value.map(read))
      : bad(`There are ${length} layouts, so there must be ${length} of these.`);
  };

const PHASES = ["reveal", "draw", "place", "flip", "scored"];

/** Reads the bot protocol's fields, and passes over any others. */
export function parseView<Own extends Types, View extends BotView>(
  game: Game<Own>,
  strategy: Strategy<View>,
  value: unknown,
): Result<View, "bad-view"> {
  if (typeof value !== "object" || !value || Array.isArray(value)) return bad("A view is a JSON object.");
  const given = value as Record<string, unknown>;
  const view: Record<string, unknown> = { game: game.name };
  const { min, max } = game.players;
  const players = Array.isArray(given.layouts) ? given.layouts.length : min;
  if (players < min || players > max) return bad(`layouts: ${game.title} is for ${min} to ${max} players.`);

  // The rules are read first, since they say what a card and a layout may be.
  const card: Reader = (card) => game.parseCard(asText(card), view.rules as Own["rules"]);
  const seat = whole(0, players - 1);
  const cardReaders: Record<CardField, Reader> = {
    card: orNull(card),
    pile: listOf(card),
    piles: listOf(listOf(card), players),
    layouts: listOf((cards) => parseLayout(game, view.rules as Own["rules"], cards), players),
  };
  const cardFields = Object.entries<CardField>({ layouts: "layouts", held: "card", ...strategy.cardFields });
  const readers: Record<string, Reader> = {
    rules: game.parseRules,
    ...Object.fromEntries(cardFields.map(([field, holds]) => [field, cardReaders[holds]])),
    seat,
    dealer: seat,
    out: orNull(seat),
    holes: whole(1, Infinity),
    hole: (hole) => whole(1, view.holes as number)(hole),
    totals: listOf(whole(-Infinity, Infinity), players),
    phase: (phase) => (PHASES.includes(phase as string) ? accept(phase) : bad(`It must be ${oneOf(PHASES)}.`)),
    deck: (deck) => whole(0, game.pack(view.rules as Own["rules"], players).length)(deck),
    legal: listOf(game.parseMove),
  };
  for (const [field, read] of Object.entries(readers)) {
    const result = given[field] === undefined ? bad("It is missing.") : read(given[field]);
    if (!result.ok) return bad(`${field}: ${result.message}`);
    view[field] = result.value;
  }
  return accept(view as unknown as View);
}

/** The view, unless its fields contradict each other. */
export function checkView<Own extends Types, View extends BotView>(
  game: Game<Own>,
  strategy: Strategy<View>,
  view: View,
): Result<View, "bad-view"> {
  const { layouts, held, phase, legal } = view;
  if ((held !== null) !== (phase === "place")) return bad("held: A card is held in the place phase, and in no other.");
  if (phase !== "scored" && faceDown(layouts[view.seat]) === 0) {
    return bad("layouts: A seat whose cards are all face up has no more turns.");
  }
  const unseen = [...game.pack(view.rules, layouts.length)];
  for (const card of strategy.cardsIn(view)) {
    if (card && !unseen.includes(card)) return bad(`${card} is there more often than the pack has it.`);
    if (card) unseen.splice(unseen.indexOf(card), 1);
  }
  const fault = strategy.faultIn?.(view);
  if (fault) return bad(fault);
  const moves = phase === "scored" ? ["next"] : strategy.movesIn(view);
  return moves.toSorted().join() === legal.toSorted().join()
    ? accept(view)
    : bad(`legal: In this position the moves are ${moves.join(", ")}.`);
}
