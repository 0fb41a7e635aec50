import { expect, test } from "vitest";
import { hurry } from "../../../e2e/support/players.js";
import { tableOf } from "./messages.js";
import { playMove, rematch, start } from "./playing.js";
import { apply, NO_ROOM, turnAt } from "./room.js";

/** Plays a match in which `moverOf` says who makes each seat's moves, which are counted from 0. */
function playOut(room, deal, moverOf) {
  let now = apply(room, deal(room).value);
  const made = room.seats.map(() => 0);
  while (!now.finishers) {
    const seat = turnAt(now);
    now = apply(now, playMove(now, hurry(tableOf(now, seat).view), moverOf(made[seat]++)).value);
  }
  return now;
}

test("a match that a stand-in mostly played is marked, and is nobody's win", () => {
  const seats = [..."ABCD"].map((name, since) => ({ name, level: null, key: name, since }));
  const lobby = apply(NO_ROOM, { kind: "arrange", seats, settings: { ...NO_ROOM.settings, holes: 1 } });
  const marks = (room) => tableOf(room, null).finishers.map(({ stoodIn }) => stoodIn);

  const away = playOut(lobby, start, (move) => (move % 3 === 2 ? "person" : "stand-in"));
  expect([marks(away), tableOf(away, null).wins]).toEqual([Array(4).fill(true), [0, 0, 0, 0]]);

  const back = playOut(away, rematch, (move) => (move % 2 === 0 ? "person" : "stand-in"));
  expect(marks(back)).toEqual(Array(4).fill(false));
  expect(tableOf(back, null).wins).toContain(1);
});
