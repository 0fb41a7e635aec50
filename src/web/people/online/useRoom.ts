import { useEffect } from "react";
import type { Arrival, SeatedArrival } from "../../../protocol/messages.js";
import type { Presence, Remark, Table } from "../../../protocol/table.js";
import { useSettings } from "../../base/storage/settings.js";
import { isSame } from "../../base/storage/shelf.js";
import type { Ask } from "./connection.js";
import { useLooking } from "./looking.js";
import { isOrganiser } from "./membership.js";
import { detailsOf } from "./tables.js";
import { type Arriving, type Attendance, type Link, usePlace, type Venue } from "./usePlace.js";

const REMARK_TIME = 4000;

/** An online table, as this page knows it. */
export interface Room extends Attendance {
  readonly table: Table;
  readonly presence: Presence;
  /** When `presence` came, which its countdowns run from. */
  readonly heardAt: number;
  /** This page's id among the watchers. */
  readonly watcher?: string;
  /** What each seat has just said. */
  readonly said: Readonly<Record<number, Remark | undefined>>;
  /** For what the page asks by itself: a refusal is not shown. */
  readonly askQuietly: Ask;
  /** Makes moves, one after another, in answer to the view that is on the table. */
  readonly play: (moves: readonly string[]) => Promise<void>;
}

type Watching = Arrival & { readonly id: string };

const ROOM: Venue<Room, SeatedArrival, Watching> = {
  kind: "room",
  enter: (ask, room, person) => ask("join", { room, ...person, displace: true }),
  resume: (ask, room, tokens) => ask("resume", { room, ...tokens, hidden: !useLooking.getState() }),
  watch: (ask, room, asking) => ask("watch", { room, ...asking }),
  rename: (ask, name) => ask("setName", { name }),
  inClub: ({ settings }) => settings.club === true,
  follow,
};

export function useRoom(code: string, linked?: string): Arriving<Room> {
  const room = usePlace(ROOM, code, linked);
  const { askQuietly } = room;
  const seated = typeof room.table?.seat === "number";
  // The server pushes to a person whose page is hidden or forgotten, and a slow table does not wait for that page.
  useEffect(() => {
    if (!seated) return;
    const tell = (looking: boolean): void => void askQuietly?.("setHidden", { hidden: !looking });
    if (!useLooking.getState()) tell(false);
    return useLooking.subscribe(tell);
  }, [seated, askQuietly]);
  return room;
}

export const isHost = ({ table, presence }: Room): boolean => table.seat !== null && presence.host === table.seat;

/** Whether this player may remove or replace others, and shorten their time. In a club's match, only an organiser may. */
export function isInCharge(room: Room): boolean {
  const { settings, view } = room.table;
  const counts = settings.club !== undefined && view !== null && view.phase !== "finished";
  return counts ? !settings.evening && isOrganiser(room.membership) : isHost(room);
}

function follow(link: Link<Room>): (arrival: SeatedArrival | Watching) => void {
  const { keys, ask, connection, getState, setState } = link;

  function showTable(table: Table): void {
    setState({ table, complaint: undefined });
    const { seat, seats, view, settings } = table;
    if (seat === null || !keys.holding) return;
    const stage = view === null ? "lobby" : view.phase === "finished" ? "finished" : "playing";
    keys.amend(detailsOf({ seat, seats, settings, stage }));
  }

  const showPresence = (presence: Presence): void => setState({ presence, heardAt: Date.now() });

  /** A move that is stale may have been overtaken only by itself, sent twice, or by a change that is not of the game. */
  async function play([move, ...rest]: readonly string[]): Promise<void> {
    const { seq, seat, view } = getState().table;
    const answer = await ask("move", { seq, move });
    const now = getState().table;
    const stale = !answer.ok && answer.code === "stale" && now.seq > seq;
    if (stale && isSame(now.view, view)) return play([move, ...rest]);
    const last = now.view?.last;
    const made = answer.ok || (stale && now.seq === seq + 1 && last?.seat === seat && last.move === move);
    if (made && rest.length > 0) return play(rest);
  }

  function hear(remark: Remark): void {
    const { seat } = remark;
    if (useSettings.getState().muted && seat !== getState().table?.seat) return;
    const say = (remark?: Remark): void => setState({ said: { ...getState().said, [seat]: remark } });
    say(remark);
    setTimeout(() => getState().said[seat] === remark && say(undefined), REMARK_TIME);
  }

  connection.socket
    .on("table", showTable)
    .on("presence", showPresence)
    .on("reaction", hear)
    .on("seated", ({ token }) => keys.hold(token))
    .on("unseated", link.lose);
  setState({ said: {}, play, askQuietly: connection.ask });
  return (arrival) => {
    setState({ watcher: "id" in arrival ? arrival.id : undefined });
    showPresence(arrival.presence);
    showTable(arrival);
  };
}
