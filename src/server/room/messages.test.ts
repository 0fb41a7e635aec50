import { expect, test } from "vitest";
import { pick, seededRandom, shuffled } from "../../cards/random.js";
import { GAMES } from "../../games.js";
import { legalMoves } from "../../match/match.js";
import { tableOf, tableWriter } from "./messages.js";
import { playMove } from "./playing.js";
import { apply, betweenHoles, inPlay, NO_ROOM } from "./room.js";

const PACK = GAMES.hangten.pack("standard", 4);
const VIEWERS = [null, 0, 1, 2, 3];

const lobby = apply(NO_ROOM, {
  kind: "arrange",
  seats: ['"}', "Zoë", "\\", "Al"].map((name, since) => ({ name, level: null, key: `key${since}`, since })),
  settings: { rules: "standard", holes: 2, wait: null, coach: false },
});

const dealt = (order) => apply(lobby, { kind: "start", dealer: 0, shuffle: order.join(" ") });

test("the table that is sent is the seat's table, all through a match", () => {
  const random = seededRandom(1);
  const rooms = [lobby, dealt(shuffled(PACK, random))];
  for (let room = rooms[1]; inPlay(room); rooms.push(room)) {
    const pausing = betweenHoles(room) && room.ready.length === 0;
    const move = pick(legalMoves(GAMES.hangten, room.match), random);
    room = apply(room, pausing ? { kind: "ready", seat: 1 } : playMove(room, move, "person").value);
  }
  for (const room of rooms) {
    const write = tableWriter(room);
    expect(VIEWERS.map((seat) => JSON.parse(write(seat)))).toEqual(VIEWERS.map((seat) => tableOf(room, seat)));
  }
});

test("a seat that changes hands between holes is no longer ready", () => {
  const waiting = { ...dealt(PACK), ready: [1, 2] };
  const seats = waiting.seats.with(1, { name: "Bo", level: null, key: "latecomer", since: 9 });
  expect(tableOf(apply(waiting, { kind: "arrange", seats }), 1).ready).toEqual([2]);
});

test("two deals that differ only in hidden cards send the same tables", () => {
  const centre = 40;
  const other = PACK.toReversed().with(centre, PACK[centre]);
  expect(VIEWERS.map(tableWriter(dealt(other)))).toEqual(VIEWERS.map(tableWriter(dealt(PACK))));
});
