import { COLUMN_HEIGHT, COLUMNS } from "../rules.js";
import type { Direction } from "./direction.js";
import { holds } from "./surplus.js";
import { TABLEAUX } from "./tableau.js";

/** No node. */
export const NONE = -1;

/** A move is made once in each direction at most. Only the pages that a search touches take up real memory. */
export const MAX_NODES = TABLEAUX + 2 * COLUMNS * COLUMN_HEIGHT * (COLUMN_HEIGHT + 1) ** (COLUMNS - 1);

// A tableau's marks have four bits for each column moved from it, and four more for having been reached.
// Each front has one of the four bits as its lane.
const REACHED = 0x10000000;
const WHOLE_LANE = 0x11111111;

const RANK_SHIFT = 20;
const TABLEAU_BITS = (1 << RANK_SHIFT) - 1;

/** All that a search has found: trees of nodes, each of which is a tableau and the rank of the card just moved. */
export class Trail {
  /** How many nodes there are. They are numbered in the order in which they were found. */
  size = 0;
  private readonly nodes = new Int32Array(MAX_NODES);
  private readonly parents = new Int32Array(MAX_NODES);
  private readonly marks = new Int32Array(TABLEAUX);

  tableau(node: number): number {
    return this.nodes[node] & TABLEAU_BITS;
  }

  rank(node: number): number {
    return this.nodes[node] >> RANK_SHIFT;
  }

  addRoot(tableau: number): number {
    this.nodes[this.size] = tableau;
    this.parents[this.size] = NONE;
    return this.size++;
  }

  /**
   * The hot loop: adds a node for each card that can be moved after one of rank `last`, if the margin allows it.
   *
   * No move is made twice from one tableau. That is safe because a front takes the stock in order: it had at least
   * as much stock in hand the first time, and spare stock can always be drawn past.
   */
  extend(node: number, last: number, margin: number, direction: Direction, lane: number): void {
    const { marks, nodes, parents } = this;
    const tableau = this.tableau(node);
    const cards = direction.cards.of(tableau);
    const made = marks[tableau];
    let columns = direction.movable(cards, last) & ~((made >> lane) | (made >> direction.lane));
    marks[tableau] = made | (columns << lane);
    let { size } = this;
    for (; columns !== 0; columns &= columns - 1) {
      const bit = 31 - Math.clz32(columns & -columns);
      const rank = (cards >> bit) & 15;
      nodes[size] = (tableau + direction.strides[bit >> 2]) | (rank << RANK_SHIFT);
      parents[size] = node;
      // Writing every node and keeping some is quicker than a branch that the processor cannot predict.
      size += +holds(margin + direction.gains[rank]);
    }
    this.size = size;
  }

  /** Marks a tableau as one that a front can stop on between two runs. Says whether that is news. */
  reach(tableau: number, lane: number): boolean {
    const marks = this.marks[tableau];
    this.marks[tableau] = marks | (REACHED << lane);
    return (marks & (REACHED << lane)) === 0;
  }

  hasReached(tableau: number, lane: number): boolean {
    return (this.marks[tableau] & (REACHED << lane)) !== 0;
  }

  /** The tableaux from a node back to its root. */
  path(node: number): number[] {
    const tableaux = [];
    for (let at = node; at !== NONE; at = this.parents[at]) tableaux.push(this.tableau(at));
    return tableaux;
  }

  unmark(node: number, lane: number): void {
    this.marks[this.tableau(node)] &= ~(WHOLE_LANE << lane);
  }

  /** Visits only the tableaux that were marked, which are far fewer than all. */
  clear(): void {
    const { marks, nodes, size } = this;
    for (let node = 0; node < size; node++) marks[nodes[node] & TABLEAU_BITS] = 0;
    this.size = 0;
  }
}
