import { type RefObject, useEffect, useRef, useState } from "react";
import type { Arrival, Request, RequestName } from "../../protocol/messages.js";
import type { Presence, Table } from "../../protocol/table.js";
import { useSettings } from "../storage/settings.js";
import { tickets } from "../storage/shelves.js";
import { type Connection, connect, type Reply, request } from "./connection.js";

const RETRY = 3000;

interface RoomState {
  readonly table?: Table;
  readonly presence?: Presence;
  /** When `presence` came, which its countdowns run from. */
  readonly heardAt: number;
  /** In the room, and up to date. */
  readonly live: boolean;
  /** The latest refusal or other bad news. It lapses when the table changes. */
  readonly complaint?: string;
  /** Why the room cannot be entered at all. */
  readonly problem?: string;
}

export interface Room extends RoomState {
  readonly code: string;
  readonly table: Table;
  readonly presence: Presence;
  readonly isHost: boolean;
  /** A refusal becomes the room's complaint. */
  readonly ask: <Name extends RequestName>(name: Name, body: Request<Name>) => Promise<Reply<Name> | undefined>;
}

const arrived = (arrival: Arrival): Partial<RoomState> => ({
  table: arrival,
  presence: arrival.presence,
  heardAt: Date.now(),
  live: true,
});

function keepTicket(room: string, own: RefObject<string | undefined>, token: string): void {
  own.current = token;
  tickets.put({ room, token });
}

/** Enters a room, in this browser's seat if it has one, and again whenever the connection comes back. */
export function useRoom(code: string): Room | Pick<RoomState, "problem" | "complaint"> {
  const [state, setState] = useState<RoomState>({ heardAt: 0, live: false });
  const connection = useRef<Connection>(undefined);
  /** This tab's own key. Another tab may have stored the key to another seat. */
  const token = useRef<string>(undefined);

  useEffect(() => {
    const socket = connect();
    connection.current = socket;
    const update = (change: Partial<RoomState>): void => setState((state) => ({ ...state, ...change }));
    const dropTicket = (): void => {
      tickets.remove((ticket) => ticket.token === token.current);
      token.current = undefined;
    };

    const enter = async (): Promise<void> => {
      token.current ??= tickets.find(code)?.token;
      const name = useSettings.getState().name || undefined;
      const answer = await (token.current
        ? request(socket, "resume", { room: code, token: token.current })
        : request(socket, "watch", { room: code, name }));
      if (answer.ok) return update({ ...arrived(answer), complaint: undefined });
      if (answer.code === "bad-token" || answer.code === "no-room") dropTicket();
      if (answer.code === "bad-token") return enter();
      if (answer.code === "no-room") return update({ problem: answer.message });
      update({ complaint: answer.message });
      socket.disconnect();
    };

    socket.on("connect", enter);
    socket.on("disconnect", () => update({ live: false }));
    socket.on("table", (table) =>
      setState((state) => ({
        ...state,
        table,
        complaint: state.table?.seat === table.seat ? undefined : state.complaint,
      })),
    );
    socket.on("presence", (presence) => update({ presence, heardAt: Date.now() }));
    socket.on("seated", (seat) => keepTicket(code, token, seat.token));
    socket.on("unseated", () => {
      dropTicket();
      update({ complaint: "You no longer have a seat at this table." });
    });
    // Socket.IO mends a dropped connection itself, but not one that was closed on purpose.
    const retry = setInterval(() => socket.active || socket.connect(), RETRY);
    return () => {
      clearInterval(retry);
      socket.off().disconnect();
    };
  }, [code]);

  const { table, presence, live } = state;
  // So that the home page can lead back to a match.
  const playing = table && table.view !== null && table.view.phase !== "finished" && table.seat !== null;
  useEffect(() => {
    const ticket = tickets.find(code);
    if (ticket && playing !== undefined) tickets.put({ ...ticket, playing });
  }, [code, playing]);

  if (!table || !presence || state.problem) return { problem: state.problem, complaint: state.complaint };

  const ask: Room["ask"] = async (name, body) => {
    if (!live || !connection.current) return undefined;
    setState((state) => ({ ...state, complaint: undefined }));
    const answer = await request(connection.current, name, body);
    // A stale move was sent twice, and the first went through.
    if (!answer.ok && answer.code !== "stale") setState((state) => ({ ...state, complaint: answer.message }));
    if (answer.ok && "token" in answer) keepTicket(code, token, answer.token);
    if (answer.ok && "presence" in answer) setState((state) => ({ ...state, ...arrived(answer) }));
    return answer;
  };
  return { ...state, code, table, presence, isHost: table.seat !== null && presence.host === table.seat, ask };
}
