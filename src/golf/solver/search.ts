import { ranksThatFit } from "../rules.js";
import { backwardStepper } from "./backward.js";
import { Direction } from "./direction.js";
import { forwardStepper } from "./forward.js";
import { Front } from "./front.js";
import type { Game } from "./game.js";
import type { Order } from "./line.js";
import { createScout } from "./scout.js";
import { watch, ZERO_MARGIN } from "./surplus.js";
import { forEachTableau, STRIDES, tableauOf } from "./tableau.js";
import { NONE, Trail } from "./trail.js";

/** Once the two fronts have found this many nodes, a scout of this width is sent ahead. */
const SCOUTS = [
  { after: 150, width: 16 },
  { after: 2000, width: 128 },
  { after: 9000, width: 512 },
];

/** A step backwards costs about this many times as much for each tableau, since any card can begin a run. */
const BACKWARD_COST = 5;

/**
 * Searches from both ends of a game until the fronts meet. Each is small near its own end and huge at the other,
 * so the cheaper one always takes the next step. All its memory is taken once, and used again for every game.
 */
export class Search {
  private readonly trail = new Trail();
  private readonly forwards = new Direction(true);
  private readonly backwards = new Direction(false);
  private readonly forward = new Front(this.trail, this.forwards);
  private readonly backward = new Front(this.trail, this.backwards);
  private readonly stepForward = forwardStepper(this.trail, this.forwards);
  private readonly reverse = backwardStepper(this.trail, this.backwards, this.backward);
  private readonly scout = createScout(this.trail, this.forwards, this.stepForward);

  /** A line that leaves just `leftover` cards in the columns, if there is one. They must hold more than that now. */
  find(game: Game, leftover: number): Order | undefined {
    const { trail, forward, backward, reverse } = this;
    const { rules, stock } = game;
    const takes = this.start(game, leftover);
    let margin = forward.widestMargin();
    let scouts = 0;
    // The cards from `first` up to `end` are those that neither front has taken.
    for (let first = 0, end = stock.length; first < end && margin; ) {
      if (scouts < SCOUTS.length && trail.size >= SCOUTS[scouts].after) {
        const node = this.scout.send(forward, stock.slice(first, end), takes, backward, SCOUTS[scouts++].width);
        if (node !== NONE) return this.orderThrough(node, backward);
      }
      const goForward = forward.width <= BACKWARD_COST * reverse.fresh();
      const [front, other] = goForward ? [forward, backward] : [backward, forward];
      const card = stock[goForward ? first++ : --end];
      const node = goForward
        ? this.stepForward(forward, card, takes[card], backward.lane)
        : reverse.step(ranksThatFit(rules, card), takes[card], forward.lane);
      if (node !== NONE) return this.orderThrough(node, other);

      // The two ends of a line share one margin. So what every line of one front has lost, the other cannot spend.
      const widest = front.widestMargin(margin);
      if (widest) other.offset -= margin - widest;
      margin = widest;
    }
    return undefined;
  }

  /** Puts each front at its end of the game, and gives the margin that a stock card of each rank is worth. */
  private start(game: Game, leftover: number): readonly number[] {
    const { columns, stock } = game;
    const watched = watch(game, leftover);
    this.trail.clear();
    this.reverse.clear();
    this.forwards.load(game, watched);
    this.backwards.load(game, watched);
    this.scout.load(columns);

    const offset = stock.reduce((sum, card) => (sum + watched.takes[card]) | 0, ZERO_MARGIN);
    this.forward.clear(offset + watched.excused);
    this.forward.addRoot(tableauOf(columns));
    this.backward.clear(offset);
    forEachTableau(columns, leftover, (tableau) => this.backward.addRoot(tableau));
    return watched.takes;
  }

  /** Joins a node's path to the other front's path from the same tableau. */
  private orderThrough(node: number, other: Front): Order {
    const near = this.trail.path(node);
    const far = other.pathFrom(near[0]);
    const [toStart, toEnd] = other === this.backward ? [near, far] : [far, near];
    const tableaux = [...toStart.reverse(), ...toEnd.slice(1)];
    return tableaux.slice(1).map((tableau, i) => STRIDES.indexOf(tableaux[i] - tableau));
  }
}
