import type { Card } from "./card.js";

/** A source of numbers from 0 up to 1, like `Math.random`. */
export type Random = () => number;

/** Puts cards in a new order. A game is given one, and has no other source of chance. */
export type Shuffle<Item = Card> = (cards: readonly Item[]) => readonly Item[];

/** The same seed gives the same numbers everywhere. It is sfc32: quick and even, but not for secrets. */
export function seededRandom(seed: number): Random {
  let a = 0x9e3779b9 | 0;
  let b = seed | 0;
  let c = (seed / 2 ** 32) | 0;
  let counter = 1;
  const next = (): number => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds start alike, and part ways within a dozen steps.
  for (let step = 0; step < 15; step++) next();
  return next;
}

/** A whole number from 0 up to, but not including, `limit`. */
export const below = (limit: number, random: Random): number => Math.floor(random() * limit);

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[below(items.length, random)];

/** Fisher and Yates's shuffle, from the last item down. Deal numbers depend on exactly this order of swaps. */
function permute<Item>(order: Item[], choose: (limit: number) => number): Item[] {
  for (let i = order.length - 1; i > 0; i--) {
    const j = choose(i + 1);
    const item = order[i];
    order[i] = order[j];
    order[j] = item;
  }
  return order;
}

export const permuted = <Item>(items: readonly Item[], choose: (limit: number) => number): Item[] =>
  permute([...items], choose);

export const shuffleInPlace = <Item>(items: Item[], random: Random): Item[] =>
  permute(items, (limit) => below(limit, random));

export const shuffled = <Item>(items: readonly Item[], random: Random): Item[] => shuffleInPlace([...items], random);

/** A `Shuffle` that draws on `random`. */
export const shuffler =
  (random: Random) =>
  <Item = Card>(cards: readonly Item[]): readonly Item[] =>
    shuffled(cards, random);
