import { createRequire } from "node:module";
import { seededRandom, shuffler } from "../../src/cards/random.js";
import { unwrap } from "../../src/cards/result.js";
import { holeMoves } from "../../src/hangten/hole.js";
import { play, startMatch, turnOf } from "../../src/hangten/match.js";
import { viewOf } from "../../src/hangten/view.js";

/** From the build: the test runner turns each use of an import into a call, which slows the playouts twentyfold. */
export const { BOTS, coach } = createRequire(import.meta.url)("../../dist/hangten/bots/index.js");

/** Plays one hole between bots. Each step has the match before a move, the mover's view, and the move. */
export function playOut(rules, bots, seed) {
  const shuffle = shuffler(seededRandom(seed));
  const random = seededRandom(-seed);
  const steps = [];
  let match = unwrap(startMatch({ rules, players: bots.length, holes: 10, dealer: seed % bots.length }, shuffle));
  for (let seat = turnOf(match); seat !== null; seat = turnOf(match)) {
    const view = viewOf(match, seat);
    const move = bots[seat](view, random);
    steps.push({ match, view, move });
    match = unwrap(play(match, move, shuffle));
  }
  return { match, steps };
}

const cardsOf = (text) => (text.match(/\S+/g) ?? []).map((card) => (card === "." ? null : card));
const RIVAL = "2C . . . . . 2D . . .";

/** Seat 0's view, with only the protocol's fields. Cards are written with spaces, and a face-down one as a dot. */
export function viewFrom({ own, rivals = [RIVAL, RIVAL, RIVAL], piles = ["", "", "", ""], ...rest }) {
  const view = {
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
