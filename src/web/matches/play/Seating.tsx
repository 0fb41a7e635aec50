import { t } from "@lingui/core/macro";
import { Plus, UsersRound, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { AnyGame } from "../../../games.js";
import { COMPUTER_NAMES, LEVELS, type Level, type Seat } from "../../../match/seats.js";
import type { Player } from "../../base/storage/formats.js";
import { Button } from "../../base/ui/Button.js";
import { Dialog } from "../../base/ui/Dialog.js";
import { type Option, Select } from "../../base/ui/fields.js";
import { NameInput } from "../../base/ui/NameInput.js";
import { Face, FacePicker, faceOf } from "./Face.js";
import { freeName, lineupOf, youAmong } from "./lineup.js";
import { LEVEL_NAMES } from "./names.js";
import { seated } from "./people.js";

const KINDS: Option<Level | null>[] = [
  { value: null, name: t`Person` },
  ...LEVELS.map((value) => ({ value, name: LEVEL_NAMES[value] })),
];

const isComputerName = (name: string): boolean => (COMPUTER_NAMES as readonly string[]).includes(name);

interface Props {
  readonly game: AnyGame;
  readonly players: readonly Player[];
  /** `removed` is the seat that has gone, if one has. */
  readonly onChange: (players: Player[], removed?: Seat) => void;
  /** Whether a seat may be a computer's. */
  readonly computers?: boolean;
}

/** Who sits where, on one device. */
export function Seating({ game, players, onChange, computers }: Props): ReactNode {
  const [picking, setPicking] = useState<number>();
  const { min, max } = game.players;
  const shown = lineupOf(seated(players), youAmong(players)).players;
  const seat = (seat: number, change: Partial<Player>): void =>
    onChange(players.with(seat, { ...players[seat], ...change }));

  /** A person does not keep a computer's name, nor a computer a person's. */
  const asKind = ({ name, level: was }: Player, level: Level | null): Player => ({
    level,
    name: level ? (was ? name : freeName(players)) : isComputerName(name) ? "" : name,
  });
  /** A new computer plays as well as the last one. */
  const withMore = (more: number): Player[] =>
    Array.from({ length: more }).reduce<Player[]>(
      (all) => [
        ...all,
        computers
          ? { name: freeName(all), level: all.findLast(({ level }) => level)?.level ?? "casual" }
          : { name: "", level: null },
      ],
      [...players],
    );

  return (
    <section className="field">
      <h2 className="label">{t`Players, in order of play`}</h2>
      <ol className="players">
        {players.map((player, i) => (
          // Each row is new when one is removed, so that a double tap removes only one.
          <li key={`${i} of ${players.length}`}>
            {player.level ? (
              <Face {...shown[i]} />
            ) : (
              <button
                type="button"
                className="pick"
                aria-label={t`Face of player ${{ number: i + 1 }}`}
                onClick={() => setPicking(i)}
              >
                <Face {...shown[i]} />
              </button>
            )}
            <NameInput
              aria-label={t`Name of player ${{ number: i + 1 }}`}
              placeholder={shown[i].name}
              value={player.name}
              onChange={(name) => seat(i, { name })}
            />
            {computers && (
              <Select
                label={t`Who plays seat ${{ number: i + 1 }}`}
                options={KINDS}
                value={player.level}
                onChange={(level) => seat(i, asKind(player, level))}
              />
            )}
            <Button
              kind="icon"
              icon={X}
              disabled={players.length <= min}
              onClick={() => onChange(players.toSpliced(i, 1), i)}
            >
              {t`Remove player ${{ number: i + 1 }}`}
            </Button>
          </li>
        ))}
      </ol>
      <div className="row">
        <Button kind="slim" icon={Plus} disabled={players.length === max} onClick={() => onChange(withMore(1))}>
          {t`Add a player`}
        </Button>
        {computers && (
          <Button
            kind="slim"
            icon={UsersRound}
            disabled={players.length === max}
            onClick={() => onChange(withMore(max - players.length))}
          >
            {t`Fill the seats`}
          </Button>
        )}
      </div>
      {computers && <p className="soft small">{t`Several people can share this device.`}</p>}
      {picking !== undefined && (
        <Dialog title={t`Pick a face`} onClose={() => setPicking(undefined)}>
          <FacePicker value={faceOf(shown[picking])} onChange={(face) => seat(picking, { face })} />
          <div className="actions">
            <Button kind="primary" onClick={() => setPicking(undefined)}>
              {t`Done`}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
