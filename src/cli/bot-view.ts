import { z } from "zod";
import { DECK, parseCard } from "../cards/card.js";
import { accept, type Result, refuse } from "../cards/result.js";
import { holeMoves, PACK } from "../hangten/hole.js";
import { faceDown, LAYOUT_SIZE } from "../hangten/layout.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../hangten/match.js";
import { parseMove } from "../hangten/move.js";
import { parseRules } from "../hangten/presets.js";
import type { BotView } from "../hangten/view.js";
import { parsedBy } from "../protocol/parsed.js";

const card = parsedBy(parseCard);
const seat = z.int().min(0);
const PLAYERS = "Hang Ten is for four to six players.";

const schema = z.object({
  rules: parsedBy(parseRules),
  seat,
  dealer: seat,
  hole: z.int().min(1),
  holes: z.int().min(1),
  totals: z.array(z.int()),
  phase: z.enum(["reveal", "draw", "place", "scored"]),
  layouts: z
    .array(z.array(card.nullable()).length(LAYOUT_SIZE, "A layout has ten places."))
    .min(MIN_PLAYERS, PLAYERS)
    .max(MAX_PLAYERS, PLAYERS),
  piles: z.array(z.array(card)),
  centre: card.nullable(),
  deck: z.int().min(0).max(PACK.length),
  held: card.nullable(),
  out: seat.nullable(),
  legal: z.array(parsedBy(parseMove)),
});

/** Reads the bot protocol's fields, and passes over any others. */
export function parseView(value: unknown): Result<BotView, "bad-view"> {
  const { data, error } = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? "It is missing." : undefined),
  });
  if (data) {
    const fault = faultIn(data);
    return fault ? refuse("bad-view", fault) : accept(data);
  }
  const [{ path, message }] = error.issues;
  return refuse("bad-view", path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : "A view is a JSON object.");
}

/** How the fields contradict each other, if they do. */
function faultIn(view: z.output<typeof schema>): string | undefined {
  const { layouts, piles, centre, held, phase, legal } = view;
  const players = layouts.length;
  const list = (["totals", "piles"] as const).find((field) => view[field].length !== players);
  if (list) return `${list}: There are ${players} layouts, so there must be ${players} of these.`;
  const stray = (["seat", "dealer", "out"] as const).find((field) => (view[field] ?? 0) >= players);
  if (stray) return `${stray}: The seats are 0 to ${players - 1}.`;
  if (view.hole > view.holes) return `hole: The match ends with hole ${view.holes}.`;
  if ((held !== null) !== (phase === "place")) return "held: A card is held in the place phase, and in no other.";
  if (phase !== "scored" && faceDown(layouts[view.seat]) === 0) {
    return "layouts: A seat whose cards are all face up has no more turns.";
  }

  const seen = [...layouts.flat(), ...piles.flat(), centre, held];
  const extra = DECK.find((card) => seen.filter((other) => other === card).length > PACK.length / DECK.length);
  if (extra) return `${extra} is there more than four times, and there are only four decks.`;

  const moves = phase === "scored" ? ["next"] : holeMoves({ ...view, phase, turn: view.seat });
  const same = moves.toSorted().join() === legal.toSorted().join();
  return same ? undefined : `legal: In this position the moves are ${moves.join(", ")}.`;
}
