import type { Card } from "../../cards/card.js";
import { PLACES } from "../layout.js";
import type { Move } from "../move.js";
import type { BotView } from "../view.js";
import { has } from "./bits.js";
import { codeOf, Hand } from "./hand.js";
import { Judge } from "./judge.js";
import { POINT, type Tariff } from "./prices.js";
import { runWith } from "./runs.js";
import { shownCards } from "./sight.js";
import { type Pile, type Table, UNSEEN } from "./table.js";

/** A way to play the rest of a turn. */
interface Plan {
  readonly move: Move;
  /** In points, at a glance. */
  readonly gain: number;
  readonly leaves: () => Table;
}

/** A move that is worth playing out, and the table that it leaves. */
export interface Option extends Omit<Plan, "leaves"> {
  readonly table: Table;
}

/** A plan that looks this many points worse than the best is not played out. */
const HOPELESS = 8;
const MAX_OPTIONS = 7;

/**
 * The options of the draw or the place phase, likeliest first. Taking a shown card is one for each place that it
 * might go to. In a hurry, a card that is taken must go to a face-down place.
 */
export function optionsOf(view: BotView, table: Table, tariff: Tariff, hurry: boolean): Option[] {
  const { seat, held } = view;
  const hand = table.hands[seat];
  const open = hurry ? hand.down : hand.places.reduce((set, places) => set | places, hand.down);
  const judge = new Judge();
  judge.survey(table.hands, seat, tariff, open);

  const after = (from: Table, kept: Hand, discard: number): Table => ({
    hands: from.hands.with(seat, kept),
    piles: from.piles.with(seat, { card: discard, under: from.piles[seat] }),
    turn: (seat + 1) % from.hands.length,
    drawing: false,
  });

  const swaps = (from: Table, card: Card): Plan[] => {
    const layout = view.layouts[seat];
    const code = codeOf(card);
    const run = runWith(hand, code);
    const plans = new Map<string, Plan>();
    for (const [place, old] of layout.entries()) {
      if (!has(open, place) || (old?.[0] === card[0] && !run)) continue;
      const alone = judge.gainAt(place, code >> 2);
      const gain = (run ? Math.max(alone, judge.runGainAt(place, code, run)) : alone) / POINT;
      const leaves = (): Table =>
        after(from, Hand.of(layout.with(place, card), view.rules), old ? codeOf(old) : UNSEEN);
      // Swaps that give up the same rank for the same gain are as good as one another.
      const key = `${old?.[0]} ${gain}`;
      if (!plans.has(key)) plans.set(key, { move: `swap ${PLACES[place]}`, gain, leaves });
    }
    return [...plans.values()];
  };

  const placings = (card: Card): Plan[] => {
    const gain = -judge.gift(codeOf(card) >> 2) / POINT;
    const discard: Plan = { move: "discard", gain, leaves: () => after(table, hand, codeOf(card)) };
    return hurry ? swaps(table, card) : [discard, ...swaps(table, card)];
  };

  const drawings = (): Plan[] => [
    { move: "deck", gain: judge.deckGain() / POINT, leaves: () => ({ ...table, drawing: true }) },
    ...shownCards(view).flatMap(({ source, pile, card }) => {
      const top = table.piles[pile] as Pile;
      const taken = { ...table, piles: table.piles.with(pile, top.under) };
      const denial = judge.denial(top, pile) / POINT;
      return swaps(taken, card).map((plan) => ({ ...plan, move: source, gain: plan.gain + denial }));
    }),
  ];

  const plans = (held ? placings(held) : drawings()).sort((a, b) => b.gain - a.gain);
  return plans
    .filter(({ move, gain }, i) => gain > plans[0].gain - HOPELESS && (i < MAX_OPTIONS || move === "deck"))
    .map(({ move, gain, leaves }) => ({ move, gain, table: leaves() }));
}
