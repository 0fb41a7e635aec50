import { t } from "@lingui/core/macro";
import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { GAMES, type GameName } from "../../../games.js";
import { nameOfGame } from "../../base/language/names.js";
import { useSettings } from "../../base/storage/settings.js";
import { Button } from "../../base/ui/Button.js";
import { Page } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { beginMatch } from "./local.js";
import { MatchOptions, RulesDialog } from "./MatchOptions.js";
import { Seating } from "./Seating.js";

/** The choices are settings, so they are remembered as they are made. */
export function Setup({ game }: { readonly game: GameName }): ReactNode {
  const setup = useSettings((settings) => settings[game]);
  const [reading, setReading] = useKept("rules", false);
  const change = (to: Partial<typeof setup>): void => useSettings.setState({ [game]: { ...setup, ...to } });

  return (
    <Page title={t`New ${{ game: nameOfGame(game) }} match`}>
      <Seating game={GAMES[game]} players={setup.players} onChange={(players) => change({ players })} computers />
      <MatchOptions game={game} {...setup} onChange={change} />
      <div className="actions">
        <Button icon={BookOpen} onClick={() => setReading(true)}>
          {t`Rules`}
        </Button>
        <Button kind="primary" onClick={() => navigate(beginMatch(game, setup))}>
          {t({ message: "Deal", context: "verb" })}
        </Button>
      </div>
      {reading && <RulesDialog game={game} rules={setup.rules} onClose={() => setReading(false)} />}
    </Page>
  );
}
