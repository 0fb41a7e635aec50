import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { LogOut, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { MAX_SEATS } from "../../../match/seats.js";
import type { Table } from "../../../protocol/table.js";
import { Button } from "../../base/ui/Button.js";
import { optionsOf, Select } from "../../base/ui/fields.js";
import { Face, PROGRAM } from "../../matches/play/Face.js";
import { LEVEL_NAMES } from "../../matches/play/names.js";
import { OwnFace } from "./OwnFace.js";
import { OwnPlace } from "./OwnPlace.js";
import { Removed } from "./Trouble.js";
import { isInCharge, type Room } from "./useRoom.js";
import "../../matches/play/players.css";

interface Props {
  readonly room: Room;
  /** Beside the heading. */
  readonly children?: ReactNode;
}

const COMPUTERS = { casual: t`Casual computer`, club: t`Club computer`, expert: t`Expert computer` };

/** In a lobby, a person takes an empty seat, or else a computer's. */
export const hasRoomForPerson = ({ seats }: Table): boolean => seats.filter(({ level }) => !level).length < MAX_SEATS;

/** Who sits where, and for the host, the means to change it. */
export function Seats({ room, children }: Props): ReactNode {
  const { table, presence, ask } = room;
  const hosting = isInCharge(room);

  return (
    <section className="field">
      <header className="row apart">
        <h2 className="label">{t`Players`}</h2>
        {children}
      </header>
      <ol className="players" aria-live="polite">
        {table.seats.map((player, seat) => {
          const notes = [
            seat === table.seat && t`You`,
            seat === presence.host && t`Host`,
            player.program && PROGRAM,
            player.level ? COMPUTERS[player.level] : isAway(room, seat) ? t`Away` : t`Here`,
            table.wins[seat] > 0 && plural(table.wins[seat], { one: "# win", other: "# wins" }),
          ];
          return (
            <li key={player.name}>
              {seat === table.seat ? (
                <OwnFace {...player} onChange={(face) => ask("setFace", { face })} />
              ) : (
                <Face {...player} />
              )}
              <p className="who">
                <b>{player.name}</b> <small className="soft small">{notes.filter(Boolean).join(" · ")}</small>
              </p>
              {hosting && player.level && (
                <Select
                  label={t`Level of ${{ name: player.name }}`}
                  options={optionsOf(LEVEL_NAMES)}
                  value={player.level}
                  onChange={(level) => ask("setLevel", { seat, level })}
                />
              )}
              {hosting && seat !== table.seat && !(table.view && player.level) && (
                <Button kind="icon" icon={UserX} onClick={() => ask("removeSeat", { seat, name: player.name })}>
                  {t`Remove ${{ name: player.name }}`}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {hosting &&
        table.removed.map(({ id, name }) => (
          <Removed key={id} name={name} onRestore={() => ask("restoreSeat", { name, id })} />
        ))}
      <SeatRequests room={room} />
    </section>
  );
}

const isAway = ({ presence }: Room, seat: number): boolean => presence.seats[seat]?.connected === false;

/** The watchers who have asked for a seat, and for the host, the seats that there are to give. */
function SeatRequests({ room }: { readonly room: Room }): ReactNode {
  const { table, presence, ask } = room;
  const offers = (watcher: string): { readonly seat?: number; readonly words: string }[] => {
    if (!table.view) return hasRoomForPerson(table) ? [{ words: t`Let ${watcher} sit` }] : [];
    return table.seats.flatMap(({ name, level }, seat) =>
      level || isAway(room, seat) ? { seat, words: t`Give ${name}'s seat to ${watcher}` } : [],
    );
  };
  return presence.watchers.map(
    ({ id, name, removed }) =>
      name && (
        <div key={id} className="row request">
          <p>
            {removed ? (
              <Trans>
                <b>{name}</b>, who was removed, would like a seat.
              </Trans>
            ) : (
              <Trans>
                <b>{name}</b> would like a seat.
              </Trans>
            )}
          </p>
          {isInCharge(room) &&
            offers(name).map(({ seat, words }) => (
              <Button key={words} kind="slim" onClick={() => ask("handSeat", { seat, watcher: id })}>
                {words}
              </Button>
            ))}
        </div>
      ),
  );
}

/** The evening's wins, the most first. */
export function Tally({ room: { table } }: Props): ReactNode {
  const tally = table.seats.map(({ name }, seat) => ({ name, wins: table.wins[seat] })).sort((a, b) => b.wins - a.wins);
  return (
    <section className="tally-of-wins panel">
      <h3 className="label">{t`Wins at this table`}</h3>
      <ol className="row">
        {tally.map(({ name, wins }) => (
          <li key={name}>
            <bdi>{name}</bdi> <b>{wins}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What a player can do with their own seat. */
export function SeatOptions({ room }: Props): ReactNode {
  const { keys, table, ask } = room;
  const leave = async (): Promise<void> => {
    const answer = await ask("leave", {});
    if (!answer.ok && answer.code !== "not-seated") return;
    keys.lose("left");
    navigate("/");
  };
  return (
    <>
      {!table.settings.evening && <OwnPlace at={room} />}
      <Button icon={LogOut} onClick={leave}>
        {table.view ? t`Give my seat to a computer, and leave` : t`Leave the table`}
      </Button>
    </>
  );
}
