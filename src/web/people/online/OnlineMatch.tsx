import { t } from "@lingui/core/macro";
import { FastForward } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { navigate } from "wouter/use-hash-location";
import type { AnyView } from "../../../games.js";
import { formatList } from "../../base/language/formats.js";
import { joinSentences } from "../../base/language/say.js";
import { paths } from "../../base/paths.js";
import { offerGuide } from "../../base/storage/settings.js";
import type { Message } from "../../base/table/Screen.js";
import { Button } from "../../base/ui/Button.js";
import { lineupOf } from "../../matches/play/lineup.js";
import { MatchScreen } from "../../matches/play/MatchScreen.js";
import { useTurnSignal, useWakeLock } from "./attention.js";
import { Countdown } from "./Countdown.js";
import { AllowHints, hostSettingsNote, Pace } from "./HostSettings.js";
import { BackToEvening, eveningTitle, ToClub } from "./InClub.js";
import { Invitation } from "./Invitation.js";
import { turnPush, usePush } from "./push.js";
import { RecapDialog } from "./Recap.js";
import { creditStandIns, matchId, STOOD_IN } from "./Results.js";
import { SeatOptions, Seats, Tally } from "./Seats.js";
import { TableOptions } from "./TableOptions.js";
import { Bubble, Mute, TableTalk } from "./TableTalk.js";
import { RECONNECTING } from "./Trouble.js";
import { TurnSignals } from "./TurnSignals.js";
import { tablesWaiting, useTurns } from "./tables.js";
import { holeId, type Return } from "./useRecap.js";
import { isHost, isInCharge, type Room } from "./useRoom.js";
import { AskForSeat, asWatcher } from "./Watching.js";

interface Props {
  readonly room: Room;
  readonly view: AnyView;
}

export function OnlineMatch({ room, view, back }: Props & { readonly back: Return }): ReactNode {
  const { keys, place, table, presence } = room;
  const id = matchId(room.code, table.match);
  const myTurn = view.legal.length > 0;
  const slow = table.settings.slow !== null;
  useWakeLock(view.phase !== "finished" && !slow);
  useTurnSignal(myTurn && view.turn !== null);
  const nextTable = useNextTable(room);
  const offer = usePush().unasked && view.seat !== null ? { name: t`Notify me`, run: () => turnPush(true) } : undefined;

  const playing = view.seat !== null && view.turn !== null;
  const hole = holeId(table);
  const guide = {
    on: playing && place?.guided === hole,
    turn: (on: boolean) => keys.amend({ guided: on ? hole : undefined }),
  };
  useEffect(() => {
    if (playing && offerGuide(view.game)) keys.amend({ guided: hole });
  }, [playing, view.game, hole, keys]);
  // Where hints are allowed, the guide gives its advice too.
  const coach = table.settings.coach && view.seat !== null;
  useEffect(() => {
    if (guide.on && coach) keys.amend({ coached: table.match });
  }, [guide.on, coach, keys, table.match]);

  // Once the match is over, its seats may change hands, but its result does not.
  const players = table.finishers ?? table.seats;
  const own = view.seat !== null && table.finishers?.[view.seat].seated !== false ? view.seat : null;
  const stoodIn = own !== null && table.finishers?.[own].stoodIn;

  return (
    <MatchScreen
      id={id}
      title={table.settings.title ?? eveningTitle(room)}
      unplayed={back.unplayed}
      cover={back.missed && <RecapDialog recap={back.missed} lineup={lineupOf(players, own)} onClose={back.dismiss} />}
      meanwhile={slow ? (nextTable ?? offer) : undefined}
      view={view}
      players={creditStandIns(players)}
      you={stoodIn ? null : own}
      onMoves={room.play}
      guide={view.seat === null ? undefined : guide}
      onHint={coach ? () => keys.amend({ coached: table.match }) : undefined}
      notes={presence.seats.map(({ connected, standIn }) =>
        connected || slow ? undefined : standIn === 0 ? t`Away · computer plays` : t`Away`,
      )}
      overlays={players.map((_, seat) => (
        <>
          {clockAt(room, view, seat)}
          <Bubble room={room} seat={seat} />
        </>
      ))}
      aside={view.seat !== null && <TableTalk room={room} />}
      summary={
        <>
          {stoodIn && <p className="soft">{STOOD_IN}</p>}
          {view.phase === "finished" && table.match > 1 && <Tally room={room} />}
        </>
      }
      news={news(room, view)}
      tab={myTurn ? t`● Your turn · Underpar` : undefined}
      nudge={nudge(room)}
      menu={<TableMatters room={room} view={view} />}
      onward={
        <>
          <Onward room={room} view={view} />
          {table.finishers && !table.settings.evening && <ToClub membership={room.membership} />}
          {table.finishers && own !== null && <Button to={paths.matchReview(view.game, id)}>{t`Review`}</Button>}
          {slow && nextTable && <Button onClick={nextTable.run}>{nextTable.name}</Button>}
        </>
      }
    />
  );
}

