import { plural, t } from "@lingui/core/macro";
import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { GAME_NAMES, GAMES, type GameName } from "../../../games.js";
import { formatDate } from "../../base/language/formats.js";
import { nameOfGame } from "../../base/language/names.js";
import { paths } from "../../base/paths.js";
import type { Pad } from "../../base/storage/formats.js";
import { newId } from "../../base/storage/ids.js";
import { useSettings } from "../../base/storage/settings.js";
import { pads } from "../../base/storage/shelves.js";
import { Button } from "../../base/ui/Button.js";
import { Fold } from "../../base/ui/Fold.js";
import { Choice } from "../../base/ui/fields.js";
import { Page, Problem } from "../../base/ui/Page.js";
import { useKept } from "../../base/ui/useKept.js";
import { lineupOf } from "../play/lineup.js";
import { MatchOptions } from "../play/MatchOptions.js";
import { isOver, verdict } from "../play/outcome.js";
import { seated } from "../play/people.js";
import { Seating } from "../play/Seating.js";
import { useEdits } from "./edits.js";
import { PadScreen } from "./PadScreen.js";
import { standingOf } from "./pad.js";
import "./pad.css";

type Setup = Pick<Pad, "game" | "rules" | "holes" | "players">;

export default function Pads({ id }: { readonly id?: string }): ReactNode {
  const shelf = pads.use();
  if (id === undefined) return <NewPad shelf={shelf} />;
  return <OnePad key={id} id={id} pad={shelf.find((pad) => pad.id === id)} />;
}

function OnePad({ id, pad }: { readonly id: string; readonly pad?: Pad }): ReactNode {
  const edits = useEdits(id);
  if (pad) return <PadScreen pad={pad} {...edits} onAgain={() => begin(pad)} />;
  if (!edits.undo) return <Problem>{t`This score pad is not saved in this browser.`}</Problem>;
  return (
    <Page title={t`Score pad`}>
      {edits.undo}
      <div className="actions">
        <Button kind="primary" to={paths.pad()}>
          {t`New score pad`}
        </Button>
      </div>
    </Page>
  );
}

function begin({ game, rules, holes, players }: Setup): void {
  const id = newId();
  pads.put({ id, game, rules, holes, players: seated(players), played: [], changedAt: Date.now() });
  navigate(paths.pad(id));
}

/** What has been chosen for a new pad. Each game keeps its own rules and length, so a look at the other loses nothing. */
interface Choices extends Pick<Pad, "game" | "players"> {
  readonly terms: Partial<Record<GameName, Pick<Pad, "rules" | "holes">>>;
}

/** A game starts with the rules that it was last played by, and with enough seats. */
function setupOf({ game, players, terms }: Choices): Setup {
  const length = Math.max(players.length, GAMES[game].players.min);
  const seats = Array.from({ length }, (_, seat) => players[seat] ?? { name: "", level: null });
  const { rules, holes } = terms[game] ?? { ...useSettings.getState()[game], holes: GAMES[game].holes.usual };
  return { game, rules, holes, players: seats };
}

/** It starts as the latest pad did. */
function NewPad({ shelf }: { readonly shelf: readonly Pad[] }): ReactNode {
  const [latest] = shelf as readonly (Pad | undefined)[];
  const [choices, setChoices] = useKept<Choices>("choices", {
    game: latest?.game ?? "family",
    players: latest?.players ?? [],
    terms: latest ? { [latest.game]: latest } : {},
  });
  const setup = setupOf(choices);
  const change = (to: Partial<Setup>): void =>
    setChoices({ ...choices, terms: { ...choices.terms, [setup.game]: { ...setup, ...to } } });
  return (
    <Page title={t`New score pad`}>
      <Choice
        label={t`Game`}
        options={GAME_NAMES.map((value) => ({ value, name: nameOfGame(value) }))}
        value={setup.game}
        onChange={(game) => setChoices({ ...choices, game })}
        note={t`Keep the score when you play with real cards.`}
      />
      <Seating
        game={GAMES[setup.game]}
        players={setup.players}
        onChange={(players) => setChoices({ ...choices, players })}
      />
      <MatchOptions {...setup} players={[]} onChange={change} />
      {shelf.length > 0 && (
        <Fold label={t`Earlier pads`} note={plural(shelf.length, { one: "# score pad", other: "# score pads" })}>
          <div className="menu">
            {shelf.map((pad) => (
              <Button key={pad.id} icon={ClipboardList} to={paths.pad(pad.id)}>
                {`${formatDate(pad.changedAt)}: ${outcomeOf(pad)}`}
              </Button>
            ))}
          </div>
        </Fold>
      )}
      <div className="actions">
        <Button kind="primary" onClick={() => begin(setup)}>
          {t`Start scoring`}
        </Button>
      </div>
    </Page>
  );
}

function outcomeOf(pad: Pad): string {
  const standing = standingOf(pad);
  return isOver(standing)
    ? verdict(standing, lineupOf(pad.players, null))
    : t`Holes scored: ${{ scored: pad.played.length }} of ${{ holes: pad.holes }}`;
}
