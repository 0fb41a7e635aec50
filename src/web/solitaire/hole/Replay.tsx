import { t } from "@lingui/core/macro";
import { type ReactNode, useMemo } from "react";
import { theCard } from "../../../cards/names.js";
import { formatScore } from "../../../cards/words.js";
import { DRAW, outcome, type Position, score } from "../../../golf/rules.js";
import { joinSentences, say } from "../../base/language/say.js";
import { type Dealt, positionsOf } from "../../base/storage/dealt.js";
import { usePlayback } from "../../base/table/Playback.js";
import { Caption, Screen } from "../../base/table/Screen.js";
import { Problem } from "../../base/ui/Page.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "./Board.js";
import { useBest } from "./useBest.js";
import { describe } from "./words.js";

/** Plays a line on the table. */
export default function Replay({
  rules,
  deal,
  moves,
  title = t`Replay`,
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
  if (step === 0 || !position.foundation) return t`The cards as they were dealt.`;
  const [card, steps] = [say(theCard(position.foundation)), moves.length];
  const move =
    moves[step - 1] === DRAW ? t`Move ${step} of ${steps}: draw ${card}.` : t`Move ${step} of ${steps}: play ${card}.`;
  return outcome(position) === "playing"
    ? move
    : joinSentences(move, t`The score is ${{ score: formatScore(score(position)) }}.`);
}

/** The solver's line, which knows the order of the stock. */
export function BestLine({ rules, deal }: Dealt): ReactNode {
  const best = useBest({ rules, deal });
  if (best === null)
    return (
      <Problem title={t`The best play is not known`}>{t`Some cards of the stock were never turned over.`}</Problem>
    );
  return (
    <Replay
      rules={rules}
      deal={deal}
      moves={best?.moves ?? ""}
      title={best ? t`The best play scores ${{ score: formatScore(best.score) }}` : t`The best play`}
    />
  );
}
