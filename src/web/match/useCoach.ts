import { useState } from "react";
import type { Advice } from "../../hangten/bots/index.js";
import type { BotView, View } from "../../hangten/view.js";
import { askBots } from "../thinking/thinkers.js";
import { useAnswer } from "../thinking/useAnswer.js";
import { turnKey } from "./useControls.js";

const adviceFor = (view: View, signal: AbortSignal): Promise<Advice> =>
  askBots((bots) => bots.coach(view as BotView), signal);

/** The coach's advice. Once asked, it stays for the rest of the turn. `ask` is missing when there is no move to make. */
export function useCoach(view: View, always: boolean): { ask?: () => void; advice?: Advice } {
  const [asked, setAsked] = useState<string>();
  const toMove = view.turn !== null && view.legal.length > 0;
  const advice = useAnswer(toMove && (always || asked === turnKey(view)) ? view : null, adviceFor);
  return { ask: toMove ? () => setAsked(turnKey(view)) : undefined, advice };
}
