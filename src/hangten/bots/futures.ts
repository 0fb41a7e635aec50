import { below, type Random } from "../../cards/random.js";
import { LAYOUT_SIZE } from "../layout.js";
import { MAX_PLAYERS } from "../match.js";
import type { BotView } from "../view.js";
import { codeOf } from "./hand.js";
import { MAX_PLAYOUT_TURNS } from "./playout.js";
import { unseenCards } from "./sight.js";

/** With fewer cards than this in the deck, the piles will soon be shuffled into it. */
const LOW_DECK = 12;

/** A shuffle costs as much as a playout, so it is read from several starts. A prime step gives each seat new cards. */
const STARTS = 12;
const STEP = 13;

/** Random orders of the cards that a seat has not seen. The current one is `cards`, from `offset` on. */
export class Futures {
  readonly cards = new Uint8Array(STARTS * STEP + MAX_PLAYERS * LAYOUT_SIZE + MAX_PLAYOUT_TURNS);
  offset = STARTS * STEP;

  private readonly count: number;
  private readonly random: Random;

  constructor(view: BotView, random: Random) {
    const piles = view.deck < LOW_DECK ? view.piles.map((pile) => pile.slice(-1)) : view.piles;
    const cards = unseenCards({ ...view, piles }).map(codeOf);
    this.cards.set(cards);
    this.count = cards.length;
    this.random = random;
  }

  next(): void {
    this.offset += STEP;
    if (this.offset < STARTS * STEP) return;
    this.offset = 0;
    const { cards, count, random } = this;
    for (let i = count - 1; i > 0; i--) {
      const j = below(i + 1, random);
      const card = cards[i];
      cards[i] = cards[j];
      cards[j] = card;
    }
    for (let i = count; i < cards.length; i++) cards[i] = cards[i - count];
  }
}
