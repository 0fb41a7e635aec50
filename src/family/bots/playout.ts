import type { AnyCard } from "../../cards/card.js";
import { below, type Random, shuffleInPlace } from "../../cards/random.js";
import { packOf } from "../hole.js";
import { PRESETS, sizeOf } from "../rules.js";
import { withPenalty } from "../score.js";
import type { BotView } from "../view.js";
import { Evaluator, NOWHERE } from "./evaluator.js";
import { Hand, rankCode, scoresOf, UNKNOWN } from "./hand.js";
import type { Prices } from "./policies.js";

/** A playout that runs longer is scored as it stands. */
const MAX_ROUNDS = 25;
/** How many pasts are tried for an opponent in a game of memory, before one that does not fit is accepted. */
const ATTEMPTS = 3;
/** The most draws that are imagined to explain a knock. */
const MAX_PAST_DRAWS = 16;

/** The cards that are in the deck, or face down and not known to this seat. */
export function unseenCards({ rules, known, pile, held }: BotView): AnyCard[] {
  const unseen = [...packOf(rules, known.length)];
  for (const card of [...known.flat(), ...pile, held]) if (card) unseen.splice(unseen.indexOf(card), 1);
  return unseen;
}

/** About one turn in eight takes from the pile, and leaves no trace in the deck. */
const DRAWS_A_TURN = 0.88;

/** A guess at how many turns have been played, since a bot's view does not say. */
export function turnsTaken({ rules, known, deck, seat, dealer, phase }: BotView): number {
  const players = known.length;
  const draws = packOf(rules, players).length - players * sizeOf(rules) - 1 - deck - (phase === "draw" ? 0 : 1);
  const inRound = (seat - dealer - 1 + players) % players;
  return inRound + players * Math.max(0, Math.round((draws / DRAWS_A_TURN - inRound) / players));
}

/** Plays a view's hole to its end, again and again. Places count from 0. */
export class Playout {
  /** The work done so far. */
  turns = 0;
  /** How each seat plays. */
  policies: readonly (readonly Prices[])[] = [];

  private readonly memory: boolean;
  private readonly evaluator: Evaluator;
  private readonly turnsBefore: number;
  /** Each hand as this seat knows it, as its owner does in this determinisation, and as the playout has left it. */
  private readonly seen: readonly Hand[];
  private readonly starts: readonly Hand[];
  private readonly hands: readonly Hand[];
  /** The unseen ranks: those in layouts, each at its `slots[seat][place]`, and from `dealt` on the deck. */
  private readonly unseen: number[];
  private readonly slots: readonly (readonly number[])[];
  private readonly dealt: number;
  /** The pile's ranks, which follow the deck's. */
  private readonly buried: number[];

  private seat = 0;
  private turn = 0;
  private top = 0;
  private out: number | null = null;

  constructor(private readonly view: BotView) {
    const handsOf = (): Hand[] => view.known.map((layout) => new Hand(scoresOf(view.rules), layout));
    this.memory = PRESETS[view.rules.preset].memory;
    this.evaluator = new Evaluator(view.rules);
    this.turnsBefore = turnsTaken(view);
    this.seen = handsOf();
    this.starts = handsOf();
    this.hands = handsOf();
    this.unseen = unseenCards(view).map(rankCode);
    this.buried = view.pile.map(rankCode);
    let dealt = 0;
    this.slots = view.known.map((layout) => layout.map((card) => (card ? -1 : dealt++)));
    this.dealt = dealt;
  }

  /** Deals the unseen cards at random. Every playout meets the same ones until this is called again. */
  determinise(policies: readonly (readonly Prices[])[], random: Random): void {
    this.policies = policies;
    shuffleInPlace(this.unseen, random);
    shuffleInPlace(this.buried, random);
    if (!this.memory) return;
    for (let seat = 0; seat < this.seen.length; seat++) {
      if (seat === this.view.seat) continue;
      for (let attempt = 1; !this.imaginePast(seat, attempt === ATTEMPTS, random); attempt++) {
        for (const slot of this.slots[seat]) if (slot >= 0) this.exchange(slot, this.anyOfDeck(random));
      }
    }
    // The opponents have been keeping the low cards, so one that nobody has seen is like those left in the deck.
    for (const [seat, { ranks }] of this.starts.entries()) {
      for (let place = 0; place < ranks.length; place++) {
        if (ranks[place] === UNKNOWN) this.exchange(this.slots[seat][place], this.anyOfDeck(random));
      }
    }
  }

