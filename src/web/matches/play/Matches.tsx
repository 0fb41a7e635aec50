import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import type { GameName } from "../../../games.js";
import { paths } from "../../base/paths.js";
import { Problem } from "../../base/ui/Page.js";
import { Latest, LocalScreen } from "./LocalScreen.js";
import { MatchReplay } from "./MatchReplay.js";
import { MatchReview, Practice } from "./MatchReview.js";
import { Setup } from "./Setup.js";
import { Stored } from "./Stored.js";

/** The screens of one game's matches on this device. */
export default function Matches({ game }: { readonly game: GameName }): ReactNode {
  return (
    <Switch>
      <Route path={paths.latestMatch(game)}>
        <Latest game={game} />
      </Route>
      <Route path={paths.setup(game)}>
        <Setup game={game} />
      </Route>
      <Route path="/:game/match/:id">{({ id }) => <LocalScreen game={game} id={id} />}</Route>
      <Route path="/:game/replay/:id">
        {({ id }) => <Stored id={id}>{(match) => <MatchReplay match={match} />}</Stored>}
      </Route>
      <Route path="/:game/review/:id/:hole?">
        {({ id, hole }) => (
          <Stored id={id}>{(match) => <MatchReview match={match} hole={hole ? Number(hole) : undefined} />}</Stored>
        )}
      </Route>
      <Route path="/:game/practice/:id/:move">
        {({ id, move }) => <Stored id={id}>{(match) => <Practice match={match} index={Number(move)} />}</Stored>}
      </Route>
      <Route>
        <Problem>{t`Underpar has no page at this address.`}</Problem>
      </Route>
    </Switch>
  );
}
