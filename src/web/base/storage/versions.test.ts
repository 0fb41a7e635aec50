import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeHoles, mergePads, mergeResults, mergeRounds, noteCorrections } from "./conflicts.js";
import { fromEnvelope, parseEnvelope, toEnvelope } from "./envelope.js";
import { Pad } from "./formats.js";
import { changed, merge, resolved, unversioned } from "./versions.js";

const hole = (id, moves, more) => ({ id, rules: "golf", deal: "4", moves, undone: "", assisted: false, ...more });
const finished = (game, finishedAt) => ({ ...game, result: { ...game, game: "golf", score: 9, finishedAt } });

/** What a player can do with one deal. */
const EDITS = {
  move: (game, now) => ({ ...(game ?? hole(`game-${now}`, "")), moves: `${game?.moves ?? ""}d`, undone: "" }),
  undo: (game) => game && { ...game, moves: game.moves.slice(0, -1), undone: "d", assisted: true },
  finish: (game, now) => game && (game.result ? game : finished(game, now)),
  discard: () => undefined,
};
const device = fc.nat(2);
const step = fc.record({
  action: fc.constantFrom("move", "move", "undo", "finish", "discard", "merge", "merge", "oldFile"),
  on: device,
  from: device,
  // Clocks are wrong, and go back.
  now: fc.nat(20),
});

/** Three devices' copies of one deal, after any history. */
const histories = fc.array(step, { maxLength: 30, size: "max" }).map((steps) => {
  const items = [0, 1, 2].map(() => unversioned(hole("first", "d"), 0));
  for (const { action, on, from, now } of steps) {
    const [ours, theirs] = [on, from].map((i) => resolved(items[i], mergeHoles));
    if (action === "merge") items[on] = merge(items[on], items[from]);
    else if (action === "oldFile") items[on] = theirs ? merge(items[on], unversioned(theirs, 0)) : items[on];
    else items[on] = changed(items[on], EDITS[action](ours, now), `device${on}`, now);
  }
  return items;
});

const results = fc.record({
  finishedAt: fc.nat(1),
  moves: fc.constantFrom("1", "2"),
  assisted: fc.boolean(),
  daily: fc.record({ late: fc.boolean() }),
  review: fc.constantFrom(undefined, "a", "b"),
});

describe.each([
  ["items", histories, merge],
  ["results", fc.tuple(results, results, results), mergeResults],
])("the merge of %s", (_, triples, join) => {
  const always = (holds) => () =>
    fc.assert(
      fc.property(triples, (three) => void holds(...three)),
      { numRuns: 500 },
    );
  test(
    "is the same in any order",
    always((a, b) => expect(join(a, b)).toEqual(join(b, a))),
  );
  test(
    "is the same in any grouping",
    always((a, b, c) => expect(join(join(a, b), c)).toEqual(join(a, join(b, c)))),
  );
  test(
    "is the same twice as once",
    always((a, b) => expect([join(a, a), join(join(a, b), b)]).toEqual([a, join(a, b)])),
  );
});

test("a change, an undo or a discard that has seen every copy replaces them, whatever its clock says", () => {
  fc.assert(
    fc.property(histories, fc.constantFrom(...Object.values(EDITS)), (items, edit) => {
      const all = items.reduce(merge);
      const after = changed(all, edit(resolved(all, mergeHoles), 0), "device0", 0);
      for (const item of items) expect(merge(after, item).copies).toEqual(after.copies);
    }),
  );
});

test("separate changes to a game lose neither its result, nor its help, nor its moves", () => {
  const edits = fc.array(fc.constantFrom("move", "undo", "finish"));
  fc.assert(
    fc.property(fc.array(edits, { minLength: 2, maxLength: 3 }), (plays) => {
      const games = plays.map((play, i) => play.reduce((game, edit) => EDITS[edit](game, i), hole("one", "d")));
      const kept = resolved(
        games.map((game, i) => changed(undefined, game, `device${i}`, 9 - i)).reduce(merge),
        mergeHoles,
      );
      const length = ({ moves, undone }) => moves.length + undone.length;
      expect(kept.assisted).toBe(games.some(({ assisted }) => assisted));
      expect(kept.result?.finishedAt).toBe(games.find(({ result }) => result)?.result.finishedAt);
      if (!kept.result) expect(length(kept)).toBe(Math.max(...games.map(length)));
    }),
  );
});

