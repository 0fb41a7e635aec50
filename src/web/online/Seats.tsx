import { LogOut, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { navigate } from "wouter/use-hash-location";
import { count } from "../../cards/words.js";
import { LEVELS, MAX_SEATS } from "../../match/seats.js";
import type { Table } from "../../protocol/table.js";
import { Face } from "../match/Face.js";
import { paths } from "../paths.js";
import { Button } from "../ui/Button.js";
import { capitalised, named, Select } from "../ui/fields.js";
import { MoveLink } from "./Invitation.js";
import { OwnFace } from "./OwnFace.js";
import { Removed } from "./Trouble.js";
import { isHost, type Room } from "./useRoom.js";
import "../match/players.css";

interface Props {
  readonly room: Room;
  /** Beside the heading. */
  readonly children?: ReactNode;
}

/** In a lobby, a person takes an empty seat, or else a computer's. */
export const hasRoomForPerson = ({ seats }: Table): boolean => seats.filter(({ level }) => !level).length < MAX_SEATS;

/** Who sits where, and for the host, the means to change it. */
export function Seats({ room, children }: Props): ReactNode {
  const { table, presence, ask } = room;
  const hosting = isHost(room);
  const removed = room.removed.filter((name) => table.seats.every((player) => player.name !== name));

  return (
    <section className="field">
      <header className="row apart">
        <h2 className="label">Players</h2>
        {children}
      </header>
      <ol className="players" aria-live="polite">
        {table.seats.map((player, seat) => {
          const notes = [
            seat === table.seat && "you",
            seat === presence.host && "host",
            player.level ? `${player.level} computer` : isAway(room, seat) ? "away" : "here",
            table.wins[seat] > 0 && count(table.wins[seat], "win"),
          ];
          return (
            <li key={player.name}>
              {seat === table.seat ? (
                <OwnFace {...player} onChange={(face) => ask("setFace", { face })} />
              ) : (
                <Face {...player} />
              )}
              <p className="who">
                <b>{player.name}</b>{" "}
                <small className="soft small">{capitalised(notes.filter(Boolean).join(" · "))}</small>
              </p>
              {hosting && player.level && (
                <Select
                  label={`Level of ${player.name}`}
                  options={named(LEVELS)}
                  value={player.level}
                  onChange={(level) => ask("setLevel", { seat, level })}
                />
              )}
              {hosting && seat !== table.seat && !(table.view && player.level) && (
                <Button kind="icon" icon={UserX} onClick={() => ask("removeSeat", { seat, name: player.name })}>
                  {`Remove ${player.name}`}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {hosting &&
        removed.map((name) => <Removed key={name} name={name} onRestore={() => ask("restoreSeat", { name })} />)}
      <SeatRequests room={room} />
    </section>
  );
}

const isAway = ({ presence }: Room, seat: number): boolean => presence.seats[seat]?.connected === false;

/** The watchers who have asked for a seat, and for the host, the seats that there are to give. */
function SeatRequests({ room }: { readonly room: Room }): ReactNode {
  const { table, presence, ask } = room;
  const offers = (watcher: string): { readonly seat?: number; readonly words: string }[] => {
    if (!table.view) return hasRoomForPerson(table) ? [{ words: `Let ${watcher} sit` }] : [];
    return table.seats.flatMap(({ name, level }, seat) =>
      level || isAway(room, seat) ? { seat, words: `Give ${name}'s seat to ${watcher}` } : [],
    );
  };
  return presence.watchers.map(
    ({ id, name, removed }) =>
      name && (
        <div key={id} className="row request">
          <p>
            <b>{name}</b>
            {removed && ", who was removed,"} would like a seat.
          </p>
          {isHost(room) &&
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
      <h3 className="label">Wins at this table</h3>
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
export function SeatOptions({ room: { code, key, table, ask } }: Props): ReactNode {
  const leave = async (): Promise<void> => {
    const answer = await ask("leave", {});
    if (!answer.ok && answer.code !== "not-seated") return;
    key.discard();
    navigate("/");
  };
  return (
    <div className="menu">
      <MoveLink what="seat" path={paths.seatKey(code, key.token as string)} />
      <Button icon={LogOut} onClick={leave}>
        {table.view ? "Give my seat to a computer, and leave" : "Leave the table"}
      </Button>
    </div>
  );
}
