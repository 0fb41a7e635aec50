import { MAX_SEATS } from "../../match/seats.js";
import { PLACES, ROW } from "../layout.js";
import { type Hand, inLine, runWith } from "./hand.js";
import { MAX_CLOCK, POINT, type Prices, type PriceTable, USUAL } from "./policies.js";
import { first, has, opposite, size } from "./shapes.js";

/** A pile from its top down. It is never changed, so playouts can share it. */
export interface Pile {
  readonly card: number;
  readonly under: Pile | null;
}

/** What one seat sees of the others at the start of its turn. */
class Opponents {
  /** The fewest face-down cards that any has. */
  clock = 0;
  /** How many they are, and their face-down cards and loose points in all. */
  count = 0;
  down = 0;
  points = 0;
  /** By pile, the ranks that would give a pair, or a four, to an opponent who moves before that pile is covered. */
  readonly pairs = Array.from({ length: MAX_SEATS + 1 }, () => 0);
  readonly fours = [...this.pairs];

  survey(hands: readonly Hand[], seat: number): void {
    const players = hands.length;
    let clock = MAX_CLOCK;
    let pairs = 0;
    let fours = 0;
    this.down = this.points = 0;
    for (let step = 1; step < players; step++) {
      const other = seat + step < players ? seat + step : seat + step - players;
      const opponent = hands[other];
      this.pairs[other] = pairs;
      this.fours[other] = fours;
      this.down += opponent.downCount;
      this.points += opponent.loosePoints;
      clock = Math.min(clock, opponent.downCount);
      // From the seat that is out, nobody moves again.
      if (clock === 0) continue;
      pairs |= opponent.looseRanks;
      fours |= opponent.nearFours;
    }
    // All who still move can take from this seat's pile, and from the centre.
    this.pairs[seat] = this.pairs[players] = pairs;
    this.fours[seat] = this.fours[players] = fours;
    this.clock = clock;
    this.count = players - 1;
  }
}

export const DISCARD = -1;
export const NO_PILE = -1;

const WORST = -100 * POINT;

// Unlike `*`, it never gives −0, which would turn every sum that follows into a float.
const times = Math.imul;

/**
 * Values the moves of one turn by a policy's prices. It is all that `casual` and `club` do, and how every
 * seat plays in the expert's playouts, so it is the hot loop: it allocates nothing, and answers in its own fields.
 */
export class Evaluator {
  /** The chosen card's best place, or `DISCARD`, and the places of the run that it makes there. */
  place = DISCARD;
  run = 0;

  private readonly opponents = new Opponents();
  private seat = 0;
  private hand!: Hand;
  private prices!: Prices;
  /** The prices of a swap for a face-down card: those of the last turn, if it would be going out. */
  private downPrices!: Prices;
  /** By place, what is gained by giving up its card, before the new one is counted; and the most that can be. */
  private readonly removals = PLACES.map(() => 0);
  private bestRemoval = 0;
  /** Sets of places: those worth giving up, those opposite a loose card, and the best with and without that. */
  private open = 0;
  private facingLoose = 0;
  private best = 0;

  /** Looks over the table at the start of a turn. The places of `also` are weighed even if that would spoil a group. */
  prepare(hands: readonly Hand[], seat: number, table: PriceTable, also = 0): void {
    const hand = hands[seat];
    this.opponents.survey(hands, seat);
    this.seat = seat;
    this.hand = hand;
    this.prices = table[this.opponents.clock][hand.downCount];
    this.downPrices = hand.downCount === 1 ? table[0][1] : this.prices;
    // Where groups may lie anywhere, one face-down place is as good as another.
    this.open = also | hand.spare | (hand.shapes.aligned ? hand.down : hand.down & -hand.down);
    this.weighPlaces(this.downRemoval());
  }

  /** What is gained by giving up a face-down card. */
  private downRemoval(): number {
    const { hand, prices, opponents } = this;
    const forOpponents =
      times(prices.downPerOpponentDown, opponents.down - USUAL.down * opponents.count) +
      times(prices.downPerOpponentPoint, opponents.points - USUAL.points * opponents.count);
    return (
      prices.down +
      times(prices.downPerLoose, hand.looseCount - USUAL.loose) +
      times(prices.downPerPoint, hand.loosePoints - USUAL.points) +
      times(prices.downPerNearFour, size(hand.nearFours)) +
      ((forOpponents / opponents.count) | 0)
    );
  }

  private weighPlaces(downRemoval: number): void {
    const { hand, removals } = this;
    const { cards, places, down, loose } = hand;
    const { aligned, all } = hand.shapes;
    const { costs } = this.prices;
    const facingLoose = aligned ? opposite(loose) : 0;
    let bestFree = 0;
    let bestFacing = 0;
    let mostFree = WORST;
    let mostFacing = WORST;
    for (let rest = this.open; rest; rest &= rest - 1) {
      const place = first(rest);
      const bit = 1 << place;
      let gain = downRemoval;
      if (!(down & bit)) {
        const rank = cards[place] >> 2;
        gain = costs[all[places[rank]].row + rank] - costs[all[places[rank] ^ bit].row + rank] - this.discardCost(rank);
        if (facingLoose & loose & bit) gain += this.blockedCost(place, rank);
      }
      removals[place] = gain;
      if (facingLoose & bit) {
        gain -= this.blockedCost(place, 0);
        if (gain > mostFacing) bestFacing = bit;
        mostFacing = Math.max(mostFacing, gain);
      } else if (gain > mostFree) {
        bestFree = bit;
        mostFree = gain;
      }
    }
    this.facingLoose = facingLoose;
    this.best = bestFree | bestFacing;
    this.bestRemoval = Math.max(mostFree, mostFacing);
  }

