import { expect, test } from "vitest";
import { cardsOf } from "../../e2e/support/holes.js";
import { unwrap } from "../cards/result.js";
import { historyOf } from "../match/history.js";
import { advance, begin, legalMoves, phaseOf, turnOf } from "../match/match.js";
import { viewOf } from "../match/view.js";
import { FAMILY } from "./game.js";
import { packOf } from "./hole.js";
import { openRules, PRESETS, parseRules, withRule } from "./rules.js";
import { score } from "./score.js";

const rulesOf = (choice) => unwrap(parseRules(choice));

test.each([
  ["six", "2C 9D KH / 2S 9H 4C", 4],
  ["six", "2C QD 5H / AS JD 5S", 19],
  ["four", "7C KD / 7H 2S", 16],
  ["eight", "8C 8D XX 3H / 8H 8S 6C 3D", -9],
  ["nine", "4C 6D 2H / 4D 6S KC / 4H AS TC", 21],
  ["eight", "XX XX 2C . / XX XX 2D .", -10],
  ["eight", "8C 8D 8H . / 8H 8S 8C 8D", -7],
  [{ preset: "six", cancel: false, twos: 2, jokers: -2 }, "2C 9D XX / 2S 9H XX", 18],
])("in %j, %s scores %i", (rules, layout, total) => {
  expect(score(cardsOf(layout), rulesOf(rules)).score).toBe(total);
});

test("a score comes with its matched columns", () => {
  expect(score(cardsOf("8C 8D XX 3H / 8H 8S 6C 3D"), rulesOf("eight")).groups).toEqual([
    { kind: "column", places: [1, 5], score: -5 },
    { kind: "column", places: [2, 6], score: -5 },
    { kind: "column", places: [4, 8], score: 0 },
  ]);
});

test.each([
  ["seven", '"seven" is not a Family Golf preset'],
  [null, '"null" is not a Family Golf preset'],
  [{ preset: "six", joker: -2 }, '"joker" is not a house rule'],
  [{ preset: "six", jokers: 3 }, "jokers is null, -2 or -5"],
  [{ preset: "eight", cancel: false }, "needs cancel"],
  [{ preset: "four", flip: "may" }, 'flip must be "never"'],
  [{ preset: "four", lastTurn: false }, "lastTurn must be true"],
])("the rules %j are refused with their cause", (rules, cause) => {
  expect(parseRules(rules).message).toContain(cause);
});

test("the switches never lead to a contradiction", () => {
  expect(parseRules(withRule(PRESETS.eight.rules, "cancel", false)).value).toMatchObject({ bonus: false });
  expect(openRules(PRESETS.four.rules)).toEqual(["jokers", "twos", "cancel", "penalty"]);
});

test.each([
  ["six", 4, 52],
  ["six", 5, 104],
  ["four", 6, 52],
  ["eight", 2, 108],
  [{ preset: "four", jokers: -2 }, 2, 54],
])("%j for %i has %i cards", (rules, players, cards) => {
  expect(packOf(rulesOf(rules), players)).toHaveLength(cards);
});

// The pack is not shuffled, so seat 0 has the aces and then the twos, and seat 1 has the cards after those.
const asItLies = (cards) => cards;
const after = (state, ...moves) => moves.reduce((state, move) => unwrap(advance(FAMILY, state, move, asItLies)), state);
const start = (rules, players = 2) =>
  unwrap(begin(FAMILY, { rules, players, holes: 2, dealer: players - 1 }, asItLies));
const opened = (rules) => after(start(rules), "reveal 1 2", "reveal 1 2");
const PASS = ["deck", "discard"];
const codes = (state, ...moves) => moves.map((move) => advance(FAMILY, state, move, asItLies).code);

