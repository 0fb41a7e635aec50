// What a room's connections are sent. It is built field by field, like the view in it, so no secret leaks by default.
import { type AnyView, GAMES } from "../../games.js";
import type { Seat } from "../../match/seats.js";
import { privateView, publicView } from "../../match/view.js";
import { MAX_WATCHERS } from "../../protocol/limits.js";
import type { Presence as PresenceMessage, Table, TableSummary } from "../../protocol/table.js";
import { isBarred, listRemoved } from "../roster.js";
import { dealsAt, turnEndsAt } from "./autoplay.js";
import { type Presence, watcherId } from "./presence.js";
import { playerOf, type Room, rosterOf, stageOf, stoodIn, turnAt } from "./room.js";
import { deadlineOf } from "./slow.js";

function publicTable(room: Room): Omit<Table, "seat" | "view"> {
  const { seq, seats, settings, matches, ready } = room;
  const finishers = room.finishers?.map((one, seat) => ({
    ...playerOf(one),
    seated: seats[seat].since === one.since,
    stoodIn: stoodIn(room, seat),
  }));
  return {
    seq,
    seats: seats.map(playerOf),
    settings: { ...settings, club: settings.club ? true : undefined },
    match: matches,
    ready,
    finishers: finishers ?? null,
    wins: seats.map(({ wins = 0 }) => wins),
    removed: listRemoved(rosterOf(room), ({ since }) => since),
    due: deadlineOf(room),
  };
}

const sharedView = ({ match, settings }: Room): Partial<AnyView> | null =>
  match && publicView(GAMES[settings.game], match);

function ownView({ match, settings, ready }: Room, seat: Seat | null): Partial<AnyView> | null {
  const own = match && privateView(GAMES[settings.game], match, seat);
  return own && seat !== null && ready.includes(seat) ? { ...own, legal: [] } : own;
}

export const tableOf = (room: Room, seat: Seat | null): Table => ({
  ...publicTable(room),
  seat,
  view: room.match && ({ ...sharedView(room), ...ownView(room, seat) } as AnyView),
});

export const holeOf = (room: Room): number | null => sharedView(room)?.hole ?? null;

export function summaryOf(room: Room, seat: Seat): TableSummary {
  const { seq, seats, settings, match, due } = publicTable(room);
  return { seq, seats, settings, match, due, seat, stage: stageOf(room), hole: holeOf(room), turn: turnAt(room) };
}

/** An object's fields as JSON, with no braces. */
const fields = (object: object | null): string => JSON.stringify(object).slice(1, -1);

/**
 * Gives `tableOf` as JSON, for one seat after another. Sending tables is most of a server's work,
 * so what everyone sees is written once, and each seat adds only what is its own.
 */
export function tableWriter(room: Room): (seat: Seat | null) => string {
  const table = fields(publicTable(room));
  const view = room.match && fields(sharedView(room));
  return (seat) => `{${table},"seat":${seat},"view":${view && `{${view},${fields(ownView(room, seat))}}`}}`;
}

/** `began` is when this turn or pause started. Countdowns run from `now`. */
export function presenceMessage(room: Room, presence: Presence, began: number, now: number): PresenceMessage {
  const left = (time: number): number | null => (time < Infinity ? Math.max(Math.ceil(time - now), 0) : null);
  return {
    seats: presence.seats.map(({ connected, standInAt }) => ({ connected, standIn: left(standInAt) })),
    watchers: presence.watchers.slice(0, MAX_WATCHERS).map((watcher) => ({
      id: watcherId(watcher),
      name: watcher.name ?? null,
      removed: isBarred(room, watcher.browser),
    })),
    host: presence.host,
    turnEnds: left(turnEndsAt(room, presence, began)),
    nextDeal: left(dealsAt(room, presence, began)),
  };
}