test("two results stay assisted if either was, and a review stays with its own moves", () => {
  fc.assert(
    fc.property(results, results, (a, b) => {
      const { assisted, moves, review } = mergeResults(a, b);
      expect(assisted).toBe(a.assisted || b.assisted);
      expect([a, b]).toContainEqual(expect.objectContaining({ moves, review }));
    }),
  );
});

/** What is seen after two devices change one thing, each on its own. It must not matter which did so first. */
function afterBoth(start, onA, onB, resolve) {
  const base = start && changed(undefined, start, "a", 1);
  const [first, second] = [2, 4].map((time) =>
    resolved(merge(changed(base, onA, "a", time), changed(base, onB, "b", 3)), resolve),
  );
  expect(second).toEqual(first);
  return first;
}

describe("a pad", () => {
  const scored = (holes) => Array.from({ length: holes }, (_, i) => ({ entries: [i, 10 + i] }));
  const [sample] = JSON.parse(readFileSync("e2e/samples/export-2.json", "utf8")).pads;
  const start = { ...sample, holes: 9, played: scored(2), changedAt: 1 };
  const renamed = (seat, name) => start.players.with(seat, { ...start.players[seat], name });
  const edit = (change, changedAt) => noteCorrections(start, { ...start, ...change, changedAt });

  test.each([
    ["this release", edit],
    ["an older one", (change, changedAt) => ({ ...start, ...change, changedAt })],
  ])("that is scored on one device and then renamed on the other, by %s, has both", (_, edit) => {
    const [onA, onB] = [edit({ played: scored(9) }, 2), edit({ players: renamed(1, "Bo") }, 3)];
    expect(afterBoth(start, onA, onB, mergePads)).toMatchObject({ played: onA.played, players: onB.players });
  });

  test("keeps each device's corrections, unless they no longer fit", () => {
    const onA = edit({ played: scored(5), players: renamed(0, "Ann") }, 2);
    const onB = edit({ played: scored(2).with(0, { entries: [7, 7] }), holes: 3 }, 3);
    expect(afterBoth(start, onA, onB, mergePads)).toMatchObject({
      played: scored(5).with(0, { entries: [7, 7] }),
      players: onA.players,
      holes: 9,
    });
  });

  test("is written and read with every copy, and with the value that an older release reads", () => {
    const item = merge(changed(undefined, start, "a", 1), changed(undefined, undefined, "b", 2));
    const envelope = parseEnvelope(JSON.stringify(toEnvelope(item, resolved(item, mergePads))));
    expect(envelope).toMatchObject({ format: 2, value: start });
    expect(fromEnvelope("pads", Pad, envelope)).toEqual(item);
  });
});

test("of two separate rounds or deals on the same cards, the one that has gone further is kept", () => {
  const round = (id, ...holes) => ({ id, rules: "golf", deal: "4", holes });
  const atThird = round("a", finished(hole("a-4", "d"), 1), finished(hole("a-5", "d"), 2), hole("a-6", ""));
  expect(afterBoth(undefined, atThird, round("b", hole("b-4", "d")), mergeRounds)).toEqual(atThird);
  expect(afterBoth(undefined, hole("a", "ddd"), hole("b", "d"), mergeHoles)).toEqual(hole("a", "ddd"));
});

test("a setting that is put back to its default stays so, however often the old choice comes again", () => {
  for (const theirs of [changed(undefined, { theme: "dark" }, "a", 9), unversioned({ theme: "dark" }, 0)]) {
    const ours = changed(merge(undefined, theirs), { theme: "system" }, "b", 1);
    expect(resolved(merge(ours, theirs), (_, later) => later)).toEqual({ theme: "system" });
  }
});

test("a daily deal that was begun on its day is on time, though another device played more of it late", () => {
  const daily = (moves, late) => hole("daily", moves, { daily: { day: "2027-03-02", late } });
  expect(afterBoth(undefined, daily("ddd", true), daily("d", false), mergeHoles)).toEqual(daily("ddd", false));
  const { result } = afterBoth(undefined, finished(daily("ddd", true), 5), daily("d", false), mergeHoles);
  expect(result.daily.late).toBe(false);
  // Only looking at it on the day is not playing it.
  expect(afterBoth(undefined, daily("ddd", true), daily("", false), mergeHoles)).toEqual(daily("ddd", true));
});

test("a discard loses to a move that it had not seen", () => {
  expect(afterBoth(hole("a", "d"), undefined, hole("a", "dd"), mergeHoles)).toEqual(hole("a", "dd"));
});
