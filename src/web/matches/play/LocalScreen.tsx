import { t } from "@lingui/core/macro";
import { History, Users } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { Redirect } from "wouter";
import { navigate } from "wouter/use-hash-location";
import type { GameName } from "../../../games.js";
import { paths } from "../../base/paths.js";
import type { LocalMatch } from "../../base/storage/formats.js";
import { isPlayedElsewhere } from "../../base/storage/linked.js";
import { useSettings } from "../../base/storage/settings.js";
import { matches } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { LocalPlay } from "./LocalPlay.js";
import { beginMatch, isFinished, matchOf, playMoves, progressOf } from "./local.js";

/** Leads to the latest match of a game, or to a new one. A link opens its game with no guide in the way. */
export function Latest({ game }: { readonly game: GameName }): ReactNode {
  useLayoutEffect(() => {
    const latest = matches.use.getState().find((local) => local.game === game);
    const path = latest ? paths.match(game, latest.id) : beginMatch(game, useSettings.getState()[game], false);
    navigate(path, { replace: true });
  }, [game]);
  return null;
}

/** A match on the shelf. One that has been finished and put away is replayed. */
export function LocalScreen({ game, id }: { readonly game: GameName; readonly id: string }): ReactNode {
  const shelf = matches.use();
  const local = shelf.find((local) => local.id === id);
  if (!local) return <Redirect to={paths.matchReplay(game, id)} replace />;
  const left = shelf.filter((other) => other !== local && other.game === local.game && !isFinished(other));
  return <Local key={id} local={local} left={left} />;
}

function Local({ local, left }: { readonly local: LocalMatch; readonly left: readonly LocalMatch[] }): ReactNode {
  const { id, game, players, record, guided = false } = local;
  const match = matchOf(local);
  // A guide that is skipped before a person has moved has helped nobody.
  const advised = guided && !players[match.hole.turn].level;
  return (
    <LocalPlay
      {...{ id, game, players }}
      match={match}
      elsewhere={isPlayedElsewhere(matches, local)}
      onMoves={(moves) => playMoves({ ...local, assisted: local.assisted || advised }, moves)}
      onHint={() => matches.put({ ...local, assisted: true })}
      guide={{ on: guided, turn: (guided) => matches.put({ ...local, guided, assisted: local.assisted || guided }) }}
      menu={
        <div className="menu">
          <Button icon={Users} to={paths.setup(game)}>
            {t`New match`}
          </Button>
          {left.map((other) => (
            <Button key={other.id} icon={History} to={paths.match(game, other.id)}>
              {`${t`Back to the match you left`} · ${progressOf(other)}`}
            </Button>
          ))}
        </div>
      }
      onward={
        !isFinished(local) ? (
          <Button to={paths.matchReview(game, id, match.scorecard.length)}>{t`Review`}</Button>
        ) : (
          <>
            <Button
              kind="primary"
              onClick={() => navigate(beginMatch(game, { ...record, players }), { replace: true })}
            >
              {t`Play again`}
            </Button>
            <Button to={paths.matchReview(game, id)}>{t`Review`}</Button>
            <Button to={paths.setup(game)}>{t`Change players`}</Button>
          </>
        )
      }
    />
  );
}
