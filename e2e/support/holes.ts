import { createRequire } from "node:module";
import { pick, seededRandom, shuffler } from "../../src/cards/random.js";
import { unwrap } from "../../src/cards/result.js";
import { HOUSE_RULES, openRules, PRESETS, withRule } from "../../src/family/rules.js";
import { HANG_TEN } from "../../src/hangten/game.js";
import { holeMoves } from "../../src/hangten/hole.js";
import { turnOf } from "../../src/match/match.js";
import { play, startMatch } from "../../src/match/record.js";
import { LEVELS } from "../../src/match/seats.js";
import { viewOf } from "../../src/match/view.js";

/** From the build: the test runner turns each use of an import into a call, which slows the playouts twentyfold. */
export const { botMove, coach, reviewMove } = createRequire(import.meta.url)("../../dist/bots.js");

export const BOTS = Object.fromEntries(LEVELS.map((level) => [level, (view, random) => botMove(level, view, random)]));

/** Plays one hole between bots. Each step has the match before a move, the mover's view, and the move. */
export function playOut(rules, bots, seed, game = HANG_TEN) {
  const shuffle = shuffler(seededRandom(seed));
  const random = seededRandom(-seed);
  const steps = [];
  const setup = { rules, players: bots.length, holes: game.holes.usual, dealer: seed % bots.length };
  let match = unwrap(startMatch(game, setup, shuffle));
  for (let seat = turnOf(match); seat !== null; seat = turnOf(match)) {
    const view = viewOf(game, match, seat);
    const move = bots[seat](view, random);
    steps.push({ match, view, move });
    match = unwrap(play(game, match, move, shuffle));
  }
  return { match, steps };
}

/** A Family Golf preset, with house rules chosen at random. */
export function houseRules(preset, random) {
  const choose = (rules, name) =>
    openRules(rules).includes(name) ? withRule(rules, name, pick(HOUSE_RULES[name], random)) : rules;
  return Object.keys(HOUSE_RULES).reduce(choose, PRESETS[preset].rules);
}

/** Cards are written with spaces, and a face-down one as a dot. */
export const cardsOf = (text) => (text.match(/[^\s/]+/g) ?? []).map((card) => (card === "." ? null : card));
const RIVAL = "2C . . . . . 2D . . .";

/** Seat 0's view of Hang Ten, with only the protocol's fields. */
export function viewFrom({ own, rivals = [RIVAL, RIVAL, RIVAL], piles = ["", "", "", ""], ...rest }) {
  const view = {
    game: "hangten",
    rules: "standard",
    seat: 0,
    dealer: 3,
    hole: 1,
    holes: 10,
    totals: [0, 0, 0, 0],
    phase: rest.held ? "place" : "draw",
    layouts: [own, ...rivals].map(cardsOf),
    piles: piles.map(cardsOf),
    centre: null,
    deck: 150,
    held: null,
    out: null,
    ...rest,
  };
  return { legal: holeMoves({ ...view, turn: 0 }), ...view };
}
