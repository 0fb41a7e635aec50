import { accept, type Result, refuse } from "./result.js";
import { sentence } from "./sentence.js";
import { quote } from "./words.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["C", "D", "H", "S"] as const;

export type Suit = (typeof SUITS)[number];

/** A rank, then a suit: `TH` is the ten of hearts. */
export type Card = `${(typeof RANKS)[number]}${Suit}`;

/** Only Family Golf has jokers, so `Card` does not include them. */
export const JOKER = "XX";
export type AnyCard = Card | typeof JOKER;

export const ACE = 1;
export const KING = 13;

/** One deck, by rank and then by suit. */
export const DECK: readonly Card[] = RANKS.flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`));

const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { C: "♣", D: "♦", H: "♥", S: "♠" };
export const SUIT_NAMES: Readonly<Record<Suit, string>> = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

const RANK_LETTERS = RANKS.join("");
const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** From 1 for an ace to 13 for a king. */
export const rankOf = (card: Card): number => RANK_LETTERS.indexOf(card[0]) + 1;
export const suitOf = (card: Card): Suit => card[1] as Suit;

/** "six". */
export const rankName = (rank: number): string => RANK_NAMES[rank - 1];

/** "sixes". */
export const rankPlural = (rank: number): string => `${rankName(rank)}${rank === 6 ? "es" : "s"}`;

/** "a six", "an ace". */
export const aRank = (rank: number): string => `${rank === ACE || rank === 8 ? "an" : "a"} ${rankName(rank)}`;

/** The rank as a card's corner shows it: "A", "10". */
export const rankIndex = (rank: number): string => (rank === 10 ? "10" : RANKS[rank - 1]);

/** "ten", "joker". */
export const shortName = (card: AnyCard): string => (card === JOKER ? "joker" : rankName(rankOf(card)));

/** "ten of hearts". */
export const cardName = (card: AnyCard): string =>
  card === JOKER ? "joker" : `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;

/** "10♥". */
export const formatCard = (card: AnyCard): string =>
  card === JOKER ? "★" : rankIndex(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

const TYPED_SUITS: Readonly<Record<Suit, string>> = { C: "C♣♧", D: "D♦♢", H: "H♥♡", S: "S♠♤" };

/** Reads a card as people type it: `TH`, `10h`, `10♥`. */
export function parseCard(text: string): Result<Card, "unknown-card"> {
  // A phone's keyboard follows a suit symbol with a variation selector.
  const [, rank, symbol] = /^(10|[A2-9TJQK])\s*(\S)[\uFE0E\uFE0F]?$/.exec(text.trim().toUpperCase()) ?? [];
  const suit = symbol && SUITS.find((suit) => TYPED_SUITS[suit].includes(symbol));
  return suit
    ? accept(`${rank === "10" ? "T" : rank}${suit}` as Card)
    : refuse(
        "unknown-card",
        sentence("{text} is not a card. Write its rank, then its suit, such as TH or 10♥.", { text: quote(text) }),
      );
}
