import type { Push } from "../push/push.js";
import type { DueWork } from "../store/due.js";
import type { Venues } from "../venues.js";
import { LiveRoom } from "./live-room.js";
import { clockNotice, isStillTurn } from "./notices.js";
import { CLOCK, nextLook } from "./slow.js";

async function load(venues: Venues, code: string): Promise<LiveRoom> {
  const room = venues.get(LiveRoom, code);
  if (!(await room.load()).ok && !room.damaged) throw new Error(`Table ${code} has work due, and cannot be read.`);
  return room;
}

/** What is done for tables that may be in no server's memory. Each step begins by reading the table as it is now. */
export function handleTableWork(due: DueWork, venues: Venues, push: Push): void {
  due.handle(CLOCK, async ({ subject: code }) => {
    const room = await load(venues, code);
    // Trying again would not help, and would keep the table from ever expiring.
    if (room.damaged) return null;
    const now = Date.now();
    const notice = clockNotice(code, room.state, now);
    const next = nextLook(room.state, now, false);
    if (notice) await push.tell(code, notice);
    // Waiting for the move keeps a crowd of overdue tables from all coming into memory at once.
    await room.checkClock();
    return next;
  });

  for (const kind of ["turn", "reminder"]) {
    push.checkBeforeRetry(kind, async ({ room, holder }, number) =>
      isStillTurn((await load(venues, room)).state, holder, number),
    );
  }
}
