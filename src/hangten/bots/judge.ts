import { PLACES, ROW } from "../layout.js";
import { first, has, opposite, size } from "./bits.js";
import type { Hand } from "./hand.js";
import { POINT, type Prices, type Tariff } from "./prices.js";
import { Rivals } from "./rivals.js";
import { inLine, runWith } from "./runs.js";
import { USUAL } from "./style.js";
import type { Pile } from "./table.js";

export const DISCARD = -1;
export const NO_PILE = -1;

const WORST = -100 * POINT;

// Unlike `*`, it never gives −0, which would turn every sum that follows into a float.
const times = Math.imul;

/**
 * Weighs the moves of one turn at a glance, by a style's prices. It is all that `casual` and `club` do, and how every
 * seat plays in the expert's playouts, so it is the hot loop: it allocates nothing, and answers in its own fields.
 */
export class Judge {
  /** The chosen card's best place, or `DISCARD`, and the places of the run that it makes there. */
  place = DISCARD;
  run = 0;

  private readonly rivals = new Rivals();
  private seat = 0;
  private hand!: Hand;
  private prices!: Prices;
  /** The prices of a swap for a face-down card: those of the last turn, if it would be going out. */
  private downPrices!: Prices;
  /** By place, what is gained by giving up its card; and the most that can be. */
  private readonly relief = PLACES.map(() => 0);
  private mostRelief = 0;
  /** Sets of places: those worth giving up, those opposite a loose card, and the best with and without that. */
  private open = 0;
  private jammed = 0;
  private best = 0;

  /** Looks over the table at the start of a turn. The places of `also` are weighed even if that would spoil a group. */
  survey(hands: readonly Hand[], seat: number, tariff: Tariff, also = 0): void {
    const hand = hands[seat];
    this.rivals.survey(hands, seat);
    this.seat = seat;
    this.hand = hand;
    this.prices = tariff[this.rivals.clock][hand.downCount];
    this.downPrices = hand.downCount === 1 ? tariff[0][1] : this.prices;
    // Where groups may lie anywhere, one face-down place is as good as another.
    this.open = also | hand.spare | (hand.shapes.aligned ? hand.down : hand.down & -hand.down);
    this.weighPlaces(this.downRelief());
  }

  private downRelief(): number {
    const { hand, prices, rivals } = this;
    const forRivals =
      times(prices.downPerRivalDown, rivals.down - USUAL.down * rivals.count) +
      times(prices.downPerRivalPoint, rivals.points - USUAL.points * rivals.count);
    return (
      prices.down +
      times(prices.downPerLoose, hand.looseCount - USUAL.loose) +
      times(prices.downPerPoint, hand.loosePoints - USUAL.points) +
      times(prices.downPerNearFour, size(hand.nearFours)) +
      ((forRivals / rivals.count) | 0)
    );
  }

  private weighPlaces(downRelief: number): void {
    const { hand, relief } = this;
    const { cards, places, down, loose } = hand;
    const { aligned, all } = hand.shapes;
    const { costs } = this.prices;
    const jammed = aligned ? opposite(loose) : 0;
    let bestFree = 0;
    let bestJammed = 0;
    let mostFree = WORST;
    let mostJammed = WORST;
    for (let rest = this.open; rest; rest &= rest - 1) {
      const place = first(rest);
      const bit = 1 << place;
      let gain = downRelief;
      if (!(down & bit)) {
        const rank = cards[place] >> 2;
        gain = costs[all[places[rank]].row + rank] - costs[all[places[rank] ^ bit].row + rank] - this.gift(rank);
        if (jammed & loose & bit) gain += this.jam(place, rank);
      }
      relief[place] = gain;
      if (jammed & bit) {
        gain -= this.jam(place, 0);
        if (gain > mostJammed) bestJammed = bit;
        mostJammed = Math.max(mostJammed, gain);
      } else if (gain > mostFree) {
        bestFree = bit;
        mostFree = gain;
      }
    }
    this.jammed = jammed;
    this.best = bestFree | bestJammed;
    this.mostRelief = Math.max(mostFree, mostJammed);
  }

