// Cards as parts of a sentence. Each form is a message of its own, since an article depends on its noun.
import { type AnyCard, JOKER, RANKS } from "./card.js";
import { type Sentence, sentence } from "./sentence.js";

/** A rank from 1 to 13, or a card that has it. */
type Ranked = number | AnyCard;

const rankOf = (of: Ranked): { rank: string } => ({ rank: typeof of === "number" ? RANKS[of - 1] : of[0] });

/** "six". */
export const rankWord = (of: Ranked): Sentence =>
  sentence(
    "{rank, select, A {ace} 2 {two} 3 {three} 4 {four} 5 {five} 6 {six} 7 {seven} 8 {eight} 9 {nine} T {ten} J {jack} Q {queen} K {king} other {joker}}",
    rankOf(of),
  );

/** "the six". */
export const theRank = (of: Ranked): Sentence =>
  sentence(
    "{rank, select, A {the ace} 2 {the two} 3 {the three} 4 {the four} 5 {the five} 6 {the six} 7 {the seven} 8 {the eight} 9 {the nine} T {the ten} J {the jack} Q {the queen} K {the king} other {the joker}}",
    rankOf(of),
  );

/** "a six". */
export const anyOfRank = (of: Ranked): Sentence =>
  sentence(
    "{rank, select, A {an ace} 2 {a two} 3 {a three} 4 {a four} 5 {a five} 6 {a six} 7 {a seven} 8 {an eight} 9 {a nine} T {a ten} J {a jack} Q {a queen} K {a king} other {a joker}}",
    rankOf(of),
  );

/** "sixes". */
export const ranksWord = (of: Ranked): Sentence =>
  sentence(
    "{rank, select, A {aces} 2 {twos} 3 {threes} 4 {fours} 5 {fives} 6 {sixes} 7 {sevens} 8 {eights} 9 {nines} T {tens} J {jacks} Q {queens} K {kings} other {jokers}}",
    rankOf(of),
  );

/** "six of hearts". */
export const cardWords = (card: AnyCard): Sentence =>
  card === JOKER
    ? rankWord(card)
    : sentence(
        "{suit, select, C {{rank} of clubs} D {{rank} of diamonds} H {{rank} of hearts} other {{rank} of spades}}",
        {
          rank: rankWord(card),
          suit: card[1],
        },
      );

/** "the six of hearts". Other languages choose the article by the rank. */
export const theCard = (card: AnyCard): Sentence =>
  sentence("{rank, select, other {the {card}}}", { ...rankOf(card), card: cardWords(card) });
