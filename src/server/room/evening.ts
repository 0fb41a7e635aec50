// A table of a club's evening. The club seats its people, and it has no host.
import { accept, refuse } from "../../cards/result.js";
import { GAME_NAMES, GAMES } from "../../games.js";
import { DEFAULT_LEVEL, type Seat } from "../../match/seats.js";
import type { TableProgress } from "../../protocol/club.js";
import type { Settings } from "../../protocol/table.js";
import type { Member } from "../club/club.js";
import { NO_MEMBER } from "../club/decision.js";
import type { Decision, Ruling, SeatDecision } from "./decision.js";
import { holeOf } from "./messages.js";
import { deal } from "./playing.js";
import type { Presence } from "./presence.js";
import { betweenHoles, inPlay, NO_ROOM, type Occupant, personToMove, type Room } from "./room.js";
import { computer, resume, vacate } from "./seating.js";

/** Makes the table and begins its match, in one row. Computers fill it if it is short. */
export const dealEvening =
  (
    club: string,
    { game, rules, holes }: Pick<Settings, "game" | "rules" | "holes">,
    people: readonly Member[],
  ): Decision =>
  (room) => {
    if (room.seq > 0) return refuse("stale", "That code is in use.");
    const seats: Occupant[] = people.map(({ id, name, face, key, browser, program }) => {
      return { name, face, key, browser, program, member: id, level: null, since: 0 };
    });
    while (seats.length < GAMES[game].players.min) seats.push(computer(room, DEFAULT_LEVEL, seats));
    // All sit down before the first row, and each needs a `since` of their own.
    const seated = seats.map((occupant, seat) => ({ ...occupant, since: seat - seats.length }));
    return deal({ ...room, seats: seated, settings: { ...NO_ROOM.settings, game, rules, holes, club, evening: true } });
  };

const seatOfMember = ({ seats }: Room, id: number): Seat => seats.findIndex(({ member }) => member === id);

/** Gives a member's seat the key that they have now. If they are no longer a member, a computer takes it. */
export const followMember =
  (id: number, member?: Member): Decision =>
  (room, presence) => {
    const seat = seatOfMember(room, id);
    if (seat < 0 || !inPlay(room)) return accept(null);
    if (!member) return vacate(room, seat, "left");
    const visitor = { key: member.key, browser: member.browser as string, games: GAME_NAMES };
    return resume(room.seats[seat].key as string, visitor)(room, presence);
  };

function awaited(room: Room, { present }: Presence): Seat[] {
  const seat = personToMove(room);
  if (seat !== null) return room.seats[seat].covered ? [] : [seat];
  return betweenHoles(room) ? present.filter((one) => !room.ready.includes(one)) : [];
}

const away = ({ seats }: Presence): Seat[] => [...seats.keys()].filter((seat) => !seats[seat].connected);

function setCovered({ seats }: Room, which: readonly Seat[], covered?: true): Ruling {
  const changing = which.filter((seat) => seats[seat].covered !== covered);
  const after = seats.map((occupant, seat) => (changing.includes(seat) ? { ...occupant, covered } : occupant));
  return accept(changing.length > 0 ? { kind: "arrange", seats: after } : null);
}

/** A computer plays for this member, or else for all who hold the table up, until they are back. */
export const cover =
  (id?: number): Decision =>
  (room, presence) => {
    const seats = id === undefined ? [...awaited(room, presence), ...away(presence)] : [seatOfMember(room, id)];
    if (seats.includes(-1)) return NO_MEMBER;
    return inPlay(room) ? setCovered(room, seats, true) : accept(null);
  };

export const uncover: SeatDecision = (room, _, seat) => setCovered(room, [seat]);

export function progressOf(code: string, room: Room, presence: Presence): TableProgress | undefined {
  if (!inPlay(room)) return undefined;
  const idsOf = (seats: readonly Seat[]): number[] => seats.flatMap((seat) => room.seats[seat]?.member ?? []);
  return {
    room: code,
    hole: holeOf(room) as number,
    waitingFor: idsOf(awaited(room, presence)),
    away: idsOf(away(presence)),
    covered: idsOf([...room.seats.keys()].filter((seat) => room.seats[seat].covered)),
  };
}