test("each refusal has its code", () => {
  expect(codes(start("nine"), "reveal 1 2", "reveal 3 2 1", "deck")).toEqual([
    "bad-opening",
    "bad-opening",
    "wrong-phase",
  ]);
  expect(codes(opened("six"), "knock", "centre")).toEqual(["no-knock", "unknown-move"]);
  expect(codes(after(opened("six"), "pile"), "discard", "swap 7")).toEqual(["must-swap", "no-place"]);
  expect(codes(after(opened("eight"), ...PASS), "flip 1", "pass")).toEqual(["face-up", "must-flip"]);
  expect(codes(after(start("four"), "knock"), "knock")).toEqual(["no-knock"]);
});

test("a player who must flip may pass with one card left", () => {
  const turns = [3, 4, 5].flatMap((place) => [...PASS, `flip ${place}`, "deck", "swap 1"]);
  const state = after(opened({ preset: "six", flip: "must" }), ...turns, ...PASS);
  expect(legalMoves(FAMILY, state)).toEqual(["flip 6", "pass"]);
});

test("the others have a last turn, unless a house rule says not", () => {
  const out = [3, 4, 5, 6].flatMap((place) => ["deck", `swap ${place}`, ...PASS]).slice(0, -2);
  const last = after(opened("six"), ...out);
  expect([last.hole.out, turnOf(last), phaseOf(after(last, ...PASS))]).toEqual([0, 1, "scored"]);
  expect(phaseOf(after(opened({ preset: "six", lastTurn: false }), ...out))).toBe("scored");
});

test("the penalty is for going out and being beaten", () => {
  const rules = { preset: "four", penalty: true };
  expect(after(start(rules), "knock", ...PASS).scorecard).toEqual([[4, 8]]);
  expect(after(start(rules), ...PASS, "knock", ...PASS).scorecard).toEqual([[4, 18]]);
  expect(after(start("four"), ...PASS, "knock", ...PASS).scorecard).toEqual([[4, 8]]);
});

test("in a game of memory, a seat knows its look, its own swaps, and what came from the pile", () => {
  const state = after(start("four"), "deck", "swap 1", "pile", "swap 2");
  const known = (seat) => viewOf(FAMILY, state, seat).known;
  expect(known(0)).toEqual(["3D . AH AS", ". AC . ."].map(cardsOf));
  expect(known(1)).toEqual([". . . .", ". AC 2H 2S"].map(cardsOf));
  expect(known(null)).toEqual([". . . .", ". AC . ."].map(cardsOf));
  expect(viewOf(FAMILY, state, 0).layouts.flat()).toEqual(Array(8).fill(null));
});

test("the history says whose discard was taken, past a knock", () => {
  const state = after(start("four", 3), "pile", "swap 1", "knock", "pile", "swap 4", "deck", "swap 2");
  expect(historyOf(viewOf(FAMILY, state, null))).toEqual([
    { seat: 0, source: "pile", from: null, taken: "4C", place: 1, discarded: "AC", flipped: null },
    { seat: 1, source: "knock", from: null, taken: null, place: null, discarded: null, flipped: null },
    { seat: 2, source: "pile", from: 0, taken: "AC", place: 4, discarded: "3S", flipped: null },
    { seat: 0, source: "deck", from: null, taken: null, place: 2, discarded: "AD", flipped: null },
  ]);
});

test("an empty deck is made again from the pile, and a hole that nobody ends stops after 50 turns each", () => {
  const passes = (turns) => Array(turns).fill(PASS).flat();
  const { hole } = after(opened("six"), ...passes(39));
  expect([hole.deck.length, hole.pile]).toEqual([39, ["KS"]]);
  expect([99, 100].map((turns) => phaseOf(after(opened("six"), ...passes(turns))))).toEqual(["draw", "scored"]);
});

test("a view says who paid a penalty, in later holes too", () => {
  const penalties = (state) => viewOf(FAMILY, state, null).penalties;
  const rules = { preset: "four", penalty: true };
  expect(penalties(after(start(rules), "knock", ...PASS))).toBeUndefined();
  expect(penalties(after(start(rules), ...PASS, "knock", ...PASS, "next", ...PASS))).toEqual([{ hole: 1, seat: 1 }]);
});
