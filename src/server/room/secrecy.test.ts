import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, seededRandom, shuffled } from "../../cards/random.js";
import { GAMES } from "../../games.js";
import { legalMoves } from "../../match/match.js";
import { readMatch } from "./history.js";
import { tableWriter } from "./messages.js";
import { playMove } from "./playing.js";
import { apply, NO_ROOM } from "./room.js";

const game = GAMES.family;

const anyRules = fc
  .record({
    preset: fc.constantFrom("four", "six", "eight", "nine"),
    jokers: fc.constantFrom(null, -2),
    flip: fc.constantFrom("never", "may", "must"),
    lastTurn: fc.boolean(),
  })
  .map(({ preset, jokers, ...rest }) => game.parseRules({ preset, jokers, ...(preset !== "four" && rest) }).value);

/** Follows the cards by their places in the shuffle, as someone at a real table would, and says which `viewer` saw. */
function cardsSeen(viewer, rules, players, moves, over) {
  const { rows, columns } = game.grid(rules);
  const size = rows * columns;
  const memory = rules.preset === "four";
  const layouts = Array.from({ length: players }, (_, seat) => Array.from({ length: size }, (_, i) => seat * size + i));
  const pile = [players * size];
  const seen = new Set([...pile, ...(memory && viewer !== null ? layouts[viewer].slice(columns) : [])]);
  let [top, held] = [players * size + 1, null];
  for (const { seat, move } of moves) {
    const [verb, ...places] = move.split(" ");
    const [layout, at] = [layouts[seat], places[0] - 1];
    if (verb === "reveal" || verb === "flip") for (const place of memory ? [] : places) seen.add(layout[place - 1]);
    if (verb === "pile") held = pile.pop();
    if (verb === "deck") held = top++;
    if ((verb === "deck" && seat === viewer) || (verb === "swap" && !memory)) seen.add(held);
    if (verb === "swap") [layout[at], held] = [held, layout[at]];
    if (verb === "swap" || verb === "discard") seen.add(pile[pile.push(held) - 1]);
  }
  return new Set([...seen, ...(over ? layouts.flat() : [])]);
}

/** All that `viewer` is sent while a log is written, and the record if it ends the match. */
async function sentTo(viewer, changes) {
  let room = NO_ROOM;
  const tables = changes.map((change) => {
    room = apply(room, change);
    return tableWriter(room)(viewer);
  });
  const log = { beforeCheckpoint: () => 0, read: () => changes.map((change) => ({ change, at: 0 })) };
  return { tables, result: room.finishers && (await readMatch(log, {}, 1)).result };
}

test("no table or record of Family Golf depends on a card that its receiver could not have seen", async () => {
  const story = fc.record({
    rules: anyRules,
    players: fc.integer({ min: 2, max: 6 }),
    length: fc.oneof(fc.nat(60), fc.constant(Infinity)),
    seed: fc.nat(),
  });
  let records = 0;
  await fc.assert(
    fc.asyncProperty(story, async ({ rules, players, length, seed }) => {
      const random = seededRandom(seed);
      const order = shuffled(game.pack(rules, players), random);
      const seats = Array.from({ length: players }, (_, since) => ({ name: "Al", level: null, key: "key", since }));
      const opening = (cards) => [
        { kind: "arrange", seats, settings: { game: "family", rules, holes: 1 } },
        { kind: "start", dealer: 0, shuffle: cards.join(" ") },
      ];
      let room = opening(order).reduce(apply, NO_ROOM);
      const moves = [];
      while (!room.finishers && moves.length < length) {
        const { value, after } = playMove(room, pick(legalMoves(game, room.match), random), "person");
        // After a new deck, a card's place in the first shuffle no longer names it.
        if (value.shuffle) break;
        moves.push({ ...value, seat: room.match.hole.turn });
        room = after;
      }

      const viewer = pick([null, ...seats.keys()], random);
      const seen = cardsSeen(viewer, rules, players, moves, room.finishers !== null);
      const unseen = order.filter((_, i) => !seen.has(i));
      const others = shuffled(unseen, random);
      const otherOrder = order.map((card, i) => (seen.has(i) ? card : others.pop()));
      const sent = await sentTo(viewer, [...opening(order), ...moves]);
      expect(await sentTo(viewer, [...opening(otherOrder), ...moves])).toEqual(sent);
      if (sent.result) records++;
    }),
    { numRuns: 150 },
  );
  expect(records).toBeGreaterThan(20);
});
