import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTS, playOut, viewFrom } from "../../../e2e/support/holes.js";
import { DECK } from "../../cards/card.js";
import { seededRandom } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { faceDown } from "../../match/hole.js";
import { play, viewOf } from "../index.js";
import { RULES } from "../presets.js";
import { score } from "../score.js";
import { Hand } from "./hand.js";
import { Determinisations, Playout, positionOf, unseenCards } from "./playout.js";
import { CLUB, pricesOf } from "./policies.js";

const { club } = BOTS;

test.each(RULES)("a hand scores as the rules do in %s", (rules) => {
  // Few ranks and suits, so that groups are common and overlap.
  const card = fc.constantFrom(null, "6H", "7H", "8H", "9H", "7S", "8S", "KC");
  fc.assert(
    fc.property(fc.array(card, { minLength: 10, maxLength: 10 }), (layout) => {
      expect(Hand.of(layout, rules).score).toBe(score(layout, rules).score);
    }),
    { numRuns: 200 },
  );
});

// In `classic` there are no runs, which a playout prices only roughly.
test("a playout ends as the real game does with the same cards", () => {
  for (let seed = 0; seed < 20; seed++) {
    const players = 4 + (seed % 3);
    const start = playOut("classic", Array(players).fill(club), seed).steps[players + 2 * seed];
    const sampled = new Determinisations(start.view, seededRandom(seed));
    sampled.next();
    const position = positionOf(start.view);
    const playout = new Playout(position);
    const scores = playout.play(position, sampled, Array(players).fill(pricesOf(CLUB, "classic")));

    const future = [...sampled.cards].map((code) => DECK[code]);
    const hidden = start.view.layouts.map((layout) => future.splice(0, faceDown(layout)));
    future.shift();
    let { match } = start;
    while (match.hole.phase !== "scored") {
      const { turn, phase, layouts, deck } = match.hole;
      const move = club(viewOf(match, turn));
      const place = Number(move.split(" ")[1]) - 1;
      const turned = move.startsWith("swap") && !layouts[turn][place] ? hidden[turn].pop() : null;
      // The face-down cards are put in the order in which the playout turns them up.
      const cards = layouts.map((layout, seat) => {
        const rest = [...hidden[seat]];
        return layout.map((card, i) => card ?? (turned && seat === turn && i === place ? turned : rest.pop()));
      });
      const hole = { ...match.hole, cards, deck: phase === "draw" ? deck.with(0, future.shift()) : deck };
      match = unwrap(play({ ...match, hole }, move));
    }
    expect(scores).toEqual(match.scorecard[0]);
  }
});

test("the unseen cards are those of the deck and those face down", () => {
  for (const { match, view } of playOut("standard", Array(5).fill(club), 3).steps) {
    const { deck, cards, layouts } = match.hole;
    const down = cards.flatMap((ten, seat) => ten.filter((_, place) => !layouts[seat][place]));
    expect(unseenCards(view).toSorted()).toEqual([...deck, ...down].toSorted());
  }
});

test("every determinisation is an order of the unseen cards", () => {
  const view = viewFrom({ own: "6C 6D 9H KS . . . . . .", rivals: Array(3).fill("AC . . . . . 2D . . .") });
  const unseen = unseenCards(view);
  const sampled = new Determinisations(view, seededRandom(1));
  for (let i = 0; i < 30; i++) {
    sampled.next();
    const order = [...sampled.cards.slice(sampled.offset, sampled.offset + unseen.length)];
    expect(order.sort((a, b) => a - b).map((code) => DECK[code])).toEqual(unseen);
  }
});
