import fc from "fast-check";
import { expect, test } from "vitest";
import { PLACES } from "./layout.js";
import { RULES } from "./presets.js";
import { points, score } from "./score.js";

test.each([
  ["3H 4H 5H QS 7C 9D 2S KC QD AH", [29, 29, 34]],
  ["6C 6D 8S 8H JC 6H 6S 2D 8D TC", [12, 20, 20]],
  ["KC 5D 7H 9S AC 5S KD 7D 2C 9H", [3, 51, 51]],
  ["9H TH JH JC JD JS QH KH AH 2H", [22, 52, 82]],
  ["4C 4D 4H 4S 4C 4D 4H 4S 4C 4D", [-20, -20, -20]],
  ["QH KH AH 2C 4D 3S 5C 6D 8S 9C", [58, 58, 58]],
  ["5H 4H 3H 2C 7D AS 9C 6D 8S TC", [43, 43, 48]],
])("%s scores %j in standard, grid and classic", (cards, scores) => {
  expect(RULES.map((rules) => score(cards.split(" "), rules).score)).toEqual(scores);
});

test("the groups that were chosen are named", () => {
  expect(score("6C 6D 8S 8H JC 6H 6S 2D 8D TC".split(" ")).groups).toEqual([
    { kind: "four", places: [1, 2, 6, 7], score: -10 },
    { kind: "three", places: [3, 4, 9], score: 0 },
  ]);
});

test("the groups share no card, and account for the score", () => {
  const crowded = fc.constantFrom(null, "5H", "6H", "7H", "8H", "6S", "7S", "7C");
  fc.assert(
    fc.property(fc.array(crowded, { minLength: 10, maxLength: 10 }), fc.constantFrom(...RULES), (layout, rules) => {
      const scoring = score(layout, rules);
      const grouped = scoring.groups.flatMap(({ places }) => places);
      const loose = PLACES.filter((place) => layout[place - 1] && !grouped.includes(place));
      const parts = [
        ...scoring.groups.map(({ score }) => score),
        ...loose.map((place) => points(layout[place - 1], rules)),
      ];
      expect(new Set(grouped).size).toBe(grouped.length);
      expect(parts.reduce((a, b) => a + b, 0)).toBe(scoring.score);
    }),
    { numRuns: 500 },
  );
});
