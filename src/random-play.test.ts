// One suite for every preset of every game, through the library's own exports.
import { expect, test } from "vitest";
import { houseRules } from "../e2e/support/holes.js";
import { pick } from "./cards/random.js";
import { family, golf, hangten, seededRandom, shuffler, unwrap } from "./index.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

const golfGame = (rules) => ({
  games: 40,
  longest: 52,
  moves: [..."012345678d", "", "dd"],
  start: (seed) => ({ position: golf.deal(seed, rules), buried: [], seed, line: "" }),
  legal: ({ position }) => golf.legalMoves(position),
  play(game, move) {
    const next = golf.play(game.position, move);
    const buried = [...game.buried, game.position.foundation];
    return next.ok ? { ok: true, value: { ...game, position: next.value, buried, line: game.line + move } } : next;
  },
  cards: ({ position, buried }) => [...position.columns.flat(), ...position.stock, position.foundation, ...buried],
  isOver: ({ position }) => golf.outcome(position) !== "playing",
  replayed: (game) => ({ ...game, position: unwrap(golf.replay(golf.deal(game.seed, rules), game.line)).at(-1) }),
});

const HANG_TEN_MOVES = [
  ...["deck", "centre", "discard", "next", "", "pass", "reveal 7 1", "reveal 1 1"],
  ...range(0, 6).map((seat) => `take ${seat}`),
  ...range(0, 11).flatMap((place) => [`swap ${place}`, `reveal 1 ${place}`]),
];
const FAMILY_MOVES = [
  ...["deck", "pile", "knock", "discard", "pass", "next", "", "centre", "reveal 1", "reveal 2 1", "reveal 1 3 2"],
  ...range(0, 10).flatMap((place) => [`swap ${place}`, `flip ${place}`, `reveal 1 ${place}`, `reveal 1 2 ${place}`]),
];

const tableGame = (library, moves, rulesOf, players) => ({
  games: 2,
  longest: 2 * (players + 150 * players + 1),
  moves,
  start: (seed, random) =>
    unwrap(library.startMatch({ rules: rulesOf(random), players, holes: 2, dealer: seed % players }, shuffler(random))),
  legal: library.legalMoves,
  play: (match, move, random) => library.play(match, move, shuffler(random)),
  cards: ({ hole }) => [hole.cards, hole.piles, hole.pile, hole.deck, hole.centre, hole.held?.card].flat(2),
  isOver: (match) => library.viewOf(match, null).phase === "finished",
  replayed: (match) => unwrap(library.replay(JSON.parse(JSON.stringify(match.record)))),
});

test.each([
  ...Object.keys(golf.PRESETS).map((rules) => [rules, golfGame(rules)]),
  ...Object.keys(hangten.PRESETS).flatMap((rules) =>
    range(4, 6).map((players) => [`${rules} for ${players}`, tableGame(hangten, HANG_TEN_MOVES, () => rules, players)]),
  ),
  ...Object.keys(family.PRESETS).flatMap((preset) =>
    range(2, 6).map((players) => [
      `${preset} for ${players}, with random house rules`,
      tableGame(family, FAMILY_MOVES, (random) => houseRules(preset, random), players),
    ]),
  ),
])("%s: legal moves apply, others are refused, no card is made or lost, and every game ends and replays", (_, game) => {
  const census = (state) => game.cards(state).filter(Boolean).sort().join();
  for (const seed of range(1, game.games)) {
    const random = seededRandom(game.longest * 100 + seed);
    let state = game.start(seed, random);
    const cards = census(state);
    for (let made = 0; !game.isOver(state); made++) {
      expect(made).toBeLessThan(game.longest);
      const legal = game.legal(state);
      const accepted = game.moves.filter((move) => game.play(state, move, random).ok);
      expect(accepted).toEqual(game.moves.filter((move) => legal.includes(move)));
      state = unwrap(game.play(state, pick(legal, random), random));
      expect(census(state)).toBe(cards);
    }
    expect(game.legal(state)).toEqual([]);
    for (const move of game.moves)
      expect(game.play(state, move, random)).toMatchObject({
        ok: false,
        code: expect.any(String),
        message: expect.stringMatching(/\.$/),
      });
    expect(game.replayed(state)).toEqual(state);
  }
});
