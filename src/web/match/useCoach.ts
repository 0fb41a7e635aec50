import { useCallback, useState } from "react";
import type { Advice } from "../../bots.js";
import type { AnyView } from "../../games.js";
import { askBots } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";
import type { Company } from "./company.js";
import { turnKey } from "./useControls.js";
import { pileNames } from "./words.js";

/** The coach's advice. Once asked, it stays for the rest of the turn. `ask` is missing when there is none to give. */
export function useCoach(
  view: AnyView,
  company: Company,
  allowed: boolean,
  always: boolean,
): { ask?: () => void; advice?: Advice } {
  const [asked, setAsked] = useState<string>();
  const able = allowed && view.turn !== null && view.legal.length > 0;
  const advice = useAnswer(
    able && (always || asked === turnKey(view)) ? view : null,
    useCallback((view, signal) => askBots((bots) => bots.coach(view, pileNames(company)), signal), [company]),
  );
  return { ask: able ? () => setAsked(turnKey(view)) : undefined, advice };
}
