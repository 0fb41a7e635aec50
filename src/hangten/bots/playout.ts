import { first, has } from "./bits.js";
import { Hand } from "./hand.js";
import { DISCARD, Judge, NO_PILE } from "./judge.js";
import type { Tariff } from "./prices.js";
import { type Pile, type Table, UNSEEN } from "./table.js";

/** A playout that runs longer is scored as it stands. */
export const MAX_PLAYOUT_TURNS = 160;

/** Plays a hole to its end, again and again, from tables that follow from one. */
export class Playout {
  /** As the latest playout left them, all face up. */
  readonly hands: readonly Hand[];
  /** The work done so far. */
  turns = 0;

  private readonly piles: (Pile | null)[];
  private readonly judge = new Judge();
  /** Where each seat's face-down cards start in a future, and then where the deck does. */
  private readonly starts = [0];

  constructor({ hands, piles }: Table) {
    this.hands = hands.map((hand) => new Hand(hand.shapes));
    this.piles = [...piles];
    for (const [seat, hand] of hands.entries()) this.starts.push(this.starts[seat] + hand.downCount);
  }

  /**
   * `future`, from `offset` on, is an order of the unseen cards. Each turn has a card of its own there, drawn or not,
   * and each seat turns up its cards in a set order. So two moves that meet the same future meet the same luck.
   */
  play(table: Table, future: Uint8Array, offset: number, tariffs: readonly Tariff[]): void {
    const { hands, piles, judge, starts } = this;
    const players = hands.length;
    for (let seat = 0; seat < players; seat++) hands[seat].copy(table.hands[seat]);
    for (let seat = 0; seat <= players; seat++) {
      const pile = table.piles[seat];
      const hidden = pile !== null && pile.card === UNSEEN;
      piles[seat] = hidden ? { card: future[offset + starts[seat] + hands[seat].downCount], under: pile.under } : pile;
    }

    const deck = offset + starts[players] + (table.drawing ? 0 : 1);
    let seat = table.turn;
    let turn = 0;
    // Play ends when it comes round to a seat with no card face down: the first such is the one that went out.
    for (; hands[seat].downCount > 0 && turn < MAX_PLAYOUT_TURNS; turn++) {
      const hand = hands[seat];
      judge.survey(hands, seat, tariffs[seat]);
      const source = turn === 0 && table.drawing ? NO_PILE : judge.choosePile(piles, seat);
      let card = future[deck + turn];
      if (source === NO_PILE) judge.hold(card);
      else {
        const pile = piles[source] as Pile;
        card = pile.card;
        piles[source] = pile.under;
      }
      const { place } = judge;
      if (place !== DISCARD) {
        const old = has(hand.down, place) ? future[offset + starts[seat] + hand.downCount - 1] : hand.cards[place];
        hand.swap(place, card, judge.run);
        card = old;
      }
      piles[seat] = { card, under: piles[seat] };
      seat = seat + 1 === players ? 0 : seat + 1;
    }
    this.turns += turn + 2;

    for (seat = 0; seat < players; seat++) {
      const hand = hands[seat];
      while (hand.down) hand.swap(first(hand.down), future[offset + starts[seat] + hand.downCount - 1], 0);
    }
  }
}
