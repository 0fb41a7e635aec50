import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { GAME_NAMES, GAMES, type GameName } from "../../games.js";
import { companyOf, seated } from "../match/company.js";
import { MatchOptions } from "../match/MatchOptions.js";
import { Seating } from "../match/Seating.js";
import { isOver, verdict } from "../match/words.js";
import { paths } from "../paths.js";
import { formatDate } from "../records/words.js";
import type { Pad, Player } from "../storage/formats.js";
import { newId } from "../storage/ids.js";
import { useSettings } from "../storage/settings.js";
import { pads } from "../storage/shelves.js";
import { Button } from "../ui/Button.js";
import { Choice } from "../ui/fields.js";
import { Page, Problem } from "../ui/Page.js";
import { useKept } from "../ui/useKept.js";
import { PadScreen } from "./PadScreen.js";
import { standingOf } from "./pad.js";
import "./pad.css";

type Setup = Pick<Pad, "game" | "rules" | "holes" | "players">;

export default function Pads({ id }: { readonly id?: string }): ReactNode {
  const shelf = pads.use();
  if (id === undefined) return <NewPad shelf={shelf} />;
  const pad = shelf.find((pad) => pad.id === id);
  return pad ? (
    <PadScreen pad={pad} onAgain={() => begin(pad)} />
  ) : (
    <Problem>That score pad is not among those stored in this browser.</Problem>
  );
}

function begin({ game, rules, holes, players }: Setup): void {
  const id = newId();
  pads.put({ id, game, rules, holes, players: seated(players), played: [], changedAt: Date.now() });
  navigate(paths.pad(id));
}

/** The game with the rules that it was last played by, and enough seats for it. */
function setupOf(game: GameName, players: readonly Player[]): Setup {
  const length = Math.max(players.length, GAMES[game].players.min);
  const seats = Array.from({ length }, (_, seat) => players[seat] ?? { name: "", level: null });
  return { game, rules: useSettings.getState()[game].rules, holes: GAMES[game].holes.usual, players: seats };
}

/** It starts as the latest pad did. */
function NewPad({ shelf }: { readonly shelf: readonly Pad[] }): ReactNode {
  const [setup, setSetup] = useKept<Setup>("setup", shelf[0] ?? setupOf("family", []));
  const change = (to: Partial<Setup>): void => setSetup({ ...setup, ...to });
  return (
    <Page title="New score pad">
      <Choice
        label="Game"
        options={GAME_NAMES.map((value) => ({ value, name: GAMES[value].title }))}
        value={setup.game}
        onChange={(game) => setSetup(setupOf(game, setup.players))}
        note="For a table that plays with real cards."
      />
      <Seating game={GAMES[setup.game]} players={setup.players} onChange={(players) => change({ players })} />
      <MatchOptions {...setup} players={[]} onChange={change} />
      {shelf.length > 0 && (
        <section className="field">
          <h2 className="label">Earlier pads</h2>
          <div className="menu">
            {shelf.map((pad) => (
              <Button key={pad.id} icon={ClipboardList} to={paths.pad(pad.id)}>
                {`${formatDate(pad.changedAt)}: ${outcomeOf(pad)}`}
              </Button>
            ))}
          </div>
        </section>
      )}
      <div className="actions">
        <Button kind="primary" onClick={() => begin(setup)}>
          Start scoring
        </Button>
      </div>
    </Page>
  );
}

function outcomeOf(pad: Pad): string {
  const standing = standingOf(pad);
  return isOver(standing)
    ? verdict(standing, companyOf(pad.players, null))
    : `${pad.played.length} of ${pad.holes} holes scored`;
}
