import { ChevronsRight } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { unwrap } from "../../cards/result.js";
import type { MatchRecord } from "../../hangten/match.js";
import { replay } from "../../hangten/replay.js";
import { viewOf } from "../../hangten/view.js";
import { announce, verdict } from "../hangten/words.js";
import { goBack } from "../paths.js";
import { gameById, useArchive } from "../storage/archive.js";
import type { FinishedMatch } from "../storage/formats.js";
import { usePlayback } from "../table/Playback.js";
import { Caption, Screen } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Page.js";
import { Board } from "./Board.js";

export function MatchReplay({ id }: { readonly id: string }): ReactNode {
  const game = useArchive(useCallback(() => gameById(id), [id]));
  if (game === undefined) return null;
  return game?.game === "hangten" ? (
    <Replay {...game} />
  ) : (
    <Problem>That match is not among the games stored in this browser.</Problem>
  );
}

function Replay({ record, players, seat }: FinishedMatch): ReactNode {
  const { moves } = record;
  const { step, seek, controls } = usePlayback(moves.length);
  const view = useMemo(
    () => viewOf(unwrap(replay({ ...record, moves: record.moves.slice(0, step) } as MatchRecord)), seat),
    [record, step, seat],
  );
  const endOfHole = moves.indexOf("next", step + 1);
  return (
    <Screen
      title="Replay"
      subtitle={`Hang Ten · hole ${view.hole} of ${view.holes}`}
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
            End of hole
          </Button>
        </>
      }
    >
      <Board view={view} players={players} near={seat ?? 0} />
      <Caption text={view.turn === null ? `${verdict(view, players)}.` : announce(view, players)} />
    </Screen>
  );
}
