import { ACE, KING } from "../../cards/card.js";
import type { Order } from "./line.js";
import { type Surplus, tightestSets, type Watch, watch, ZERO_MARGIN } from "./surplus.js";
import { forEachTableau, type Game, STRIDES, tableauOf } from "./tableau.js";
import { createTrees, NONE } from "./tree.js";

// These constants were fitted to the work that a thousand `golf` deals take. None can change an answer.

/** Once the trees have this many nodes, a beam of this width tries to join them. */
const BEAMS = [
  { after: 300, width: 12 },
  { after: 2000, width: 128 },
  { after: 9000, width: 400 },
];

/** The width of the beam that guesses at the best line. Where that has failed, only a far wider one is worth a try. */
const GUESS_WIDTH = 256;
const BEAMS_AFTER_GUESS = [{ after: 25_000, width: 1000 }];

/** A step backwards costs about this many times as much for each stop, since any card can end a run. */
const BACKWARD_COST = 5;

/**
 * What a card that is left in the columns costs a beam: more if it is high in its column, an ace or a king, and less
 * if it follows the card beneath it. A set of ranks with no surplus adds `scarce` for each of its cards, and takes as
 * much off for each that can take one. That price falls by `ease` for each card to spare.
 */
const COST = { card: 3, height: 1, end: 3, follows: -5, scarce: 4, ease: 0.72 };

/**
 * A bidirectional search: from both ends of a game, until the frontiers meet. Each is small near its own end and huge at
 * the other, so the cheaper one always takes the next step. All its memory is taken once, and used again for every game.
 */
export class Search {
  private readonly trees = createTrees();
  private loaded?: Game;
  private guessed?: Game;

  /** A line that scores `target` or better, if there is one. The game must not already do so. */
  find(game: Game, target: number): Order | undefined {
    const { trees } = this;
    const { forward, backward } = trees;
    // To win with cards to spare is to win without the last of the stock.
    const stock = target < 0 ? game.stock.slice(0, target) : game.stock;
    const leftover = Math.max(target, 0);
    const sets = tightestSets(game, stock);
    if (sets[0].surplus + leftover < 0) return undefined;
    const watched = watch(sets, leftover);
    const { takes } = watched;
    this.addRoots(game, stock, watched, leftover);

    let margin = trees.widestMargin(forward, NONE);
    const beams = game === this.guessed ? BEAMS_AFTER_GUESS : BEAMS;
    let tried = 0;
    // The cards from `first` up to `end` are those that neither tree has taken.
    for (let first = 0, end = stock.length; first < end && margin; ) {
      if (tried < beams.length && trees.size() >= beams[tried].after) {
        if (tried === 0) this.setCosts(game, sets);
        const size = trees.size();
        const node = this.searchBeam(stock.slice(first, end), takes, beams[tried++].width);
        if (node !== NONE) return this.orderThrough(node, true);
        trees.forgetBeam(size);
      }
      const forwards = forward.end - forward.start <= BACKWARD_COST * trees.unexpanded();
      const card = stock[forwards ? first++ : --end];
      const node = forwards ? trees.stepForward(forward, card, takes[card]) : trees.stepBackward(card, takes[card]);
      if (node !== NONE) return this.orderThrough(node, forwards);

      // The two ends of a line share one margin. So what every line of one tree has lost, the other cannot spend.
      const widest = trees.widestMargin(forwards ? forward : backward, margin);
      const other = forwards ? backward : forward;
      other.offset = (other.offset - margin + widest) | 0;
      margin = widest;
    }
    return undefined;
  }

  /** A good line, and often the best, from one beam through the whole stock. The columns must have a card. */
  guess(game: Game): Order {
    const { trees } = this;
    this.guessed = game;
    const unwatched = watch([], 0);
    this.addRoots(game, game.stock, unwatched, 0);
    this.setCosts(game, tightestSets(game, game.stock));
    const win = this.searchBeam(game.stock, unwatched.takes, GUESS_WIDTH);
    if (win !== NONE) return orderOf(trees.pathFrom(win).reverse());
    trees.heuristic.fill(game.columns, (_, height) => height);
    return orderOf(trees.pathFrom(trees.cheapestOfBeam()).reverse());
  }

  /** Starts one tree at the game's tableau, and the other at every tableau with `leftover` cards. */
  private addRoots(game: Game, stock: readonly number[], watched: Watch, leftover: number): void {
    const { trees } = this;
    const { forward, backward } = trees;
    if (game !== this.loaded) trees.loadGame(game);
    this.loaded = game;
    trees.reset(game, watched);
    const start = tableauOf(game.columns);
    const offset = stock.reduce((sum, card) => (sum + watched.takes[card]) | 0, ZERO_MARGIN);
    forward.offset = (offset + watched.excused) | 0;
    backward.offset = (offset + trees.ownMargin.of(start)) | 0;
    trees.addRoot(forward, start);
    forEachTableau(game.columns, leftover, (tableau) => trees.addRoot(backward, tableau));
  }

  /**
   * A beam search from the forward frontier, across the cards of `gap`. It gives a node at which it meets the backward
   * tree. It finds most of the lines that exist cheaply, but its failure proves nothing.
   */
  private searchBeam(gap: readonly number[], takes: readonly number[], width: number): number {
    const { trees } = this;
    trees.startBeam();
    for (let i = 0; i < gap.length; i++) {
      trees.narrow(width);
      const node = trees.stepForward(trees.beam, gap[i], takes[gap[i]]);
      if (node !== NONE) return node;
    }
    return NONE;
  }

  private setCosts({ columns }: Game, sets: readonly Surplus[]): void {
    const prices = new Float32Array(KING + 1).fill(COST.card);
    prices[ACE] += COST.end;
    prices[KING] += COST.end;
    for (const { set, surplus } of sets) {
      const price = COST.scarce * COST.ease ** Math.max(surplus, -1);
      for (const rank of set.ranks) prices[rank] += price;
      for (const rank of set.takers) prices[rank] -= price;
    }
    this.trees.heuristic.fill(columns, (ranks, height) => {
      let cost = 0;
      for (let i = 0; i < height; i++) {
        cost += prices[ranks[i]] + COST.height * i;
        if (i > 0 && Math.abs(ranks[i] - ranks[i - 1]) === 1) cost += COST.follows;
      }
      return cost | 0;
    });
  }

  /** Joins a node's path to the other tree's path from the same tableau. */
  private orderThrough(node: number, forwards: boolean): Order {
    const { trees } = this;
    const near = trees.pathFrom(node);
    const far = trees.pathFrom(trees.stopAt(forwards ? trees.backward : trees.forward, near[0]));
    const [toStart, toEnd] = forwards ? [near, far] : [far, near];
    return orderOf(toStart.reverse().concat(toEnd.slice(1)));
  }
}

const orderOf = (tableaux: readonly number[]): Order =>
  tableaux.slice(1).map((tableau, i) => STRIDES.indexOf(tableaux[i] - tableau));
