import { t } from "@lingui/core/macro";
import { LogIn, Shield, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import type { GameName } from "../../../games.js";
import type { Person } from "../../../protocol/messages.js";
import { nameOfGame } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import { choosePlace } from "../../base/storage/places.js";
import { Button } from "../../base/ui/Button.js";
import { Page } from "../../base/ui/Page.js";
import { GoBack } from "./GoBack.js";
import { usualMatch } from "./Lobby.js";
import { NameForm } from "./TextForm.js";
import { Trouble } from "./Trouble.js";
import { useRequest } from "./useRequest.js";

/** The way in: make a table, or go back to one. */
export function Door({ game }: { readonly game: GameName }): ReactNode {
  const { ask, ...trouble } = useRequest();

  const create = async (person: Person): Promise<void> => {
    const answer = await ask("create", { ...person, ...usualMatch(game) });
    if (!answer.ok) return;
    choosePlace({ venue: "room", code: answer.room, token: answer.token }, { state: "held" });
    navigate(paths.room(answer.room));
  };

  return (
    <Page title={t`Play with friends`}>
      <Trouble of={trouble} />
      <section className="field">
        <h2>{t`A table for ${{ game: nameOfGame(game) }}`}</h2>
        <p className="soft">{t`You get a link to send. Nobody needs an account, and computers can fill the empty seats.`}</p>
        <NameForm action={t`Make a table`} onSubmit={create} />
      </section>
      <div className="ruled menu">
        <Button icon={LogIn} to={paths.join}>{t`Join with a code or link`}</Button>
        <Button icon={Trophy} to={paths.newContest}>{t`Hold a contest`}</Button>
        <Button icon={Shield} to={paths.newClub}>{t`Start a club`}</Button>
      </div>
      <GoBack />
    </Page>
  );
}
