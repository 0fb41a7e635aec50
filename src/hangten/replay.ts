import type { Card } from "../cards/card.js";
import type { Shuffle } from "../cards/random.js";
import { type Result, refuse } from "../cards/result.js";
import { type Match, type MatchRecord, type MoveRefusal, play, startMatch } from "./match.js";

const sameCards = (a: readonly string[], b: readonly string[]): boolean => a.toSorted().join() === b.toSorted().join();

/** The match that a record describes. To stop early, pass a record with fewer moves. */
export function replay(record: MatchRecord): Result<Match, MoveRefusal | "bad-setup" | "bad-shuffle"> {
  if (!Array.isArray(record.moves) || !Array.isArray(record.shuffles))
    return refuse("bad-setup", "A record needs a list of moves and a list of shuffles.");
  let used = 0;
  let sound = true;
  const shuffle: Shuffle = (cards) => {
    const order = record.shuffles[used++]?.split(" ") ?? [];
    sound = sameCards(order, cards);
    return sound ? (order as Card[]) : cards;
  };

  let match: Result<Match, MoveRefusal | "bad-setup"> = startMatch(record, shuffle);
  for (const [i, move] of record.moves.entries()) {
    if (!match.ok || !sound) break;
    match = play(match.value, move, shuffle);
    if (!match.ok) return refuse(match.code, `Move ${i + 1}: ${match.message}`);
  }
  return sound
    ? match
    : refuse("bad-shuffle", `Shuffle ${used} is missing, or is not of the cards that were shuffled.`);
}
