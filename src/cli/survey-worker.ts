import { deal } from "../golf/deal.js";
import type { Rules } from "../golf/presets.js";
import { isWinnable } from "../golf/solver/index.js";
import type { DealRange } from "./shared/deals.js";

export interface Batch extends DealRange {
  readonly rules: Rules;
}

export interface Counts {
  readonly deals: number;
  readonly winnable: number;
}

export default function survey({ rules, first, last }: Batch): Counts {
  let winnable = 0;
  for (let number = first; number <= last; number++) if (isWinnable(deal(number, rules))) winnable++;
  return { deals: Number(last - first) + 1, winnable };
}
