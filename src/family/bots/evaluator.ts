import { PRESETS, type Rules, sizeOf } from "../rules.js";
import { BONUS } from "../score.js";
import { type Hand, type Scores, scoresOf, UNKNOWN } from "./hand.js";
import { MAX_CLOCK, type Prices } from "./policies.js";

/** In place of a place: the card is discarded, or none is turned up. */
export const NOWHERE = -1;

/** What a card that nobody has seen is taken to count, in a guess at who leads. */
const UNSEEN_POINTS = 5;
/** How far such a guess may be out. */
const DOUBT = 10;
/** What is given up by going out on a card that is turned up, and not chosen. */
const BLIND_OUT = 2;
/** The deck is hardly ever expected to gain this much, so a card that does is taken without working that out. */
const PLAINLY_GOOD = 7;

/**
 * Values the moves of one turn by a policy's prices. It is all that `casual` and `club` do, and how every seat plays in
 * the expert's playouts, so it is the hot loop: it allocates nothing, and answers in its own fields.
 */
export class Evaluator {
  /** The best place for the card that was last valued. */
  place = NOWHERE;

  private readonly memory: boolean;
  private readonly scores: Scores;
  private hand!: Hand;
  private prices!: Prices;
  /** By place: what is gained by giving up its card, before the new one is counted, and its column's number without it. */
  private readonly removals: Float64Array;
  private readonly emptied: Int32Array;
  /** Sets of ranks: of this hand's matched columns where a second earns a bonus, and those that the next player wants. */
  private twins = 0;
  private wanted = 0;

  /** The place that would put this seat out, if there is one, and then how the table stands. */
  private lastPlace = NOWHERE;
  private ownScore = 0;
  private theirScore = 0;
  private theirLowest = 0;
  private theirUnknown = 0;

  constructor(private readonly rules: Rules) {
    this.memory = PRESETS[rules.preset].memory;
    this.scores = scoresOf(rules);
    this.removals = new Float64Array(sizeOf(rules));
    this.emptied = new Int32Array(sizeOf(rules));
  }

  /** Looks over the table at the start of a turn. In a game of memory it reads no other seat's cards. */
  prepare(hands: readonly Hand[], seat: number, byClock: readonly Prices[], out: number | null, round: number): void {
    const hand = hands[seat];
    const { columns, columnAt, digitAt, bonus } = this.scores;
    let clock = this.memory ? Math.max(1, MAX_CLOCK - (round >> 1)) : MAX_CLOCK;
    if (!this.memory) for (const other of hands) if (other !== hand && other.unknown < clock) clock = other.unknown;
    const prices = byClock[out === null ? clock : 0];
    this.hand = hand;
    this.prices = prices;
    this.twins = this.wanted = 0;
    if (bonus) for (const code of hand.codes) this.twins |= columns[code].matched;
    if (!this.memory) for (const code of hands[(seat + 1) % hands.length].codes) this.wanted |= columns[code].wants;

    for (let place = 0; place < hand.ranks.length; place++) {
      const rank = hand.ranks[place];
      const code = hand.codes[columnAt[place]];
      let gain = prices.costs[code];
      if (rank === UNKNOWN) gain += prices.unknownPerOther * (hand.unknown - 1);
      else gain -= this.discardCost(rank);
      if (this.twins && columns[code].matched) gain += 2 * BONUS;
      this.removals[place] = gain;
      this.emptied[place] = code - rank * digitAt[place];
    }
    this.lastPlace = out === null && !this.memory && hand.unknown === 1 ? hand.ranks.indexOf(UNKNOWN) : NOWHERE;
    if (this.lastPlace !== NOWHERE) this.surveyScores(hands);
  }

