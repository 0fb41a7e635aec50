import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Hint, ScoreHint } from "../../../golf/caddie/index.js";
import { sightOf } from "../../../golf/caddie/sight.js";
import { formatAdvice, formatFigure } from "../../../golf/caddie/words.js";
import type { Goal } from "../../../golf/review.js";
import { DRAW, type Position } from "../../../golf/rules.js";
import { joinSentences } from "../../base/language/say.js";
import { askCaddie } from "../../base/workers/thinkers.js";

export interface Hinting {
  readonly ask: () => void;
  /** New for each time of asking. */
  readonly id?: object;
  /** The moves that are advised from here, or "". */
  readonly line: string;
  /** Only when it has been asked for. */
  readonly text?: string;
}

interface Advice {
  readonly position: Position;
  /** The moves that led to it. */
  readonly moves: string;
  readonly goal: Goal;
  readonly hint: Hint | ScoreHint;
}

/** The caddie's advice. A move cancels it, but the rest of a run stays marked for as long as it is followed. */
export function useHint(position: Position, moves: string, goal: Goal, always: boolean): Hinting {
  const [asked, setAsked] = useState<{ position: Position }>();
  const [advice, setAdvice] = useState<Advice>();
  const wanted = asked?.position === position;
  const known = advice?.position === position && advice.goal === goal ? advice.hint : undefined;

  useEffect(() => {
    if (known || !(always || wanted)) return;
    const asking = new AbortController();
    askCaddie<Advice["hint"]>((caddie) => caddie.hint(sightOf(position), goal), asking.signal).then((hint) =>
      setAdvice({ position, moves, goal, hint }),
    );
    return () => asking.abort();
  }, [position, moves, goal, always, wanted, known]);

  const ask = (): void => setAsked({ position });
  if (known) {
    const text = wanted ? joinSentences(formatAdvice(sightOf(position), known.run), formatFigure(known)) : undefined;
    return { ask, id: asked, line: known.move ? known.run || DRAW : "", text };
  }
  const plan = advice && moves.length > advice.moves.length ? advice.moves + advice.hint.run : "";
  return {
    ask,
    id: asked,
    line: plan.startsWith(moves) ? plan.slice(moves.length) : "",
    text: wanted ? t`Finding a hint…` : undefined,
  };
}