/** The way to the most urgent of the other tables where it is this player's turn. */
function useNextTable({ code }: Room): Message["action"] {
  const next = tablesWaiting(useTurns()).find((other) => other !== code);
  return next === undefined ? undefined : { name: t`Next table`, run: () => navigate(paths.room(next)) };
}

/** What the table waits for at a seat, and for how much longer. */
function clockAt({ presence, heardAt }: Room, view: AnyView, seat: number): ReactNode {
  const standIn = presence.seats[seat]?.standIn;
  if (seat === view.turn && presence.turnEnds !== null)
    return <Countdown until={heardAt + presence.turnEnds}>{t`Time`}</Countdown>;
  if (seat === (view.seat ?? 0) && presence.nextDeal !== null)
    return <Countdown until={heardAt + presence.nextDeal}>{t`Next hole in`}</Countdown>;
  return standIn ? <Countdown until={heardAt + standIn}>{t`Computer plays in`}</Countdown> : null;
}

function nudge(room: Room): string | undefined {
  if (room.table.settings.evening) return undefined;
  if (room.table.seat === null) return asWatcher(room)?.name ? t`Waiting for a seat` : t`Ask for a seat`;
  return isInCharge(room) && room.presence.watchers.some(({ name }) => name) ? t`Someone wants a seat` : undefined;
}

function news({ down, complaint, table, presence, ask }: Room, view: AnyView): Message | undefined {
  if (down) return { text: joinSentences(RECONNECTING, view.seat !== null && t`You keep your seat.`), tone: "warning" };
  if (complaint) return { text: complaint, tone: "warning" };
  if (table.settings.evening && view.phase !== "finished" && presence.seats[view.seat ?? -1]?.standIn === 0) {
    const action = { name: t`I am back`, run: () => void ask("setHidden", { hidden: false }) };
    return { text: t`A computer is playing for you.`, action };
  }
  if (view.turn === null) return undefined;
  const { name } = table.seats[view.turn];
  const mover = presence.seats[view.turn];
  if (presence.turnEnds === 0)
    return {
      text:
        view.turn === view.seat ? t`A computer is finishing your turn.` : t`A computer is finishing ${name}'s turn.`,
    };
  if (table.settings.slow !== null) return undefined;
  return mover?.connected === false && mover.standIn !== 0 ? { text: t`Waiting for ${name}, who is away.` } : undefined;
}

/** The online table's part of the menu. */
function TableMatters({ room, view }: Props): ReactNode {
  const { code, table, ask } = room;
  const mover = view.turn === null || view.turn === view.seat ? undefined : table.seats[view.turn];
  return (
    <>
      {view.seat === null && !table.settings.evening && <AskForSeat room={room} />}
      {isInCharge(room) && mover && !mover.level && (
        <Button icon={FastForward} onClick={() => ask("playTurn", { seq: table.seq })}>
          {t`Let a computer play ${{ name: mover.name }}'s turn`}
        </Button>
      )}
      <Seats room={room} />
      {isHost(room) || isInCharge(room) ? (
        <>
          <Pace room={room} />
          <AllowHints room={room} />
        </>
      ) : (
        <p className="soft small">{hostSettingsNote(table.settings)}</p>
      )}
      {view.seat === null ? <Mute /> : <TurnSignals />}
      {!table.settings.evening && <Invitation label={t`Table code`} code={code} path={paths.room(code)} />}
      <div className="menu">
        <ToClub membership={room.membership} />
        <TableOptions room={room} />
        {view.seat !== null && <SeatOptions room={room} />}
      </div>
    </>
  );
}

/** Under the scorecard: what the table waits for, and what the host can do about it. */
function Onward({ room, view }: Props): ReactNode {
  const { table, presence, heardAt, ask } = room;
  if (view.phase === "finished") {
    if (table.settings.evening) return room.membership && <BackToEvening club={room.membership.club} />;
    const host = table.seats[presence.host ?? -1]?.name;
    return isHost(room) ? (
      <>
        <Button kind="primary" onClick={() => ask("rematch", {})}>{t`Rematch`}</Button>
        <Button onClick={() => ask("reopen", {})}>{t`Change players`}</Button>
      </>
    ) : (
      <p className="awaited">{host ? t`${host} can start a rematch.` : t`The host can start a rematch.`}</p>
    );
  }
  const ready = view.legal.length === 0;
  const awaited = table.seats.flatMap(({ name, level }, seat) =>
    level || table.ready.includes(seat) || !presence.seats[seat]?.connected ? [] : name,
  );
  return (
    <>
      <p className="awaited">
        <span role="status">{ready && awaited.length > 0 && t`Waiting for ${{ names: formatList(awaited) }}.`}</span>{" "}
        {presence.nextDeal !== null && <Countdown until={heardAt + presence.nextDeal}>{t`Next hole in`}</Countdown>}
      </p>
      {ready && isInCharge(room) && <Button onClick={() => ask("playTurn", { seq: table.seq })}>{t`Deal now`}</Button>}
    </>
  );
}
