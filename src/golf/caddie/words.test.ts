import { expect, test } from "vitest";
import { table } from "../../../e2e/support/caddie.js";
import { sightOf } from "./sight.js";
import { formatAdvice, formatChance, formatFigure, percent } from "./words.js";

test.each([
  [0, "0%", "none", "next to none"],
  [0.004, "under 1%", "under 1%, worked out exactly", "under 1%"],
  [0.4237, "42%", "42%, worked out exactly", "about 42%"],
  [0.9999999, "over 99%", "over 99%, worked out exactly", "over 99%"],
  [0.7 + 0.2 + 0.1, "100%", "certain", "over 99%"],
])("odds of %d in words", (odds, plain, exact, estimate) => {
  expect(percent(odds)).toBe(plain);
  expect(formatChance({ odds, exact: true })).toBe(exact);
  expect(formatChance({ odds, exact: false })).toBe(estimate);
});

test.each([
  [{ expected: 3.24, exact: false }, "Expected score: about 3.2"],
  [{ expected: -2, exact: true }, "Expected score: −2.0"],
  [{ expected: -0.04, exact: true }, "Expected score: 0.0"],
  [{ odds: 1, exact: true }, "Chance to win: certain"],
])("the figure of %j", (hint, words) => {
  expect(formatFigure(hint)).toBe(words);
});

test.each([
  [table("5H", "7C 6D", "9C"), "11", undefined, "Play the six of diamonds, then 7♣. That clears the columns."],
  [
    table("5H", "KC 6D / 4S", ""),
    "1",
    "2",
    "Play the six of diamonds. The stock is empty, and that leaves the fewest cards: two.",
  ],
  [
    table("5H", "9C / KD", "8C QD 2S"),
    "",
    undefined,
    "Nothing plays, so draw. Of the three unseen cards, two start a run.",
  ],
  [table("5H", "9C", "8C TD"), "", undefined, "Nothing plays, so draw. Both unseen cards start a run."],
  [table("5H", "9C", "2S"), "", undefined, "Nothing plays, so draw. The last unseen card starts no run."],
  [
    table("5H", "4C / 9S 4D", "TC 3S"),
    "1",
    "2",
    "Play the four of clubs, and draw. Of the two unseen cards, one starts a run.",
  ],
  [
    table("JH", "QC / KS 9D", "TC"),
    "",
    "1",
    "Draw, and save Q♣. Your run strands the king of spades, with no neighbour left to go on.",
  ],
  [
    table("JH", "QC / KS KD 9D", "TC QS"),
    "",
    undefined,
    "Draw, and save Q♣. The longest run leaves two kings with only one neighbour to go on.",
  ],
  [
    table("7H", "6C / 5S / 7S", "4C 8D"),
    "",
    "1",
    "Draw, and save 6♣. Your run takes the six of clubs, which breaks a later run of three in two.",
  ],
  [
    table("5H", "4C / KC KD KH 4D", "3S 3D"),
    "2",
    "1",
    "Play the four of diamonds, and draw. Your run leaves column 2 standing four cards tall.",
  ],
  [
    table("4H", "5C / 6D / 7S / KS", "QC"),
    "12",
    "",
    "Play the five of clubs, then 6♦, and draw, saving 7♠. Drawing at once leaves two more cards in the columns.",
  ],
  [table("5H", "", "9C"), "", undefined, "The hole is won."],
  [table("5H", "9C", ""), "", undefined, "No move is left."],
])("advice names its cards, and gives a reason: %#", (position, run, played, words) => {
  expect(formatAdvice(sightOf(position), run, played)).toBe(words);
});
