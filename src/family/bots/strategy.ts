import type { AnyCard } from "../../cards/card.js";
import { pick, type Random } from "../../cards/random.js";
import type { Strategy } from "../../match/bots.js";
import { historyOf } from "../../match/history.js";
import { faceDown } from "../../match/hole.js";
import { splitMove } from "../../match/move.js";
import type { Candidate, Simulator } from "../../match/search.js";
import { type Hole, holeMoves } from "../hole.js";
import type { Move } from "../move.js";
import { PRESETS, type Rules, sizeOf } from "../rules.js";
import type { BotView } from "../view.js";
import { Evaluator, NOWHERE } from "./evaluator.js";
import { Hand, rankCode, scoresOf, UNKNOWN } from "./hand.js";
import { LEARNED } from "./learned.js";
import { Playout, turnsTaken, unseenCards } from "./playout.js";
import { CASUAL, CLUB, OPPONENTS, type Policy, pricesOf, SOUND } from "./policies.js";
import { explain } from "./reasons.js";

/** An evaluator that is ready for a view's turn, and its seat's hand. */
function evaluatorOf(view: BotView, policy: Policy): { evaluator: Evaluator; hand: Hand } {
  const scores = scoresOf(view.rules);
  const hands = view.known.map((layout) => new Hand(scores, layout));
  const evaluator = new Evaluator(view.rules);
  const round = Math.floor(turnsTaken(view) / hands.length);
  evaluator.prepare(hands, view.seat, pricesOf(policy, scores), view.out, round);
  return { evaluator, hand: hands[view.seat] };
}

/** The move that a policy makes. */
export function onePly(view: BotView, policy: Policy): Move {
  const { legal, held, pile } = view;
  const { evaluator } = evaluatorOf(view, policy);
  if (view.phase === "flip") {
    const place = evaluator.chooseFlip();
    return place === NOWHERE ? "pass" : `flip ${place + 1}`;
  }
  if (held) {
    if (legal.includes("discard")) evaluator.hold(rankCode(held));
    else evaluator.keep(rankCode(held));
    return evaluator.place === NOWHERE ? "discard" : `swap ${evaluator.place + 1}`;
  }
  if (legal.includes("knock") && evaluator.knockMargin() > 0) return "knock";
  return evaluator.takes(rankCode(pile[pile.length - 1])) ? "pile" : "deck";
}

/** A hole has dragged on after this many rounds more than a layout has cards. */
const LONG_HOLE = 10;

/** Going out is often a loss, so good players might wait for ever. From here on every level plays as `casual` does. */
function dragging(view: BotView & { readonly history?: string }): boolean {
  // The guess starts again with each new deck, so a table's own count is used where there is one.
  const turns = view.history ? historyOf({ ...view, history: view.history }).length : turnsTaken(view);
  return view.out === null && turns >= view.known.length * (sizeOf(view.rules) + LONG_HOLE);
}

/** A game of memory has quicker turns and closer scores, and its evaluator is seldom far out. */
const TUNING = {
  open: { budget: 28_000, priorWeight: 20, spread: 12, edge: 2.5 },
  memory: { budget: 90_000, priorWeight: 60, spread: 7, edge: 0.5 },
};

const FOUR_WITH_MATCHES: Policy = { ...SOUND, ...LEARNED.four };

/** How the expert plays in its own playouts. What was learned with matched columns misleads without them. */
function ownPolicy({ preset, cancel }: Rules): Policy {
  if (cancel === PRESETS[preset].rules.cancel) return LEARNED[preset];
  return cancel ? FOUR_WITH_MATCHES : LEARNED.unmatched;
}

