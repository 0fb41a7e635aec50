import type { AnyView } from "../../games.js";
import type { Seat } from "../../match/seats.js";
import { viewOf } from "../../match/view.js";
import type { Table } from "../../protocol/table.js";
import { GAME, type Room } from "./room.js";

function viewAt({ match, ready }: Room, seat: Seat | null): AnyView | null {
  const view = match && viewOf(GAME, match, seat);
  return view && seat !== null && ready.includes(seat) ? { ...view, legal: [] } : view;
}

/** Built field by field, like the view in it, so that no secret can leak by default. */
export const tableOf = (room: Room, seat: Seat | null): Table => ({
  seq: room.seq,
  seat,
  view: viewAt(room, seat),
  seats: room.seats.map(({ name, level }) => ({ name, level })),
  settings: room.settings,
  match: room.matches,
  ready: room.ready,
});

/** An object's fields as JSON, with no braces. Those that are `undefined` are left out. */
const fields = (object: object): string => JSON.stringify(object).slice(1, -1);

/**
 * Gives `tableOf` as JSON, for one seat after another. Sending tables is most of a server's work,
 * so what a watcher sees is written once, and each seat adds only what is its own.
 */
export function tableWriter(room: Room): (seat: Seat | null) => string {
  const open = tableOf(room, null);
  const table = fields({ ...open, seat: undefined, view: undefined });
  const view = fields({ ...open.view, seat: undefined, held: undefined, legal: undefined });
  return (seat) => {
    const own = viewAt(room, seat);
    return `{${table},"seat":${seat},"view":${own && `{${view},${fields({ seat, held: own.held, legal: own.legal })}}`}}`;
  };
}
