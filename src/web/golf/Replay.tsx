import { type ReactNode, useMemo } from "react";
import { cardName } from "../../cards/card.js";
import { formatScore } from "../../cards/words.js";
import { DRAW, outcome, type Position, score } from "../../golf/rules.js";
import { usePlayback } from "../table/Playback.js";
import { Caption, Screen } from "../table/Screen.js";
import { Problem } from "../ui/Page.js";
import { goBack } from "../ui/visits.js";
import { Board } from "./Board.js";
import { type Dealt, positionsOf } from "./dealt.js";
import { useBest } from "./useBest.js";
import { describe } from "./words.js";

/** Plays a line on the table. */
export function Replay({
  rules,
  deal,
  moves,
  title = "Replay",
}: Dealt & { readonly moves: string; readonly title?: string }): ReactNode {
  const { step, controls } = usePlayback(moves.length);
  const positions = useMemo(() => positionsOf({ rules, deal }, moves.slice(0, step)), [rules, deal, moves, step]);
  return (
    <Screen title={title} subtitle={describe({ rules, deal })} onBack={goBack} tools={controls}>
      <Board positions={positions} advice={moves[step]} />
      <Caption text={narrate(positions[step], moves, step)} />
    </Screen>
  );
}

function narrate(position: Position, moves: string, step: number): string {
  if (step === 0 || !position.foundation) return "The deal.";
  const move = `Move ${step} of ${moves.length}: ${moves[step - 1] === DRAW ? "drew" : "played"} the ${cardName(position.foundation)}.`;
  return outcome(position) === "playing" ? move : `${move} The score is ${formatScore(score(position))}.`;
}

/** The solver's line, which knows the order of the stock. */
export function BestLine({ rules, deal }: Dealt): ReactNode {
  const best = useBest({ rules, deal });
  if (best === null) return <Problem title="No best line">Some of this deal's stock was never turned.</Problem>;
  return (
    <Replay
      rules={rules}
      deal={deal}
      moves={best?.moves ?? ""}
      title={best ? `The best line: ${formatScore(best.score)}` : "The best line"}
    />
  );
}