function simulator(view: BotView, random: Random): Simulator<Move> {
  const { rules, legal, held, pile } = view;
  const { memory } = PRESETS[rules.preset];
  const own = ownPolicy(rules);
  const { evaluator, hand } = evaluatorOf(view, own);
  const playout = new Playout(view);

  const forced = dragging(view) ? onePly(view, CASUAL) : undefined;
  const met = new Set<string>();
  /** Two places are as good as each other if they have the same rank in columns of the same cards. */
  const repeats = (place: number): boolean => {
    const column = hand.ranks.filter((_, other) => hand.scores.columnAt[other] === hand.scores.columnAt[place]);
    const key = `${hand.ranks[place]} ${column.sort()}`;
    return met.has(key) || !met.add(key);
  };
  const candidate = (move: Move, prior: number, first: () => void, pruned = false): Candidate<Move> => ({
    move,
    prior,
    pruned: forced ? move !== forced : pruned,
    playOut: () => playout.play(first),
  });
  const swap = (move: Move, place: number, card: AnyCard): Candidate<Move> => {
    const rank = rankCode(card);
    const idle = hand.ranks[place] === rank;
    return candidate(move, evaluator.swapGain(place, rank), () => playout.swap(place, rank), repeats(place) || idle);
  };

  const candidatesFor = (move: Move): Candidate<Move>[] => {
    const [verb, place = 0] = splitMove(move);
    switch (verb) {
      case "deck":
        return [candidate(move, evaluator.deckGain(), () => playout.draw())];
      case "pile":
        return hand.ranks.map((_, place) => swap(move, place, pile[pile.length - 1]));
      case "knock":
        return [candidate(move, evaluator.deckGain() + evaluator.knockMargin() / 2, () => playout.knock())];
      case "swap":
        return [swap(move, place - 1, held as AnyCard)];
      case "discard":
        return [candidate(move, -evaluator.discardCost(rankCode(held)), () => playout.discard(rankCode(held)))];
      default: {
        const pruned = place > 0 && hand.ranks[place - 1] === UNKNOWN && repeats(place - 1);
        return [candidate(move, Number(place - 1 === evaluator.chooseFlip()), () => playout.flip(place - 1), pruned)];
      }
    }
  };

  const [ownPrices, ...others] = [own, own, ...OPPONENTS].map((policy) => pricesOf(policy, hand.scores));
  const policies = (): (typeof ownPrices)[] =>
    view.known.map((_, seat) => (seat === view.seat ? ownPrices : pick(others, random)));
  return {
    candidates: legal.flatMap(candidatesFor),
    determinise: () => playout.determinise(policies(), random),
    turns: () => playout.turns,
    ...(memory ? TUNING.memory : TUNING.open),
  };
}

/** Cards in as many columns as can be, so that each may start a match. */
function openings({ rules, legal }: BotView): Move[] {
  const { columns } = PRESETS[rules.preset];
  const spread = (move: Move): number =>
    new Set(
      splitMove(move)
        .slice(1)
        .map((place) => Number(place) % columns),
    ).size;
  const widest = Math.max(...legal.map(spread));
  return legal.filter((move) => spread(move) === widest);
}

function movesIn(view: BotView): readonly Move[] {
  // A bot's view does not say where its card came from, but only one from the deck may be discarded.
  const held = view.held && ({ card: view.held, source: view.legal.includes("discard") ? "deck" : "pile" } as const);
  return holeMoves({ ...view, phase: view.phase as Hole["phase"], turn: view.seat, held });
}

function faultIn(view: BotView): string | undefined {
  const { rules, phase, layouts, known, pile, deck } = view;
  const { memory } = PRESETS[rules.preset];
  if ((phase === "reveal" && memory) || (phase === "flip" && rules.flip === "never")) {
    return `phase: These rules have no ${phase} phase.`;
  }
  if (pile.length === 0 && phase !== "place") return "pile: It is empty only while its card is in hand.";
  if (layouts.flat().some((card, i) => (card || !memory) && card !== known.flat()[i])) {
    return "known: It is as layouts is, but for the face-down cards of a game of memory.";
  }
  const left = unseenCards(view).length - faceDown(known.flat());
  if (left !== deck) return `deck: The other cards leave ${left} in it.`;
}

export const STRATEGY: Strategy<BotView> = {
  cardFields: { pile: "pile", known: "layouts" },
  cardsIn: ({ known, pile, held }) => [...known.flat(), ...pile, held],
  movesIn,
  faultIn,
  openings,
  onePly: (view, level) => onePly(view, level === "club" && !dragging(view) ? CLUB : CASUAL),
  simulator,
  advise: (view, move, expert) => ({ move, sentence: explain(view, move, expert) }),
};