  /** The cost of discarding a rank. */
  gift(rank: number): number {
    const { feed, feedPerPoint, feedFour } = this.prices;
    return this.wanted(this.seat, rank, feed, feedPerPoint, feedFour);
  }

  /** What taking a pile's top card keeps from the rivals, less what it uncovers for them. */
  denial({ card, under }: Pile, pile: number): number {
    const { deny, denyPerPoint, denyFour } = this.prices;
    const uncovered = under === null ? 0 : this.wanted(pile, under.card >> 2, deny, denyPerPoint, denyFour);
    return this.wanted(pile, card >> 2, deny, denyPerPoint, denyFour) - uncovered;
  }

  private wanted(pile: number, rank: number, pair: number, perPoint: number, four: number): number {
    const forPair = pair + times(perPoint, this.hand.shapes.points[rank]);
    return times((this.rivals.pairs[pile] >> rank) & 1, forPair) + times((this.rivals.fours[pile] >> rank) & 1, four);
  }

  /** The cost of a loose card of this rank in a place that is opposite another. */
  private jam(place: number, rank: number): number {
    const { shapes, cards } = this.hand;
    const other = cards[place < ROW ? place + ROW : place - ROW] >> 2;
    return this.prices.jam + times(this.prices.jamPerPoint, shapes.points[rank] + shapes.points[other]);
  }

  /** What a card from the deck is expected to gain. */
  deckGain(): number {
    const { deck, deckPerRelief, deckPerPoint } = this.prices;
    const forRelief = (times(deckPerRelief, this.mostRelief - USUAL.relief * POINT) / POINT) | 0;
    return Math.max(0, deck + forRelief + times(deckPerPoint, this.hand.loosePoints - USUAL.points));
  }

  /** The pile whose top card gains most, if that is more than the deck is expected to, or else `NO_PILE`. */
  choosePile(piles: readonly (Pile | null)[], seat: number): number {
    const { hand, prices, mostRelief } = this;
    const alone = hand.shapes.all[1].row;
    let most = this.deckGain();
    let source = NO_PILE;
    let place = DISCARD;
    let run = 0;
    for (let other = 0; other < piles.length; other++) {
      const pile = piles[other];
      if (pile === null || other === seat) continue;
      const rank = pile.card >> 2;
      const denial = prices.denies ? this.denial(pile, other) : 0;
      // Most cards match nothing, and are not worth taking alone.
      const asLoose = mostRelief - prices.costs[alone + rank] + denial;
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
    return this.choosePlace(card, -this.gift(card >> 2) | 0);
  }

  /** What is gained by swapping a card in at a place, runs apart. */
  gainAt(place: number, rank: number): number {
    const { shapes, places, down } = this.hand;
    const { costs } = has(down, place) ? this.downPrices : this.prices;
    const grown = shapes.all[places[rank] | (1 << place)];
    const gain = this.relief[place] + costs[shapes.all[places[rank]].row + rank] - costs[grown.row + rank];
    return has(this.jammed & grown.loose, place) ? gain - this.jam(place, rank) : gain;
  }

  private choosePlace(card: number, otherwise: number): number {
    const { hand } = this;
    const rank = card >> 2;
    const alike = hand.places[rank];
    let most = otherwise;
    this.place = DISCARD;
    this.run = 0;
    for (let rest = (this.best | hand.shapes.all[alike].joins) & this.open & ~alike; rest; rest &= rest - 1) {
      const gain = this.gainAt(first(rest), rank);
      if (gain <= most) continue;
      most = gain;
      this.place = first(rest);
    }
    const run = runWith(hand, card);
    for (let rest = run ? this.open : 0; rest; rest &= rest - 1) {
      const gain = this.runGainAt(first(rest), card, run);
      if (gain <= most) continue;
      most = gain;
      this.place = first(rest);
      this.run = run;
    }
    return most;
  }

  /** What is gained by making a run with the cards of `run`, if it can be made here. */
  runGainAt(place: number, card: number, run: number): number {
    const { hand, relief, prices } = this;
    if (prices.runs <= 0 || has(run, place) || (hand.shapes.aligned && !inLine(hand, run, card, place))) return WORST;
    return relief[place] + ((times(prices.runs, relief[first(run)] + relief[first(run & (run - 1))]) / POINT) | 0);
  }
}
