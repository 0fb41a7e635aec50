import { expect, test } from "vitest";
import { table } from "../../../e2e/support/caddie.js";
import { sightOf } from "./sight.js";
import { formatAdvice, formatFigure, percent } from "./words.js";

test.each([
  [0, "0%", "none", "under 1%"],
  [0.004, "under 1%", "under 1%", "under 1%"],
  [0.4237, "42%", "42%", "about 42%"],
  [0.9999999, "over 99%", "over 99%", "over 99%"],
  [0.7 + 0.2 + 0.1, "100%", "certain", "over 99%"],
])("odds of %d in words", (odds, plain, exact, estimate) => {
  expect(percent(odds)).toBe(plain);
  expect(formatFigure({ odds, exact: true })).toBe(`Chance to win: ${exact}`);
  expect(formatFigure({ odds, exact: false })).toBe(`Chance to win: ${estimate}`);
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
  [table("5H", "7C 6D", "9C"), "11", undefined, "Play the six of diamonds, then 7♣. That clears the table."],
  [
    table("5H", "KC 6D / 4S", ""),
    "1",
    "2",
    "Play the six of diamonds. The stock is empty, and this leaves the fewest cards: 2.",
  ],
  [
    table("5H", "9C / KD", "8C QD 2S"),
    "",
    undefined,
    "No card can be played, so draw. Of the 3 cards in the stock, 2 start a run.",
  ],
  [table("5H", "9C", "8C TD"), "", undefined, "No card can be played, so draw. Any card in the stock starts a run."],
  [table("5H", "9C", "2S"), "", undefined, "No card can be played, so draw. No card in the stock starts a run."],
  [
    table("5H", "4C / 9S 4D", "TC 3S"),
    "1",
    "2",
    "Play the four of clubs. Then draw. Of the 2 cards in the stock, 1 starts a run.",
  ],
  [
    table("JH", "QC / KS 9D", "TC"),
    "",
    "1",
    "Draw now. Keep Q♣ for later. Your run leaves no card to play the king of spades on.",
  ],
  [
    table("JH", "QC / KS KD 9D", "TC QS"),
    "",
    undefined,
    "Draw now. Keep Q♣ for later. The longest run leaves 2 kings, but only 1 card to play them on.",
  ],
  [
    table("7H", "6C / 5S / 7S", "4C 8D"),
    "",
    "1",
    "Draw now. Keep 6♣ for later. Your run uses the six of clubs, which you need later for a run of 3.",
  ],
  [
    table("5H", "4C / KC KD KH 4D", "3S 3D"),
    "2",
    "1",
    "Play the four of diamonds. Then draw. Your run leaves 4 cards in column 2.",
  ],
  [
    table("4H", "5C / 6D / 7S / KS", "QC"),
    "12",
    "",
    "Play the five of clubs, then 6♦. Then draw. Keep 7♠ for later. Drawing at once leaves 2 more cards on the table.",
  ],
  [table("5H", "", "9C"), "", undefined, "You have won this hole."],
  [table("5H", "9C", ""), "", undefined, "No move is left."],
])("advice names its cards, and gives a reason: %#", (position, run, played, words) => {
  expect(formatAdvice(sightOf(position), run, played)).toBe(words);
});
