// One suite for every preset of both games, through the library's own exports.
import { expect, test } from "vitest";
import { pick } from "./cards/random.js";
import { golf, hangten, seededRandom, shuffler, unwrap } from "./index.js";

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

const hangTenGame = (rules, players) => ({
  games: 2,
  longest: 2 * (players + 100 * players + 1),
  moves: [
    ...["deck", "centre", "discard", "next", "", "pass", "reveal 7 1", "reveal 1 1"],
    ...range(0, 6).map((seat) => `take ${seat}`),
    ...range(0, 11).flatMap((place) => [`swap ${place}`, `reveal 1 ${place}`]),
  ],
  start: (seed, random) =>
    unwrap(hangten.startMatch({ rules, players, holes: 2, dealer: seed % players }, shuffler(random))),
  legal: hangten.legalMoves,
  play: (match, move, random) => hangten.play(match, move, shuffler(random)),
  cards: ({ hole }) => [...hole.cards.flat(), ...hole.piles.flat(), ...hole.deck, hole.centre, hole.held?.card],
  isOver: (match) => hangten.viewOf(match, null).phase === "finished",
  replayed: (match) => unwrap(hangten.replay(JSON.parse(JSON.stringify(match.record)))),
});

test.each([
  ...Object.keys(golf.PRESETS).map((rules) => [rules, golfGame(rules)]),
  ...Object.keys(hangten.PRESETS).flatMap((rules) =>
    range(4, 6).map((players) => [`${rules} for ${players}`, hangTenGame(rules, players)]),
  ),
])("%s: legal moves apply, others are refused, no card is made or lost, and every game ends and replays", (_, game) => {
  const census = (state) => game.cards(state).filter(Boolean).sort().join();
  for (const seed of range(1, game.games)) {
    const random = seededRandom(seed);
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
      expect(game.play(state, move, random)).toEqual({
        ok: false,
        code: expect.any(String),
        message: expect.stringMatching(/\.$/),
      });
    expect(game.replayed(state)).toEqual(state);
  }
});
