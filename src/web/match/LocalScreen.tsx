import { History, Users } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { paths } from "../paths.js";
import type { LocalMatch } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { matches } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { beginMatch, isFinished, localView, matchOf, playMoves, progressOf } from "./local.js";
import { MatchScreen } from "./MatchScreen.js";
import { useComputers } from "./useComputers.js";

export function LocalScreen(): ReactNode {
  const [local, ...left] = matches.use();
  useLayoutEffect(() => {
    if (!local) beginMatch(useSettings.getState().hangten);
  }, [local]);
  return local && <Local key={local.id} local={local} left={left} />;
}

function Local({ local, left }: { readonly local: LocalMatch; readonly left: readonly LocalMatch[] }): ReactNode {
  const { players, record, guided = false } = local;
  const match = matchOf(local);
  const view = useMemo(() => localView(match, players), [match, players]);
  useComputers(local);

  return (
    <MatchScreen
      id={local.id}
      view={view}
      players={players}
      onMoves={(moves) => playMoves({ ...local, assisted: local.assisted || guided }, moves)}
      onCoach={() => matches.put({ ...local, assisted: true })}
      guide={{ on: guided, turn: (guided) => matches.put({ ...local, guided, assisted: local.assisted || guided }) }}
      isOurs={(seat) => !players[seat].level}
      menu={
        <div className="menu">
          <Button icon={Users} to={paths.hangTenSetup}>
            New match
          </Button>
          {left
            .filter((other) => !isFinished(other))
            .map((other) => (
              <Button key={other.id} icon={History} onClick={() => matches.put(other)}>
                {`Back to the match you left: ${progressOf(other).toLowerCase()}`}
              </Button>
            ))}
        </div>
      }
      onward={
        view.phase === "finished" && (
          <>
            <Button kind="primary" onClick={() => beginMatch({ ...record, players })}>
              Play again
            </Button>
            <Button to={paths.hangTenSetup}>Change players</Button>
          </>
        )
      }
    />
  );
}
