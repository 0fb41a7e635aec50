import { FastForward } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { allOf } from "../../cards/words.js";
import { type AnyView, GAMES } from "../../games.js";
import { MatchScreen } from "../match/MatchScreen.js";
import { paths } from "../paths.js";
import { offerGuide } from "../storage/settings.js";
import type { Message } from "../table/Screen.js";
import { Button } from "../ui/Button.js";
import { useKept } from "../ui/useKept.js";
import { useTurnSignal, useWakeLock } from "./attention.js";
import { Countdown } from "./Countdown.js";
import { HostSettings, hostSettingsNote } from "./HostSettings.js";
import { Invitation } from "./Invitation.js";
import { matchId } from "./Results.js";
import { SeatOptions, Seats, Tally } from "./Seats.js";
import { Bubble, TableTalk } from "./TableTalk.js";
import { RECONNECTING } from "./Trouble.js";
import { TurnSignals } from "./TurnSignals.js";
import { isHost, type Room } from "./useRoom.js";
import { AskForSeat, asWatcher } from "./Watching.js";

interface Props {
  readonly room: Room;
  readonly view: AnyView;
}

export function OnlineMatch({ room, view }: Props): ReactNode {
  const { key, table, presence } = room;
  const id = matchId(room.code, table.match);
  const myTurn = view.legal.length > 0;
  useWakeLock(view.phase !== "finished");
  useTurnSignal(myTurn && view.turn !== null, `${GAMES[view.game].title}, hole ${view.hole} of ${view.holes}`);

  const playing = view.seat !== null && view.turn !== null;
  const [guidedHole, setGuidedHole] = useKept<number | null>(`guide ${table.match}`, null);
  const guide = {
    on: playing && guidedHole === view.hole,
    turn: (on: boolean) => setGuidedHole(on ? view.hole : null),
  };
  useEffect(() => {
    if (playing && offerGuide(view.game)) setGuidedHole(view.hole);
  }, [playing, view.game, view.hole, setGuidedHole]);
  // Where the coach is allowed, the guide gives its advice too.
  const coach = table.settings.coach && view.seat !== null;
  useEffect(() => {
    if (guide.on && coach) key.amend({ coached: table.match });
  }, [guide.on, coach, key, table.match]);

  // Once the match is over, its seats may change hands, but its result does not.
  const players = table.finishers ?? table.seats;
  const own = view.seat !== null && table.finishers?.[view.seat].seated !== false ? view.seat : null;

  return (
    <MatchScreen
      id={id}
      view={view}
      players={players}
      you={own}
      onMoves={room.play}
      guide={view.seat === null ? undefined : guide}
      onCoach={coach ? () => key.amend({ coached: table.match }) : undefined}
      notes={presence.seats.map(({ connected, standIn }) =>
        connected ? undefined : standIn === 0 ? "Away · stand-in plays" : "Away",
      )}
      overlays={players.map((_, seat) => (
        <>
          {clockAt(room, view, seat)}
          <Bubble room={room} seat={seat} />
        </>
      ))}
      aside={view.seat !== null && <TableTalk room={room} />}
      summary={view.phase === "finished" && table.match > 1 && <Tally room={room} />}
      news={news(room, view)}
      tab={myTurn ? "● Your turn · Underpar" : undefined}
      nudge={nudge(room)}
      menu={<TableMatters room={room} view={view} />}
      onward={
        <>
          <Onward room={room} view={view} />
          {table.finishers && own !== null && <Button to={paths.matchReview(view.game, id)}>Review</Button>}
        </>
      }
    />
  );
}

/** What the table waits for at a seat, and for how much longer. */
function clockAt({ presence, heardAt }: Room, view: AnyView, seat: number): ReactNode {
  const standIn = presence.seats[seat]?.standIn;
  if (seat === view.turn && presence.turnEnds !== null)
    return <Countdown until={heardAt + presence.turnEnds}>Time</Countdown>;
  if (seat === (view.seat ?? 0) && presence.nextDeal !== null)
    return <Countdown until={heardAt + presence.nextDeal}>Next hole in</Countdown>;
  return standIn ? <Countdown until={heardAt + standIn}>Stand-in in</Countdown> : null;
}

function nudge(room: Room): string | undefined {
  if (room.table.seat === null) return asWatcher(room)?.name ? "Seat asked for" : "Ask for a seat";
  return isHost(room) && room.presence.watchers.some(({ name }) => name) ? "Seat a watcher" : undefined;
}

function news({ down, complaint, table, presence }: Room, view: AnyView): Message | undefined {
  if (down) return { text: `${RECONNECTING}${view.seat === null ? "" : " Your seat is kept."}`, tone: "warning" };
  if (complaint) return { text: complaint, tone: "warning" };
  if (view.turn === null) return undefined;
  const { name } = table.seats[view.turn];
  const mover = presence.seats[view.turn];
  if (presence.turnEnds === 0)
    return { text: `A computer is finishing ${view.turn === view.seat ? "your" : `${name}'s`} turn.` };
  return mover?.connected === false && mover.standIn !== 0 ? { text: `Waiting for ${name}, who is away.` } : undefined;
}

/** The online table's part of the menu. */
function TableMatters({ room, view }: Props): ReactNode {
  const { code, table, ask } = room;
  const mover = view.turn === null || view.turn === view.seat ? undefined : table.seats[view.turn];
  return (
    <>
      {view.seat === null && <AskForSeat room={room} />}
      {isHost(room) && mover && !mover.level && (
        <Button icon={FastForward} onClick={() => ask("playTurn", { seq: table.seq })}>
          {`Have a computer play ${mover.name}'s turn`}
        </Button>
      )}
      <Seats room={room} />
      {isHost(room) ? <HostSettings room={room} /> : <p className="soft small">{hostSettingsNote(table.settings)}</p>}
      {view.seat !== null && <TurnSignals />}
      <Invitation label="Table code" code={code} path={paths.room(code)} />
      {view.seat !== null && <SeatOptions room={room} />}
    </>
  );
}

/** Under the scorecard: what the table waits for, and what the host can do about it. */
function Onward({ room, view }: Props): ReactNode {
  const { table, presence, heardAt, ask } = room;
  if (view.phase === "finished") {
    return isHost(room) ? (
      <>
        <Button kind="primary" onClick={() => ask("rematch", {})}>
          Rematch
        </Button>
        <Button onClick={() => ask("reopen", {})}>Change players</Button>
      </>
    ) : (
      <p className="awaited">{`${table.seats[presence.host ?? -1]?.name ?? "The host"} can start a rematch.`}</p>
    );
  }
  const ready = view.legal.length === 0;
  const awaited = table.seats.flatMap(({ name, level }, seat) =>
    level || table.ready.includes(seat) || !presence.seats[seat]?.connected ? [] : name,
  );
  return (
    <>
      <p className="awaited">
        <span role="status">{ready && awaited.length > 0 && `Waiting for ${allOf(awaited)}. `}</span>
        {presence.nextDeal !== null && <Countdown until={heardAt + presence.nextDeal}>Next hole in</Countdown>}
      </p>
      {ready && isHost(room) && <Button onClick={() => ask("playTurn", { seq: table.seq })}>Deal now</Button>}
    </>
  );
}