  /** The cost of leaving a rank where an opponent can use it. */
  discardCost(rank: number): number {
    const { feed, feedPerPoint, feedFour } = this.prices;
    return this.wanted(this.seat, rank, feed, feedPerPoint, feedFour);
  }

  /** What taking a pile's top card keeps from the opponents, less what it uncovers for them. */
  denialGain({ card, under }: Pile, pile: number): number {
    const { deny, denyPerPoint, denyFour } = this.prices;
    const uncovered = under === null ? 0 : this.wanted(pile, under.card >> 2, deny, denyPerPoint, denyFour);
    return this.wanted(pile, card >> 2, deny, denyPerPoint, denyFour) - uncovered;
  }

  private wanted(pile: number, rank: number, pair: number, perPoint: number, four: number): number {
    const forPair = pair + times(perPoint, this.hand.shapes.points[rank]);
    return (
      times((this.opponents.pairs[pile] >> rank) & 1, forPair) + times((this.opponents.fours[pile] >> rank) & 1, four)
    );
  }

  /** The cost of a loose card of this rank in a place that is opposite another: only one of the two can be paired. */
  private blockedCost(place: number, rank: number): number {
    const { shapes, cards } = this.hand;
    const other = cards[place < ROW ? place + ROW : place - ROW] >> 2;
    return this.prices.blocked + times(this.prices.blockedPerPoint, shapes.points[rank] + shapes.points[other]);
  }

  /** What a card from the deck is expected to gain. */
  deckGain(): number {
    const { deck, deckPerRemoval, deckPerPoint } = this.prices;
    const forRemoval = (times(deckPerRemoval, this.bestRemoval - USUAL.removal * POINT) / POINT) | 0;
    return Math.max(0, deck + forRemoval + times(deckPerPoint, this.hand.loosePoints - USUAL.points));
  }

  /** The pile whose top card gains most, if that is more than the deck is expected to, or else `NO_PILE`. */
  choosePile(piles: readonly (Pile | null)[], seat: number): number {
    const { hand, prices, bestRemoval } = this;
    const alone = hand.shapes.all[1].row;
    let most = this.deckGain();
    let source = NO_PILE;
    let place = DISCARD;
    let run = 0;
    for (let other = 0; other < piles.length; other++) {
      const pile = piles[other];
      if (pile === null || other === seat) continue;
      const rank = pile.card >> 2;
      const denial = prices.denies ? this.denialGain(pile, other) : 0;
      // Most cards match nothing, and are not worth taking alone.
      const asLoose = bestRemoval - prices.costs[alone + rank] + denial;
      if (!hand.places[rank] && asLoose <= most && !runWith(hand, pile.card)) continue;
      const gain = this.choosePlace(pile.card, WORST) + denial;
      if (gain <= most) continue;
      most = gain;
      source = other;
      place = this.place;
      run = this.run;
    }
    this.place = place;
    this.run = run;
    return source;
  }

  /** Chooses what to do with a card in hand, and gives its gain. */
  hold(card: number): number {
    return this.choosePlace(card, -this.discardCost(card >> 2) | 0);
  }

  /** What is gained by swapping a card in at a place, runs apart. */
  swapGain(place: number, rank: number): number {
    const { shapes, places, down } = this.hand;
    const { costs } = has(down, place) ? this.downPrices : this.prices;
    const grown = shapes.all[places[rank] | (1 << place)];
    const gain = this.removals[place] + costs[shapes.all[places[rank]].row + rank] - costs[grown.row + rank];
    return has(this.facingLoose & grown.loose, place) ? gain - this.blockedCost(place, rank) : gain;
  }

  private choosePlace(card: number, otherwise: number): number {
    const { hand } = this;
    const rank = card >> 2;
    const alike = hand.places[rank];
    let most = otherwise;
    this.place = DISCARD;
    this.run = 0;
    for (let rest = (this.best | hand.shapes.all[alike].joins) & this.open & ~alike; rest; rest &= rest - 1) {
      const gain = this.swapGain(first(rest), rank);
      if (gain <= most) continue;
      most = gain;
      this.place = first(rest);
    }
    const run = runWith(hand, card);
    for (let rest = run ? this.open : 0; rest; rest &= rest - 1) {
      const gain = this.runGain(first(rest), card, run);
      if (gain <= most) continue;
      most = gain;
      this.place = first(rest);
      this.run = run;
    }
    return most;
  }

  /** What is gained by making a run with the cards of `run`, if it can be made here. */
  runGain(place: number, card: number, run: number): number {
    const { hand, removals, prices } = this;
    if (prices.runs <= 0 || has(run, place) || (hand.shapes.aligned && !inLine(hand, run, card, place))) return WORST;
    return (
      removals[place] + ((times(prices.runs, removals[first(run)] + removals[first(run & (run - 1))]) / POINT) | 0)
    );
  }
}
