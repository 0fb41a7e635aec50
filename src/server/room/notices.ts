// What a table tells people by Web Push, and when.
import { type Sentence, sentence } from "../../cards/sentence.js";
import { GAMES } from "../../games.js";
import type { Seat } from "../../match/seats.js";
import type { TablePush } from "../../protocol/push.js";
import type { Notice } from "../push/push.js";
import type { Presence } from "./presence.js";
import { personToMove, type Room } from "./room.js";
import { deadlineOf, forgottenAt, reminderAt } from "./slow.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const WEEK_MS = 168 * HOUR_MS;

const BODIES: Record<TablePush["kind"], Sentence> = {
  turn: sentence("It is your turn."),
  reminder: sentence("Your time is almost up. Play soon, or a computer will play this turn for you."),
  end: sentence("The match is over. See who won."),
};

/** A turn has one number however often its clock is restarted, and each start of the clock has a reminder. */
const numberOf = (room: Room, kind: TablePush["kind"]): number =>
  kind === "reminder" ? 2 * room.turnBegan + 1 : 2 * room.turnCame;

function noticeOf(code: string, room: Room, kind: TablePush["kind"], seats: readonly Seat[]): Notice {
  const { title, game, slow } = room.settings;
  const due = deadlineOf(room);
  const data: Omit<TablePush, "title" | "body" | "language"> = { kind, room: code, seq: room.seq, due };
  return {
    holders: seats.map((seat) => room.seats[seat].key as string),
    number: numberOf(room, kind),
    // Even the shortest turn's message needs time to arrive.
    expires: Math.max(due ?? Date.now() + (slow === null ? HOUR_MS : WEEK_MS), Date.now() + MINUTE_MS),
    title: title ?? sentence(GAMES[game].title),
    body: BODIES[kind],
    data,
  };
}

/** For the person to move, if no page is showing them the table. */
export function turnNotice(code: string, room: Room, { seats }: Presence): Notice | undefined {
  const seat = personToMove(room);
  if (seat === null || room.standIn || room.seats[seat].covered) return undefined;
  return seats[seat].looking ? undefined : noticeOf(code, room, "turn", [seat]);
}

/**
 * For those who do not see the change that led to `room`, if it begins their slow turn or ends the match.
 * It is stored with that change. A live turn is left to `TurnWatch`, so that a live move writes nothing more.
 */
export function changeNotice(code: string, room: Room, presence: Presence): Notice | undefined {
  if (room.turnCame !== room.seq) return undefined;
  if (!room.finishers) return room.settings.slow === null ? undefined : turnNotice(code, room, presence);
  const away = [...room.seats.keys()].filter((seat) => !room.seats[seat].level && !presence.seats[seat].looking);
  return away.length > 0 ? noticeOf(code, room, "end", away) : undefined;
}

/** The notice or reminder that is due for a slow turn by now, whether or not a page is showing the table. */
export function clockNotice(code: string, room: Room, now: number): Notice | undefined {
  const seat = personToMove(room);
  if (seat === null || now < forgottenAt(room) || now >= (deadlineOf(room) ?? 0)) return undefined;
  return noticeOf(code, room, now < reminderAt(room) ? "turn" : "reminder", [seat]);
}

/** Whether the turn that a notice with this number told of is still this holder's. */
export function isStillTurn(room: Room, holder: string, number: number): boolean {
  const seat = personToMove(room);
  return seat !== null && room.seats[seat].key === holder && number >= numberOf(room, "turn");
}
