import { type ReactNode, useEffect, useState } from "react";
import { allOf } from "../../cards/words.js";
import type { AnyMove } from "../../games.js";
import type { View } from "../../hangten/view.js";
import type { Health } from "../../protocol/messages.js";
import type { SeatPresence } from "../../protocol/table.js";
import { MatchScreen } from "../match/MatchScreen.js";
import { useSettings } from "../storage/settings.js";
import type { Message } from "../table/Screen.js";
import { sounds } from "../table/sound.js";
import { Button } from "../ui/Button.js";
import { Complaint } from "../ui/fields.js";
import { HouseRules } from "./HouseRules.js";
import { Invitation } from "./Invitation.js";
import { leave } from "./Lobby.js";
import { Seats } from "./Seats.js";
import { NameForm } from "./TextForm.js";
import { useRecording } from "./useRecording.js";
import type { Room } from "./useRoom.js";

interface Props {
  readonly room: Room;
  readonly view: View;
  readonly network: Health["network"];
}

export function OnlineMatch({ room, view, network }: Props): ReactNode {
  const { code, table, presence, isHost, ask } = room;
  const waited = useWaited(room);
  const noteCoach = useRecording(room);
  const ownName = useSettings((settings) => settings.name);
  const hopefuls = presence.watchers.flatMap(({ name }) => name ?? []);
  const asked = hopefuls.includes(ownName);
  const myTurn = view.legal.length > 0;
  useEffect(() => {
    if (myTurn && document.hidden) sounds.yourTurn();
  }, [myTurn]);

  const send = async (moves: AnyMove[]): Promise<void> => {
    let { seq } = table;
    for (const move of moves) {
      const answer = await ask("move", { seq, move });
      if (!answer?.ok) return;
      seq = answer.seq;
    }
  };

  function nudge(): string | undefined {
    if (view.seat === null) return asked ? "Seat asked for" : "Ask for a seat";
    return isHost && hopefuls.length > 0 ? "Seat a watcher" : undefined;
  }

  return (
    <MatchScreen
      id={table.match}
      view={view}
      players={table.seats}
      onMoves={send}
      onCoach={table.settings.coach && view.seat !== null ? noteCoach : undefined}
      notes={table.seats.map((_, seat) => absence(presence.seats[seat], waited))}
      news={news(room, view)}
      tab={myTurn ? "● Your turn · Underpar" : undefined}
      nudge={nudge()}
      menu={
        <>
          {view.seat === null && (
            <div className="field">
              <NameForm action="Tell the host" onSubmit={(name) => ask("watch", { room: code, name })} />
              <p role="status">
                {asked && "The host knows, and can give you a computer's or an absent player's seat."}
              </p>
            </div>
          )}
          <Seats room={room} />
          <Complaint>{room.complaint}</Complaint>
          {isHost && <HouseRules room={room} />}
          <Invitation code={code} network={network} />
          {view.seat !== null && <Button onClick={() => leave(room)}>Give my seat to a computer, and leave</Button>}
        </>
      }
      onward={
        view.phase === "finished" && isHost ? (
          <>
            <Button kind="primary" onClick={() => ask("rematch", {})}>
              Rematch
            </Button>
            <Button onClick={() => ask("reopen", {})}>Change players</Button>
          </>
        ) : (
          view.legal.length === 0 && (
            <p className="awaited" role="status">
              {awaited(room, view)}
            </p>
          )
        )
      }
    />
  );
}

/** Milliseconds since the presence was told, counted only while it has a countdown. */
function useWaited({ presence, heardAt }: Room): number {
  const [now, setNow] = useState(0);
  const counting = presence.seats.some(({ standIn }) => standIn);
  useEffect(() => {
    if (!counting) return;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [counting]);
  return Math.max(0, now - heardAt);
}

function absence(attendance: SeatPresence | undefined, waited: number): string | undefined {
  if (!attendance || attendance.connected) return undefined;
  if (attendance.standIn === null) return "Away";
  const seconds = Math.ceil((attendance.standIn - waited) / 1000);
  return seconds > 0 ? `Away · stand-in in ${seconds} s` : "Away · stand-in plays";
}

/** Whom a scored table waits for. */
function awaited({ table, presence }: Room, view: View): string {
  if (view.phase === "finished") return `${table.seats[presence.host ?? -1]?.name ?? "The host"} can start a rematch.`;
  const names = table.seats.flatMap(({ name, level }, seat) =>
    level || table.ready.includes(seat) || !presence.seats[seat]?.connected ? [] : name,
  );
  return names.length > 0 ? `Waiting for ${allOf(names)}.` : "The next hole is about to be dealt.";
}

function news({ live, complaint, table, presence }: Room, view: View): Message | undefined {
  if (!live) return { text: "Reconnecting… Your seat is kept.", tone: "warning" };
  if (complaint) return { text: complaint, tone: "warning" };
  const away = view.turn !== null && presence.seats[view.turn];
  if (away && !away.connected && away.standIn !== 0)
    return { text: `Waiting for ${table.seats[view.turn as number].name}, who is away.` };
  return undefined;
}
