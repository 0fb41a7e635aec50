import { expect, test } from "vitest";
import { DECK, formatCard, parseCard } from "./card.js";
import { seededRandom, shuffled } from "./random.js";
import { quote } from "./words.js";

test("every card reads back, as it is written and as it is shown", () => {
  for (const card of DECK) expect([parseCard(card).value, parseCard(formatCard(card)).value]).toEqual([card, card]);
});

test.each(["th", "10h", " 10♥ ", "T♡", "10♥\uFE0F", "10 H"])("%j is the ten of hearts", (text) => {
  expect(parseCard(text).value).toBe("TH");
});

test.each(["", "1H", "11H", "T", "HT", "TX", "THH"])("%j is no card", (text) => {
  expect(parseCard(text).code).toBe("unknown-card");
});

test("quoted text is short, and cannot steer a terminal", () => {
  expect(quote("\u001b[2J\u202e")).toBe('"\uFFFD[2J\uFFFD"');
  expect(quote("x".repeat(1000))).toHaveLength(43);
});

test("a shuffle gives every order equally often", () => {
  const random = seededRandom(1);
  const counts = new Map();
  for (let i = 0; i < 24_000; i++) {
    const order = shuffled([1, 2, 3, 4], random).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
