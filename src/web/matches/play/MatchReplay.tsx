import { t } from "@lingui/core/macro";
import { ChevronsRight } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { GAMES } from "../../../games.js";
import { turnOf } from "../../../match/match.js";
import { statesOf } from "../../../match/record.js";
import { viewOf } from "../../../match/view.js";
import { nameOfGame } from "../../base/language/names.js";
import { usePlayback } from "../../base/table/Playback.js";
import { Caption, Screen } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { goBack } from "../../base/ui/visits.js";
import { Board } from "./Board.js";
import { UI } from "./games.js";
import { lineupOf, youAmong } from "./lineup.js";
import { verdict } from "./outcome.js";
import { peopleOf } from "./people.js";
import type { StoredMatch } from "./Stored.js";
import { announce, lastTurns } from "./words.js";

export function MatchReplay({ match }: { readonly match: StoredMatch }): ReactNode {
  const { game, record, players, seat = peopleOf(players)[0] ?? null } = match;
  const { moves } = record;
  const states = useMemo(() => statesOf(GAMES[game], record), [game, record]);
  const { step, seek, controls } = usePlayback(moves.length);
  // A hole that is still being played keeps its secrets: it is shown as a watcher sees it.
  const last = states[moves.length];
  const inPlay =
    turnOf(last) !== null && states[step].scorecard.length === last.scorecard.length && turnOf(states[step]) !== null;
  const viewer = inPlay ? null : seat;
  const view = useMemo(() => viewOf(GAMES[game], states[step], viewer), [game, states, step, viewer]);
  const lineup = useMemo(() => lineupOf(players, youAmong(players)), [players]);
  const endOfHole = moves.indexOf("next", step + 1);
  return (
    <Screen
      title={t`Replay`}
      subtitle={`${nameOfGame(game)} · ${t`Hole ${{ hole: view.hole }} of ${{ holes: view.holes }}`}`}
      onBack={goBack}
      tools={
        <>
          {controls}
          <Button
            kind="tool"
            icon={ChevronsRight}
            disabled={step === moves.length}
            onClick={() => seek(endOfHole < 0 ? moves.length : endOfHole)}
          >
            {t`End of hole`}
          </Button>
        </>
      }
    >
      <Board view={view} lineup={lineup} near={seat ?? 0} seen={inPlay ? undefined : UI[game].seen?.(view)} />
      <Caption
        text={view.turn === null ? verdict(view, lineup) : announce(view, lineup)}
        alarm={lastTurns(view, lineup)}
      />
    </Screen>
  );
}
