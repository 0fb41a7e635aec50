import { useState } from "react";
import { formatChance } from "../../golf/caddie/chance.js";
import type { Hint } from "../../golf/caddie/index.js";
import { sightOf } from "../../golf/caddie/sight.js";
import { DRAW, type Position } from "../../golf/rules.js";
import { askCaddie } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";

export interface Hinting {
  readonly ask: () => void;
  /** The moves that are advised from here, or "". */
  readonly line: string;
  /** Only when it has been asked for. */
  readonly text?: string;
}

const hintFor = (position: Position, signal: AbortSignal): Promise<Hint> =>
  askCaddie((caddie) => caddie.hint(sightOf(position)), signal);

/** The caddie's advice. A move cancels it, but the rest of a run stays marked for as long as it is followed. */
export function useHint(position: Position, moves: string, always: boolean): Hinting {
  const [asked, setAsked] = useState<Position>();
  const [plan, setPlan] = useState<{ from: number; line: string }>();
  const wanted = asked === position;
  const hint = useAnswer(always || wanted ? position : null, hintFor);
  const ask = (): void => setAsked(position);

  if (hint?.move) {
    const line = hint.run || DRAW;
    if (plan?.line !== moves + line) setPlan({ from: moves.length, line: moves + line });
    return { ask, line, text: wanted ? `${hint.reason} Chance to win: ${formatChance(hint)}.` : undefined };
  }
  const following = plan && moves.length > plan.from && moves.length < plan.line.length && plan.line.startsWith(moves);
  if (plan && !following) setPlan(undefined);
  return {
    ask,
    line: following ? plan.line.slice(moves.length) : "",
    text: wanted && !hint ? "The caddie is thinking…" : undefined,
  };
}
