import { unwrap } from "../cards/result.js";
import { playByHints } from "../golf/caddie/index.js";
import { deal } from "../golf/deal.js";
import type { Rules } from "../golf/presets.js";
import type { Goal } from "../golf/review.js";
import { replay, score } from "../golf/rules.js";
import { isWinnable, solve } from "../golf/solver/index.js";
import type { DealRange } from "./shared/deals.js";

export interface Questions {
  readonly rules: Rules;
  /** Find each deal's best score, and not only its verdict. */
  readonly each?: boolean;
  /** Play each deal by the hints, for this goal. */
  readonly hints?: Goal;
}

export interface Batch extends Questions, DealRange {
  /** Batches are counted from 0, so that their findings can be put back in order. */
  readonly index: number;
}

export interface Finding {
  /** As text, since it may be too large for a number. */
  readonly deal: string;
  readonly winnable: boolean;
  readonly score?: number;
  readonly moves?: string;
  readonly hints?: { readonly score: number; readonly moves: string };
}

export interface Findings {
  readonly index: number;
  readonly findings: readonly Finding[];
}

export default function survey({ index, rules, each, hints, first, last }: Batch): Findings {
  const findings: Finding[] = [];
  for (let number = first; number <= last; number++) {
    const start = deal(number, rules);
    const finding = { deal: String(number), ...(each ? solve(start) : { winnable: isWinnable(start) }) };
    if (hints) {
      const moves = playByHints(start, hints);
      findings.push({ ...finding, hints: { score: score(unwrap(replay(start, moves))[moves.length]), moves } });
    } else findings.push(finding);
  }
  return { index, findings };
}
