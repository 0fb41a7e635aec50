import { UserX } from "lucide-react";
import type { ReactNode } from "react";
import { allOf } from "../../cards/words.js";
import { LEVELS } from "../../hangten/bots/levels.js";
import { Face } from "../match/Face.js";
import { Button } from "../ui/Button.js";
import { capitalised, named, Select } from "../ui/fields.js";
import type { Room } from "./useRoom.js";
import "../match/players.css";

interface Props {
  readonly room: Room;
  /** Beside the heading. */
  readonly children?: ReactNode;
}

/** Who sits where, and for the host, the means to change it. */
export function Seats({ room: { table, presence, isHost, ask }, children }: Props): ReactNode {
  const watchers = presence.watchers.flatMap(({ id, name }) => (name ? [{ id, name }] : []));
  const isAway = (seat: number): boolean => presence.seats[seat]?.connected === false;
  const spare = table.seats.flatMap(({ name, level }, seat) => (level || isAway(seat) ? [{ name, seat }] : []));

  return (
    <section className="field seats">
      <header className="row">
        <h2 className="label">Players</h2>
        {children}
      </header>
      <ol className="players" aria-live="polite">
        {table.seats.map((player, seat) => {
          const notes = [
            seat === table.seat && "you",
            seat === presence.host && "host",
            player.level ? `${player.level} computer` : isAway(seat) ? "away" : "here",
          ];
          return (
            <li key={player.name}>
              <Face {...player} />
              <p className="who">
                <b>{player.name}</b>{" "}
                <small className="soft small">{capitalised(notes.filter(Boolean).join(" · "))}</small>
              </p>
              {isHost && player.level && (
                <Select
                  label={`Level of ${player.name}`}
                  options={named(LEVELS)}
                  value={player.level}
                  onChange={(level) => ask("setLevel", { seat, level })}
                />
              )}
              {isHost && seat !== table.seat && !(table.view && player.level) && (
                <Button kind="icon" icon={UserX} onClick={() => ask("removeSeat", { seat, name: player.name })}>
                  {`Remove ${player.name}`}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {table.view && watchers.length > 0 && (
        <p className="soft">Watching: {allOf(watchers.map(({ name }) => name))}.</p>
      )}
      {table.view && isHost && (
        <div className="row">
          {watchers.flatMap((watcher) =>
            spare.map(({ name, seat }) => (
              <Button
                key={`${watcher.id} ${seat}`}
                kind="slim"
                onClick={() => ask("handSeat", { seat, watcher: watcher.id })}
              >
                {`Give ${name}'s seat to ${watcher.name}`}
              </Button>
            )),
          )}
        </div>
      )}
    </section>
  );
}
