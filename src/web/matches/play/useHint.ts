import { useCallback, useState } from "react";
import type { AnyView } from "../../../games.js";
import type { Explained } from "../../../match/bots.js";
import { askBots } from "../../base/workers/thinkers.js";
import { useAnswer } from "../../base/workers/useAnswer.js";
import { type Lineup, namesOf } from "./lineup.js";
import { turnKey } from "./useControls.js";

/** A hint. Once asked for, it stays for the rest of the turn. `ask` is missing when there is none to give. */
export function useHint(
  view: AnyView,
  lineup: Lineup,
  allowed: boolean,
  always: boolean,
): { ask?: () => void; advice?: Explained } {
  const [asked, setAsked] = useState<string>();
  const able = allowed && view.turn !== null && view.legal.length > 0;
  const advice = useAnswer(
    able && (always || asked === turnKey(view)) ? view : null,
    useCallback((view, signal) => askBots((bots) => bots.coach(view, namesOf(lineup)), signal), [lineup]),
  );
  return { ask: able ? () => setAsked(turnKey(view)) : undefined, advice };
}
