import { PRESETS, type Rules } from "../rules.js";
import { BONUS, PENALTY } from "../score.js";
import { type Hand, UNKNOWN } from "./hand.js";
import { MAX_CLOCK, type Prices } from "./policies.js";

/** In place of a place: the card is discarded, or none is turned up. */
export const NOWHERE = -1;

/** What a card that nobody has seen is taken to count, in a guess at who leads. */
const UNSEEN_POINTS = 5;
/** How far such a guess may be out. */
const DOUBT = 10;

/**
 * Values the moves of one turn by a policy's prices. It is all that `casual` and `club` do, and how every seat plays in
 * the expert's playouts, so it is the hot loop: it allocates nothing, and answers in its own fields.
 */
export class Evaluator {
  /** The best place for the card that was last valued. */
  place = NOWHERE;

  private readonly memory: boolean;
  private hands!: readonly Hand[];
  private hand!: Hand;
  private prices!: Prices;
  /** Nobody is out, so turning up the last card would be going out. */
  private mayGoOut = false;
  /** Sets of ranks: of this hand's matched columns where a second earns a bonus, and those that the next player wants. */
  private twins = 0;
  private wanted = 0;
  /** By place, what is gained by giving up its card, before the new one is counted. */
  private readonly removals = new Float64Array(9);

  constructor(private readonly rules: Rules) {
    this.memory = PRESETS[rules.preset].memory;
  }

  /** Looks over the table at the start of a turn. In a game of memory it reads no other seat's cards. */
  prepare(hands: readonly Hand[], seat: number, byClock: readonly Prices[], out: number | null, round: number): void {
    const hand = hands[seat];
    const { columns, columnAt, bonus } = hand.scores;
    let clock = this.memory ? Math.max(1, MAX_CLOCK - round) : MAX_CLOCK;
    if (!this.memory) for (const other of hands) if (other !== hand && other.unknown < clock) clock = other.unknown;
    const prices = byClock[out === null ? clock : 0];
    this.hands = hands;
    this.hand = hand;
    this.prices = prices;
    this.mayGoOut = out === null && !this.memory;
    this.twins = this.wanted = 0;
    if (bonus) for (const code of hand.codes) this.twins |= columns[code].matched;
    if (!this.memory) for (const code of hands[(seat + 1) % hands.length].codes) this.wanted |= columns[code].wants;

    for (let place = 0; place < hand.ranks.length; place++) {
      const rank = hand.ranks[place];
      const code = hand.codes[columnAt[place]];
      let gain = prices.costs[code];
      if (rank === UNKNOWN) gain += prices.unknownPerOther * (hand.unknown - 1);
      else gain -= this.discardCost(rank);
      if (columns[code].matched & this.twins) gain += 2 * BONUS;
      this.removals[place] = gain;
    }
    if (this.mayGoOut && hand.unknown === 1) this.surveyOpponents();
  }

  /** The opponents' likely scores, and their unknown cards: means, but for the lowest score. */
  private theirScore = 0;
  private theirLowest = 0;
  private theirUnknown = 0;
  private ownScore = 0;

  private surveyOpponents(): void {
    const { hands, hand } = this;
    this.ownScore = hand.score;
    this.theirScore = this.theirUnknown = 0;
    this.theirLowest = Infinity;
    for (const other of hands) {
      if (other === hand) continue;
      const likely = other.score + UNSEEN_POINTS * other.unknown;
      this.theirScore += likely / (hands.length - 1);
      this.theirUnknown += other.unknown / (hands.length - 1);
      this.theirLowest = Math.min(this.theirLowest, likely);
    }
  }

  private outGain(score: number): number {
    const { out, outPerLead, outPerUnknown } = this.prices;
    const gain = out + outPerLead * (this.theirScore - score) + outPerUnknown * this.theirUnknown;
    if (!this.rules.penalty || outPerLead <= 0) return gain;
    const beaten = Math.min(1, Math.max(0, 0.5 + (score - this.theirLowest) / DOUBT));
    // Only half of the risk is counted, or a table of equals would wait for ever.
    return gain - (PENALTY * beaten) / 2;
  }

  discardCost(rank: number): number {
    const points = this.hand.scores.points[rank];
    const { lowDiscard, matchingDiscard } = this.prices;
    return (points < 4 ? lowDiscard * (4 - points) : 0) + ((this.wanted >> rank) & 1 ? matchingDiscard * points : 0);
  }

  swapGain(place: number, rank: number): number {
    const { hand } = this;
    const code = hand.codeWith(place, rank);
    let gain = this.removals[place] - this.prices.costs[code];
    if ((this.twins >> rank) & 1) gain += hand.scores.columns[code].matched ? -2 * BONUS : this.prices.twin;
    if (this.mayGoOut && hand.unknown === 1 && hand.ranks[place] === UNKNOWN) {
      gain += this.outGain(this.ownScore - hand.columnAt(place).score + hand.scores.columns[code].score);
    }
    return gain;
  }

  /** Chooses a place for a card, or `NOWHERE` if none gains more than `otherwise`, and gives the gain. */
  private choosePlace(rank: number, otherwise: number): number {
    const { ranks } = this.hand;
    let most = otherwise;
    this.place = NOWHERE;
    for (let place = 0; place < ranks.length; place++) {
      if (ranks[place] === rank) continue;
      const gain = this.swapGain(place, rank);
      if (gain <= most) continue;
      most = gain;
      this.place = place;
    }
    return most;
  }

  /** For a card from the deck, which may be discarded. */
  hold(rank: number): number {
    return this.choosePlace(rank, -this.discardCost(rank));
  }

  /** For a card from the pile, which may not. */
  keep(rank: number): number {
    const gain = this.choosePlace(rank, -Infinity);
    if (this.place === NOWHERE) this.place = 0;
    return gain;
  }

  deckGain(): number {
    const { shares } = this.hand.scores;
    let gain = this.prices.deck;
    for (let rank = 0; rank < shares.length; rank++) if (shares[rank]) gain += shares[rank] * this.hold(rank);
    return gain;
  }

  /** Is the pile's top card better than the deck's? If so, its place is chosen. */
  takes(rank: number): boolean {
    const gain = this.keep(rank);
    const { place } = this;
    const better = gain > 0 && gain > this.deckGain();
    this.place = place;
    return better;
  }

  /** How far below its mark for knocking the hand is expected to score. */
  knockMargin(): number {
    return this.prices.knock - this.hand.score - this.prices.unknown * this.hand.unknown;
  }

  /** The place to turn up after a discard: one in the column of which least is known, or `NOWHERE` to stay in. */
  chooseFlip(): number {
    const { hand } = this;
    if (this.mayGoOut && hand.unknown === 1 && this.outGain(this.ownScore + UNSEEN_POINTS) < 2) return NOWHERE;
    let chosen = NOWHERE;
    for (let place = 0; place < hand.ranks.length; place++) {
      if (hand.ranks[place] !== UNKNOWN) continue;
      if (chosen === NOWHERE || hand.columnAt(place).unknown > hand.columnAt(chosen).unknown) chosen = place;
    }
    return chosen;
  }
}