  /**
   * In a game of memory an opponent's cards are better than chance, by as many turns as they have had. So it plays those
   * turns again, on cards of the deck. False if it would have knocked by now, and has not.
   */
  private imaginePast(seat: number, lenient: boolean, random: Random): boolean {
    const { view, evaluator, unseen, starts } = this;
    const [hand, slots, players] = [starts[seat], this.slots[seat], starts.length];
    hand.copy(this.seen[seat]);
    for (let place = hand.codes.length; place < slots.length; place++) {
      if (slots[place] >= 0) hand.put(place, unseen[slots[place]]);
    }
    const knocked = seat === view.out;
    const rounds = Math.ceil((this.turnsBefore - ((seat - view.dealer - 1 + players) % players)) / players);
    const fromPile = slots.length - this.seen[seat].unknown;
    for (let round = fromPile; round < (knocked ? MAX_PAST_DRAWS : rounds); round++) {
      evaluator.prepare(starts, seat, this.policies[seat], null, Math.max(0, Math.min(round, rounds - 1)));
      if (evaluator.knockMargin() > 0) return knocked || lenient;
      const drawn = this.anyOfDeck(random);
      evaluator.hold(unseen[drawn]);
      this.turns++;
      if (evaluator.place === NOWHERE || slots[evaluator.place] < 0) continue;
      hand.put(evaluator.place, unseen[drawn]);
      this.exchange(slots[evaluator.place], drawn);
    }
    return true;
  }

  private anyOfDeck(random: Random): number {
    return Math.min(this.dealt + below(this.unseen.length - this.dealt, random), this.unseen.length - 1);
  }

  private exchange(a: number, b: number): void {
    const rank = this.unseen[a];
    this.unseen[a] = this.unseen[b];
    this.unseen[b] = rank;
  }

  /** Each seat's score, if `first` finishes this seat's turn with the methods below and the policies play the rest. */
  play(first: () => void): number[] {
    const { view, hands } = this;
    for (let seat = 0; seat < hands.length; seat++) hands[seat].copy(this.starts[seat]);
    this.seat = view.seat;
    this.turn = 0;
    this.out = view.out;
    this.top = rankCode(view.pile.at(-1) ?? null);
    this.prepare();
    first();
    while (this.passTurn()) {
      this.prepare();
      this.takeTurn();
    }
    this.turns += this.turn + 2;

    const scores = hands.map((hand, seat) => {
      for (let place = 0; hand.unknown > 0; place++) {
        if (hand.ranks[place] === UNKNOWN) hand.put(place, this.unseen[this.slots[seat][place]]);
      }
      return hand.score;
    });
    return view.rules.penalty ? withPenalty(scores, this.out, view.rules) : scores;
  }

  private prepare(): void {
    const round = Math.floor((this.turnsBefore + this.turn) / this.hands.length);
    this.evaluator.prepare(this.hands, this.seat, this.policies[this.seat], this.out, round);
  }

  /** False if the hole is over. */
  private passTurn(): boolean {
    const players = this.hands.length;
    if (!this.memory && this.hands[this.seat].unknown === 0) this.out ??= this.seat;
    this.seat = (this.seat + 1) % players;
    this.turn++;
    return this.out === null ? this.turn < MAX_ROUNDS * players : this.view.rules.lastTurn && this.seat !== this.out;
  }

  /** The true rank at a place of the seat to move. */
  private rankAt(place: number): number {
    const rank = this.hands[this.seat].ranks[place];
    return rank === UNKNOWN ? this.unseen[this.slots[this.seat][place]] : rank;
  }

  /** By the policy of the seat to move. */
  takeTurn(): void {
    const { evaluator } = this;
    if (this.memory && this.out === null && evaluator.knockMargin() > 0) this.knock();
    else if (evaluator.takes(this.top)) this.swap(evaluator.place, this.top);
    else this.draw();
  }

  /** Each turn has a card of its own in the deck, drawn or not, so that two moves meet the same luck. */
  draw(): void {
    const { unseen, buried, evaluator } = this;
    const deck = unseen.length - this.dealt;
    const at = this.turn % (deck + buried.length);
    const rank = at < deck ? unseen[this.dealt + at] : buried[at - deck];
    evaluator.hold(rank);
    if (evaluator.place === NOWHERE) this.discard(rank);
    else this.swap(evaluator.place, rank);
  }

  swap(place: number, rank: number): void {
    this.top = this.rankAt(place);
    this.hands[this.seat].put(place, rank);
  }

  discard(rank: number): void {
    this.top = rank;
    if (this.view.rules.flip !== "never") this.flip(this.evaluator.chooseFlip());
  }

  flip(place: number): void {
    if (place !== NOWHERE) this.hands[this.seat].put(place, this.rankAt(place));
  }

  knock(): void {
    this.out = this.seat;
  }
}