  /** The opponents' mean score and unknown cards, and their lowest score, all at a guess. */
  private surveyScores(hands: readonly Hand[]): void {
    this.ownScore = this.hand.score;
    this.theirScore = this.theirUnknown = 0;
    this.theirLowest = Infinity;
    for (const other of hands) {
      if (other === this.hand) continue;
      const likely = other.score + UNSEEN_POINTS * other.unknown;
      this.theirScore += likely / (hands.length - 1);
      this.theirUnknown += other.unknown / (hands.length - 1);
      this.theirLowest = Math.min(this.theirLowest, likely);
    }
  }

  /** The worth of going out with this score. */
  private outGain(score: number): number {
    const { out, outPerLead, outPerUnknown, penalty } = this.prices;
    const gain = out + outPerLead * (this.theirScore - score) + outPerUnknown * this.theirUnknown;
    if (!this.rules.penalty) return gain;
    return gain - penalty * Math.min(1, Math.max(0, 0.5 + (score - this.theirLowest) / DOUBT));
  }

  discardCost(rank: number): number {
    const points = this.scores.points[rank];
    const { lowDiscard, matchingDiscard } = this.prices;
    return (points < 4 ? lowDiscard * (4 - points) : 0) + ((this.wanted >> rank) & 1 ? matchingDiscard * points : 0);
  }

  swapGain(place: number, rank: number): number {
    const code = this.emptied[place] + rank * this.scores.digitAt[place];
    const gain = this.removals[place] - this.prices.costs[code];
    return place === this.lastPlace || (this.twins >> rank) & 1 ? gain + this.rareGain(place, rank, code) : gain;
  }

  /** What a swap gains beyond its own column: a bonus, or going out. */
  private rareGain(place: number, rank: number, code: number): number {
    const { matched, score } = this.scores.columns[code];
    const forTwin = (this.twins >> rank) & 1 ? (matched ? -2 * BONUS : this.prices.twin) : 0;
    if (place !== this.lastPlace) return forTwin;
    return forTwin + this.outGain(this.ownScore - this.hand.columnAt(place).score + score);
  }

  /** Chooses a place for a card, or `NOWHERE` if none gains more than `otherwise`, and gives the gain. */
  private choosePlace(rank: number, otherwise: number): number {
    const { ranks } = this.hand;
    let most = otherwise;
    let best = NOWHERE;
    for (let place = 0; place < ranks.length; place++) {
      const gain = this.swapGain(place, rank);
      if (gain <= most || ranks[place] === rank) continue;
      most = gain;
      best = place;
    }
    this.place = best;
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
    const { shares } = this.scores;
    let gain = this.prices.deck;
    for (let rank = 0; rank < shares.length; rank++) if (shares[rank]) gain += shares[rank] * this.hold(rank);
    return gain;
  }

  /** Is the pile's top card better than the deck's? If so, its place is chosen. */
  takes(rank: number): boolean {
    const gain = this.keep(rank);
    const { place } = this;
    const better = gain > PLAINLY_GOOD || (gain > 0 && gain > this.deckGain());
    this.place = place;
    return better;
  }

  /** How far below its mark for knocking the hand is expected to score. */
  knockMargin(): number {
    const { knock, knockPerGain, unknown, deck } = this.prices;
    const margin = knock - this.hand.score - unknown * this.hand.unknown;
    return margin > 0 && knockPerGain ? margin - knockPerGain * (this.deckGain() - deck) : margin;
  }

  /** The place to turn up after a discard: one in the column of which least is known, or `NOWHERE` to stay in. */
  chooseFlip(): number {
    const { hand } = this;
    if (this.lastPlace !== NOWHERE && this.outGain(this.ownScore + UNSEEN_POINTS) < BLIND_OUT) return NOWHERE;
    let chosen = NOWHERE;
    for (let place = 0; place < hand.ranks.length; place++) {
      if (hand.ranks[place] !== UNKNOWN) continue;
      if (chosen === NOWHERE || hand.columnAt(place).unknown > hand.columnAt(chosen).unknown) chosen = place;
    }
    return chosen;
  }
}
