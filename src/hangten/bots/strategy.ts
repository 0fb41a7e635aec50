import type { Card } from "../../cards/card.js";
import { pick, type Random } from "../../cards/random.js";
import type { Strategy } from "../../match/bots.js";
import type { Candidate, Simulator } from "../../match/search.js";
import { type Hole, holeMoves, PACK } from "../hole.js";
import { LAYOUT_SIZE } from "../layout.js";
import type { Move, Source } from "../move.js";
import { type BotView, shownCards } from "../view.js";
import { DISCARD, Evaluator, NO_PILE, type Pile } from "./evaluator.js";
import { codeOf, Hand, runWith } from "./hand.js";
import { LEARNED } from "./learned.js";
import { Determinisations, Playout, type Position, positionOf, UNSEEN } from "./playout.js";
import { CASUAL, CLUB, OPPONENTS, POINT, type Policy, pricesOf } from "./policies.js";
import { advise } from "./reasons.js";
import { has } from "./shapes.js";

/** The move that a policy makes. */
function onePly(view: BotView, policy: Policy): Move {
  const { hands, piles } = positionOf(view);
  const evaluator = new Evaluator();
  evaluator.prepare(hands, view.seat, pricesOf(policy, view.rules));
  if (view.held) {
    evaluator.hold(codeOf(view.held));
    return evaluator.place === DISCARD ? "discard" : `swap ${evaluator.place + 1}`;
  }
  const source = evaluator.choosePile(piles, view.seat);
  return source === NO_PILE ? "deck" : source === hands.length ? "centre" : `take ${source}`;
}

/** A hole has dragged on once each player has drawn this many cards from the deck. */
const LONG_HOLE = 10;

/** Going out is often a loss, so a table of experts might wait for ever. From here on they turn up a card each turn. */
const dragging = ({ layouts, deck, out }: BotView): boolean =>
  out === null && PACK.length - deck > layouts.length * (LAYOUT_SIZE + LONG_HOLE);

/** The prior of breaking up a run, which the evaluator does not value. */
const BREAKS_RUN = -20;

/** A candidate, with the position that it leaves. That costs as much as a playout, so it is made only if needed. */
interface Plan extends Omit<Candidate<Move>, "playOut"> {
  readonly leaves: () => Position;
}

function plansOf(view: BotView, position: Position): Plan[] {
  const { seat, held, rules } = view;
  const layout = view.layouts[seat];
  const hand = position.hands[seat];
  const hurry = dragging(view);
  const outsideRuns = hand.places.reduce((set, places) => set | places, hand.down);
  const evaluator = new Evaluator();
  evaluator.prepare(position.hands, seat, pricesOf(LEARNED[rules], rules), outsideRuns);

  const after = (from: Position, kept: Hand, discard: number): Position => ({
    hands: from.hands.with(seat, kept),
    piles: from.piles.with(seat, { card: discard, under: from.piles[seat] }),
    turn: (seat + 1) % from.hands.length,
    drawing: false,
  });

  const placings = (from: Position, card: Card): Plan[] => {
    const code = codeOf(card);
    const run = runWith(hand, code);
    const met = new Set<string>();
    const swaps = layout.map((old, place): Plan => {
      const move: Move = `swap ${place + 1}`;
      const leaves = (): Position => after(from, Hand.of(layout.with(place, card), rules), old ? codeOf(old) : UNSEEN);
      if (!has(outsideRuns, place)) return { move, prior: BREAKS_RUN, pruned: true, leaves };
      const alone = evaluator.swapGain(place, code >> 2);
      const prior = (run ? Math.max(alone, evaluator.runGain(place, code, run)) : alone) / POINT;
      // Swaps that give up the same rank for the same gain are as good as one another.
      const key = `${old?.[0]} ${prior}`;
      const pruned = met.has(key) || (old?.[0] === card[0] && !run) || (hurry && old !== null);
      met.add(key);
      return { move, prior, pruned, leaves };
    });
    const prior = -evaluator.discardCost(code >> 2) / POINT;
    return [{ move: "discard", prior, pruned: hurry || !held, leaves: () => after(from, hand, code) }, ...swaps];
  };

  const takings = (source: Source, pile: number, card: Card): Plan[] => {
    const top = position.piles[pile] as Pile;
    const denial = evaluator.denialGain(top, pile) / POINT;
    return placings({ ...position, piles: position.piles.with(pile, top.under) }, card).map((plan) => ({
      ...plan,
      move: source,
      prior: plan.prior + denial,
    }));
  };

  if (held) return placings(position, held);
  return [
    {
      move: "deck",
      prior: evaluator.deckGain() / POINT,
      pruned: false,
      leaves: () => ({ ...position, drawing: true }),
    },
    ...shownCards(view).flatMap(({ source, pile, card }) => takings(source, pile, card)),
  ];
}

function simulator(view: BotView, random: Random): Simulator<Move> {
  const position = positionOf(view);
  const own = pricesOf(LEARNED[view.rules], view.rules);
  const opponents = [own, ...OPPONENTS.map((policy) => pricesOf(policy, view.rules))];
  const policies = position.hands.map(() => own);
  const unseen = new Determinisations(view, random);
  const playout = new Playout(position);
  return {
    candidates: plansOf(view, position).map(({ move, prior, pruned, leaves }) => {
      let next: Position | undefined;
      const playOut = (): number[] => {
        next ??= leaves();
        return playout.play(next, unseen, policies);
      };
      return { move, prior, pruned, playOut };
    }),
    determinise() {
      unseen.next();
      for (let seat = 0; seat < policies.length; seat++)
        if (seat !== view.seat) policies[seat] = pick(opponents, random);
    },
    turns: () => playout.turns,
    budget: 60_000,
    priorWeight: 8,
    spread: 12,
    edge: 4,
  };
}

export const STRATEGY: Strategy<BotView> = {
  cardFields: { piles: "piles", centre: "card" },
  cardsIn: ({ layouts, piles, centre, held }) => [...layouts.flat(), ...piles.flat(), centre, held],
  movesIn: (view) => holeMoves({ ...view, phase: view.phase as Hole["phase"], turn: view.seat }),
  openings: ({ legal }) => legal,
  onePly: (view, level) => onePly(view, level === "club" ? CLUB : CASUAL),
  simulator,
  advise,
};
