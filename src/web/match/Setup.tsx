import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../../hangten/bots/levels.js";
import { COMPUTER_NAMES } from "../../hangten/bots/names.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../hangten/match.js";
import type { Rules } from "../../hangten/presets.js";
import { MAX_NAME_LENGTH } from "../../protocol/limits.js";
import { parseName } from "../../protocol/name.js";
import { paths } from "../paths.js";
import type { Player } from "../storage/formats.js";
import { useSettings } from "../storage/settings.js";
import { Button } from "../ui/Button.js";
import { named, type Option, Select } from "../ui/fields.js";
import { Page } from "../ui/Page.js";
import { Face } from "./Face.js";
import { beginMatch } from "./local.js";
import { MatchOptions } from "./MatchOptions.js";
import "./players.css";

const KINDS: Option<Level | null>[] = [{ value: null, name: "Person" }, ...named(LEVELS)];

const isComputerName = (name: string): boolean => (COMPUTER_NAMES as readonly string[]).includes(name);

/** The choices are settings, so names are remembered as they are typed. */
export function Setup(): ReactNode {
  const setup = useSettings((settings) => settings.hangten);
  const { players } = setup;
  const change = (to: Partial<typeof setup>): void => useSettings.setState({ hangten: { ...setup, ...to } });
  const seat = (seat: number, player: Player): void => change({ players: players.with(seat, player) });
  const freeName = COMPUTER_NAMES.find((free) => players.every(({ name }) => name !== free)) ?? "";

  /** A person does not keep a computer's name, and a computer needs one. */
  const asKind = ({ name }: Player, level: Level | null): Player => ({
    level,
    name: level ? name || freeName : isComputerName(name) ? "" : name,
  });
  const start = (): void => {
    const seated = players.map(({ name, level }, seat) => {
      const parsed = parseName(name);
      return { name: parsed.ok ? parsed.value : `Player ${seat + 1}`, level };
    });
    beginMatch({ ...setup, players: seated });
    navigate(paths.hangTen);
  };

  return (
    <Page title="New Hang Ten match">
      <section className="field">
        <h2 className="label">Players, clockwise</h2>
        <ol className="players">
          {players.map((player, i) => (
            <li key={i}>
              <Face {...player} />
              <input
                className="input"
                aria-label={`Name of player ${i + 1}`}
                placeholder={`Player ${i + 1}`}
                maxLength={MAX_NAME_LENGTH}
                value={player.name}
                onChange={(event) => seat(i, { ...player, name: event.target.value })}
              />
              <Select
                label={`Who plays seat ${i + 1}`}
                options={KINDS}
                value={player.level}
                onChange={(level) => seat(i, asKind(player, level))}
              />
              <Button
                kind="icon"
                icon={X}
                disabled={players.length === MIN_PLAYERS}
                onClick={() => change({ players: players.toSpliced(i, 1) })}
              >
                {`Remove player ${i + 1}`}
              </Button>
            </li>
          ))}
        </ol>
        <div className="row">
          <Button
            kind="slim"
            icon={Plus}
            disabled={players.length === MAX_PLAYERS}
            onClick={() => change({ players: [...players, { name: freeName, level: DEFAULT_LEVEL }] })}
          >
            Add a player
          </Button>
          <p className="soft small">People share this device.</p>
        </div>
      </section>
      <MatchOptions {...setup} rules={setup.rules as Rules} onChange={change} />
      <div className="actions">
        <Button kind="primary" onClick={start}>
          Deal
        </Button>
      </div>
    </Page>
  );
}
