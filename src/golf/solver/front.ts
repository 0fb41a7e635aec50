import type { Direction } from "./direction.js";
import { holds, wider } from "./surplus.js";
import { TABLEAUX } from "./tableau.js";
import { NONE, type Trail } from "./trail.js";

/** One side of the search. It takes the stock a card at a time, and keeps the tableaux that a line can be on by then. */
export class Front {
  /** What is added to a tableau's own margin: mostly, that of the stock which this front has not taken yet. */
  offset = 0;
  /** The nodes of the tableaux. The first `width` count. */
  readonly live = new Int32Array(TABLEAUX);
  width = 0;

  constructor(
    private readonly trail: Trail,
    private readonly direction: Direction,
    readonly lane = direction.lane,
  ) {}

  clear(offset: number): void {
    this.offset = offset | 0;
    this.width = 0;
  }

  addRoot(tableau: number): void {
    if (!holds(this.offset + this.direction.margin.of(tableau))) return;
    this.trail.reach(tableau, this.lane);
    this.live[this.width++] = this.trail.addRoot(tableau);
  }

  /** The widest margin that any tableau has, field by field, which cannot exceed `limit`. Undefined if none holds. */
  widestMargin(limit?: number): number | undefined {
    const { trail, direction, live, offset } = this;
    let widest = 0;
    for (let i = this.width - 1; i >= 0 && widest !== limit; i--) {
      const margin = (offset + direction.margin.of(trail.tableau(live[i]))) | 0;
      if (holds(margin)) widest = wider(widest || margin, margin);
    }
    return widest || undefined;
  }

  /** The tableaux from a live one back to its root. */
  pathFrom(tableau: number): number[] {
    const node = this.live.subarray(0, this.width).find((node) => this.trail.tableau(node) === tableau);
    return this.trail.path(node ?? NONE);
  }
}
