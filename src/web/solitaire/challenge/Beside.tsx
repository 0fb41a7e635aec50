import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useMemo } from "react";
import { formatScore } from "../../../cards/words.js";
import { cardsLeft, outcome, score } from "../../../golf/rules.js";
import { formatList } from "../../base/language/formats.js";
import { type Dealt, positionsOf } from "../../base/storage/dealt.js";
import { challenges } from "../../base/storage/shelves.js";
import { usePlayback } from "../../base/table/Playback.js";
import { Screen } from "../../base/table/Screen.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "../hole/Board.js";
import { useBest } from "../hole/useBest.js";
import { describe } from "../hole/words.js";
import "./challenge.css";

/** Who has sent this line of play. */
function playersOf(moves: string): string[] {
  const rows = challenges.use.getState().flatMap(({ rows }) => rows);
  const names = rows.filter(({ holes }) => holes.some((hole) => hole.moves === moves)).map(({ name }) => name);
  return [...new Set(names.filter(Boolean))];
}

/** A friend's line and the best one, played move for move on two tables. */
export default function Beside({ rules, deal, moves }: Dealt & { readonly moves: string }): ReactNode {
  const dealt = useMemo(() => ({ rules, deal }), [rules, deal]);
  const name = useMemo(() => formatList(playersOf(moves)) || t`A friend`, [moves]);
  const best = useBest(dealt)?.moves ?? "";
  const { step, controls } = usePlayback(Math.max(moves.length, best.length));
  return (
    <Screen title={t`Compare with the best play`} subtitle={describe(dealt)} onBack={goBack} tools={controls}>
      <div className="beside">
        <Line {...{ dealt, step, moves, name }} side="theirs" />
        <Line {...{ dealt, step }} moves={best} name={t`The best play`} side="best" />
      </div>
    </Screen>
  );
}

interface LineProps {
  readonly dealt: Dealt;
  readonly moves: string;
  readonly step: number;
  readonly name: string;
  readonly side: string;
}

function Line({ dealt, moves, step, name, side }: LineProps): ReactNode {
  const played = moves.slice(0, step);
  const positions = useMemo(() => positionsOf(dealt, played), [dealt, played]);
  const now = positions[played.length];
  const left = cardsLeft(now);
  return (
    <div>
      <h2>
        <bdi>{name}</bdi>{" "}
        <span className="soft" role="status">
          {outcome(now) === "playing"
            ? plural(left, { one: "# card left", other: "# cards left" })
            : t`Score: ${{ score: formatScore(score(now)) }}`}
        </span>
      </h2>
      <Board positions={positions} advice={moves[step]} side={side} />
    </div>
  );
}
