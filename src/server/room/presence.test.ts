import { expect, test } from "vitest";
import { GAMES } from "../../games.js";
import { dealsAt, turnEndsAt } from "./autoplay.js";
import { PresenceTracker } from "./presence.js";
import { apply, NO_ROOM } from "./room.js";

const connections = (...keys) => keys.map((key) => ({ key, arrived: 0 }));

/** A match in which "late" was handed seat 0, so that "first" has been seated longest. */
function playing(settings) {
  const seats = Object.entries({ late: 9, first: 1, second: 2 }).map(([key, since]) => ({ key, since, level: null }));
  const room = apply(NO_ROOM, {
    kind: "arrange",
    seats: [...seats, { key: null, level: "club", since: 0 }],
    settings: { rules: "standard", holes: 2, ...settings },
  });
  return apply(room, { kind: "start", dealer: 0, shuffle: GAMES.hangten.pack("standard", 4).join(" ") });
}

function presenceAt(tracker, room, seconds) {
  tracker.update(room, seconds * 1000);
  return tracker.presence;
}

test("someone who drops off is host for five seconds more, and has a stand-in after the wait", () => {
  const [room, tracker] = [playing({ wait: 90 }), new PresenceTracker()];
  tracker.track("a", connections("late", "second"));
  const at = (seconds) => {
    const { host, present, seats, until } = presenceAt(tracker, room, seconds);
    return [host, present, seats[1].standInAt, until];
  };
  expect(at(0)).toEqual([1, [0, 1, 2], 90_000, 5000]);
  expect(at(5)).toEqual([2, [0, 2], 90_000, 90_000]);
  expect(at(90)).toEqual([2, [0, 2], 90_000, Infinity]);

  tracker.track("b", connections("first"));
  expect(at(100)).toEqual([1, [0, 1, 2], Infinity, Infinity]);
  tracker.track("b", []);
  expect(at(110)).toEqual([1, [0, 1, 2], 200_000, 115_000]);
});

test("with a wait of never, nobody stands in, and the next hole waits only for those present", () => {
  const [room, tracker] = [playing({ wait: null }), new PresenceTracker()];
  const scored = { ...room, ready: [0], match: { ...room.match, hole: { ...room.match.hole, phase: "scored" } } };
  tracker.track("a", connections("late"));
  expect(dealsAt(scored, presenceAt(tracker, scored, 0), 0)).toBe(Infinity);
  expect(dealsAt(scored, presenceAt(tracker, scored, 5), 0)).toBe(0);
  expect(presenceAt(tracker, room, 1e6).seats[1]).toMatchObject({ connected: false, standInAt: Infinity });
});

test("a turn's clock runs through a reload, and starts again for someone who has been away", () => {
  const [room, tracker] = [playing({ turnLimit: 30 }), new PresenceTracker()];
  const endsAt = (seconds, ...keys) => {
    tracker.track("a", connections("late", ...keys));
    return turnEndsAt(room, presenceAt(tracker, room, seconds), 0) / 1000;
  };
  expect([endsAt(0, "first"), endsAt(10), endsAt(12, "first")]).toEqual([30, 30, 30]);
  expect([endsAt(20), endsAt(25), endsAt(40, "first")]).toEqual([30, Infinity, 70]);
});
