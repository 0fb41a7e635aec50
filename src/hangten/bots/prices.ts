import { LAYOUT_SIZE } from "../layout.js";
import type { Rules } from "../presets.js";
import { type Shapes, shapesOf } from "./shapes.js";
import { MAX_CLOCK, type Style, WEIGHTS, Weights, weightAt } from "./style.js";

/** Prices are whole numbers, which are quicker to work with. This many make a point. */
export const POINT = 128;

/** A style at one moment of a hole. */
export class Prices extends Weights {
  /** What the cards of a rank cost, at `shape.row + rank`. */
  readonly costs: number[] = [];
  /** Does it care what it leaves on the piles? Most styles do not, and are spared the work. */
  readonly denies: boolean;

  constructor(style: Style, { kinds, points }: Shapes, clock: number, down: number) {
    super();
    for (const name of WEIGHTS) {
      if (style[name]) this[name] = Math.round(POINT * weightAt(style[name], clock, down)) | 0;
    }
    this.denies = Boolean(style.deny);
    for (const { looseCount, bonus, prospect } of kinds) {
      const hope = prospect ? this[prospect] : 0;
      const hopePerPoint = prospect ? this[`${prospect}PerPoint`] : 0;
      const fixed = POINT * bonus + looseCount * this.loose - hope;
      const perPoint = looseCount * this.loosePerPoint - hopePerPoint;
      for (const amount of points) this.costs.push((fixed + perPoint * amount) | 0);
    }
  }
}

/** A style's prices, by the clock and then by the player's own face-down cards. */
export type Tariff = readonly (readonly Prices[])[];

const known = new WeakMap<Style, Partial<Record<Rules, Tariff>>>();

export function tariffOf(style: Style, rules: Rules): Tariff {
  const tariffs = known.get(style) ?? {};
  known.set(style, tariffs);
  tariffs[rules] ??= Array.from({ length: MAX_CLOCK + 1 }, (_, clock) =>
    Array.from({ length: LAYOUT_SIZE + 1 }, (_, down) => new Prices(style, shapesOf(rules), clock, down)),
  );
  return tariffs[rules];
}
