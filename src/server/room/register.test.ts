import { expect, test } from "vitest";
import { PACK } from "../../hangten/hole.js";
import { dealTime } from "./autoplay.js";
import { Register } from "./register.js";
import { apply, NO_ROOM } from "./room.js";

const visitors = (...keys) => keys.map((key) => ({ key, name: null }));

/** A match in which "late" was handed seat 0, so that "first" has been seated longest. */
function playing(wait) {
  const seats = Object.entries({ late: 9, first: 1, second: 2 }).map(([key, since]) => ({ key, since, level: null }));
  const room = apply(NO_ROOM, {
    kind: "arrange",
    seats: [...seats, { key: null, level: "club", since: 0 }],
    settings: { rules: "standard", holes: 2, wait },
  });
  return apply(room, { kind: "start", dealer: 0, shuffle: PACK.join(" ") });
}

test("someone who drops off is host for five seconds more, and has a stand-in after the wait", () => {
  const [room, register] = [playing(90), new Register()];
  register.set("a", visitors("late", "second"));
  const at = (seconds) => {
    const { presence, present, until } = register.roll(room, seconds * 1000);
    return [presence.host, present, presence.seats[1].standIn, until];
  };
  expect(at(0)).toEqual([1, [0, 1, 2], 90_000, 5000]);
  expect(at(5)).toEqual([2, [0, 2], 85_000, 90_000]);
  expect(at(90)).toEqual([2, [0, 2], 0, Infinity]);

  register.set("b", visitors("first"));
  expect(at(100)).toEqual([1, [0, 1, 2], null, Infinity]);
  register.set("b", []);
  expect(at(110)).toEqual([1, [0, 1, 2], 90_000, 115_000]);
});

test("with a wait of never, nobody stands in, and the next hole waits only for those present", () => {
  const [room, register] = [playing(null), new Register()];
  const scored = { ...room, ready: [0], match: { ...room.match, hole: { ...room.match.hole, phase: "scored" } } };
  register.set("a", visitors("late"));
  expect(dealTime(scored, register.roll(scored, 0), 0)).toBe(Infinity);
  expect(dealTime(scored, register.roll(scored, 5000), 0)).toBe(0);
  expect(register.roll(room, 1e9).presence.seats[1]).toEqual({ connected: false, standIn: null });
});
