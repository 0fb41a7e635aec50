import fc from "fast-check";
import { expect, test } from "vitest";
import { pick, seededRandom, shuffled, shuffler } from "../cards/random.js";
import { unwrap } from "../cards/result.js";
import { phaseOf, turnOf } from "../match/match.js";
import { disclose } from "../match/record.js";
import { HANG_TEN } from "./game.js";
import { legalMoves, play, replay, startMatch, viewOf, winners } from "./index.js";
import { RULES } from "./presets.js";

const shuffle = shuffler(seededRandom(1));
const start = (setup = {}) =>
  unwrap(startMatch({ rules: "standard", players: 4, holes: 2, dealer: 3, ...setup }, shuffle));
const after = (match, ...moves) => moves.reduce((match, move) => unwrap(play(match, move, shuffle)), match);
const opened = () => after(start(), ...Array(4).fill("reveal 1 7"));
const PASS = ["deck", "discard"];
const times = (count, moves) => Array(count).fill(moves).flat();

test.each([
  ["standard", 20],
  ["grid", 20],
  ["classic", 32],
])("%s has %i openings", (rules, openings) => {
  expect(legalMoves(start({ rules }))).toHaveLength(openings);
});

test.each([{ players: 3 }, { players: 7 }, { holes: 0 }, { holes: 11 }, { dealer: 4 }, { rules: "golf" }])(
  "%j is refused",
  (setup) => {
    expect(startMatch({ rules: "grid", players: 4, holes: 1, dealer: 0, ...setup }, shuffle).code).toBe("bad-setup");
  },
);

test("each refusal has its code", () => {
  const codes = (match, ...moves) => moves.map((move) => play(match, move, shuffle).code);
  expect(codes(start(), "reveal 1 2", "reveal 1 6", "deck", "next", "fold")).toEqual([
    "bad-opening",
    "bad-opening",
    "wrong-phase",
    "wrong-phase",
    "unknown-move",
  ]);
  expect(codes(after(opened(), "centre", "discard"), "centre", "take 1", "take 2", "take 9")).toEqual([
    "no-centre",
    "own-pile",
    "empty-pile",
    "empty-pile",
  ]);
});

test("a swap puts the old card on the player's own pile, where the next may take it", () => {
  const before = opened();
  const { hole } = after(before, "centre", "swap 2", "take 0");
  expect(hole.layouts[0][1]).toBe(before.hole.centre);
  expect(hole.held.card).toBe(before.hole.cards[0][1]);
});

test("after a player goes out the others have one turn each, and then the deal passes left", () => {
  const rounds = [2, 3, 4, 5, 6, 8, 9, 10].flatMap((place) => [...PASS, "deck", `swap ${place}`, ...PASS, ...PASS]);
  const last = after(opened(), ...rounds);
  expect([last.hole.out, turnOf(last), phaseOf(last)]).toEqual([1, 0, "draw"]);
  const scored = after(last, ...PASS);
  expect(viewOf(scored, 2)).toMatchObject({ phase: "scored", hole: 1, legal: ["next"], totals: scored.scorecard[0] });
  expect(viewOf(after(scored, "next"), 2)).toMatchObject({ phase: "reveal", hole: 2, dealer: 0, turn: 1 });
});

test("when the deck runs out the piles make a new one, and a hole that nobody ends stops after 50 turns each", () => {
  const drained = after(opened(), ...times(166, PASS), "deck");
  const { hole } = after(drained, "discard");
  expect([drained.hole.deck.length, hole.deck.length]).toEqual([0, 163]);
  expect(hole.piles).toEqual(
    drained.hole.piles.map((pile, seat) => [seat === 2 ? drained.hole.held.card : pile.at(-1)]),
  );
  const late = after(drained, "discard", ...times(32, PASS));
  expect([phaseOf(late), phaseOf(after(late, ...PASS))]).toEqual(["draw", "scored"]);
});

test("a tie is shared", () => {
  expect(winners([4, -2, 9, -2])).toEqual([1, 3]);
});

test("a record with a false or missing shuffle is refused", () => {
  const { record } = opened();
  for (const shuffles of [[], [record.shuffles[0].replace("AC", "AD")]])
    expect(replay({ ...record, shuffles }).code).toBe("bad-shuffle");
});

test.each(["moves", "shuffles"])("a record without its %s is refused", (list) => {
  expect(replay({ ...opened().record, [list]: undefined }).code).toBe("bad-setup");
});

test("a disclosed record replays the same, and does not depend on the cards that nobody drew", () => {
  const hole = [...Array(4).fill("reveal 1 7"), ...times(200, PASS)];
  const match = after(start(), ...hole, "next", ...hole);
  const disclosed = disclose(HANG_TEN, match.record);
  expect(viewOf(unwrap(replay(disclosed)), 0)).toEqual(viewOf(match, 0));

  const undrawnReversed = match.record.shuffles.map((order, i) => {
    const cards = order.split(" ");
    return i % 2 ? [...cards.slice(0, 33), ...cards.slice(33).reverse()].join(" ") : order;
  });
  expect(disclose(HANG_TEN, { ...match.record, shuffles: undrawnReversed })).toEqual(disclosed);
});

/** The same match, with every card that `seat` cannot see moved somewhere else that it cannot see. */
function withOtherSecrets(match, seat, random) {
  const { cards, layouts, deck, held, turn } = match.hole;
  const heldInSecret = held?.source === "deck" && turn !== seat;
  const hidden = [
    ...cards.flatMap((ten, s) => ten.filter((_, i) => !layouts[s][i])),
    ...deck,
    ...(heldInSecret ? [held.card] : []),
  ];
  const pool = shuffled(hidden, random);
  const hole = {
    ...match.hole,
    cards: layouts.map((layout) => layout.map((card) => card ?? pool.pop())),
    held: heldInSecret ? { ...held, card: pool.pop() } : held,
    deck: pool,
  };
  return { ...match, hole, record: { ...match.record, shuffles: [] } };
}

test("two matches that differ only in hidden cards give equal views", () => {
  const setups = fc.record({ rules: fc.constantFrom(...RULES), players: fc.integer({ min: 4, max: 6 }) });
  fc.assert(
    fc.property(setups, fc.nat(), fc.nat(400), (setup, seed, moves) => {
      const random = seededRandom(seed);
      let match = start(setup);
      while (match.record.moves.length < moves && phaseOf(match) !== "finished")
        match = after(match, pick(legalMoves(match), random));
      for (const seat of [null, ...match.hole.cards.keys()]) {
        const other = withOtherSecrets(match, seat, random);
        expect(other.hole.deck).not.toEqual(match.hole.deck);
        expect(viewOf(other, seat)).toEqual(viewOf(match, seat));
      }
    }),
  );
});
