// Every card is given a tag of its own as it is shuffled, so that the test can follow it round the table.
import fc from "fast-check";
import { expect, test } from "vitest";
import { houseRules } from "../../e2e/support/holes.js";
import { pick, seededRandom, shuffled } from "../cards/random.js";
import { unwrap } from "../cards/result.js";
import { GAMES } from "../games.js";
import { legalMoves, phaseOf } from "./match.js";
import { disclose, play, startMatch } from "./record.js";
import { viewOf } from "./view.js";

/** The cards that someone at a real table could see at this moment. */
function inSight({ hole, last, setup }, viewer) {
  const { layouts, pile = [], piles = [], centre, held, turn, cards } = hole;
  const look = setup.rules.preset === "four" && !last && viewer !== null ? cards[viewer].slice(2) : [];
  const inHand = held && (held.source !== "deck" || turn === viewer) ? held.card : null;
  return [...layouts.flat(), ...pile, ...piles.flat(), centre, inHand, ...look];
}

test.each(Object.values(GAMES).flatMap((game) => Object.keys(game.presets).map((preset) => [game.name, preset])))(
  "in %s, %s, no view or disclosed record tells of a card that could not have been seen",
  (name, preset) => {
    const game = GAMES[name];
    const property = fc.property(fc.integer(game.players), fc.nat(), (players, seed) => {
      const random = seededRandom(seed);
      let tags = 0;
      const shuffle = (cards) => shuffled(cards, random).map((card) => `${card.slice(0, 2)}#${tags++}`);
      const rules = name === "family" ? houseRules(preset, random) : preset;
      const viewers = [null, ...Array(players).keys()];
      const seen = viewers.map(() => new Set());
      let match = unwrap(startMatch(game, { rules, players, holes: 2, dealer: 0 }, shuffle));
      for (;;) {
        for (const [i, viewer] of viewers.entries()) {
          for (const card of inSight(match, viewer)) seen[i].add(card);
          const told = JSON.stringify(viewOf(game, match, viewer)).match(/\w\w#\d+/g) ?? [];
          expect(told.filter((card) => !seen[i].has(card))).toEqual([]);
        }
        if (phaseOf(match) === "finished") break;
        const legal = legalMoves(game, match);
        // Drawing often makes holes long enough to need a new deck.
        match = unwrap(play(game, match, pick(random() < 0.5 ? legal.slice(0, 1) : legal, random), shuffle));
      }

      const otherSecrets = match.record.shuffles.map((order) => {
        const unseen = order.split(" ").filter((card) => !seen[0].has(card));
        return order.replace(/\S+/g, (card) => (seen[0].has(card) ? card : unseen.pop()));
      });
      expect(disclose(game, { ...match.record, shuffles: otherSecrets })).toEqual(disclose(game, match.record));
    });
    fc.assert(property, { numRuns: name === "family" ? 10 : 2 });
  },
);
