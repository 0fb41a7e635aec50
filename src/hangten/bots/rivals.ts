import { MAX_PLAYERS } from "../match.js";
import type { Hand } from "./hand.js";
import { MAX_CLOCK } from "./style.js";

/** What one seat sees of the others at the start of its turn. */
export class Rivals {
  /** The fewest face-down cards that any has. */
  clock = 0;
  /** How many they are, and their face-down cards and loose points in all. */
  count = 0;
  down = 0;
  points = 0;
  /** By pile, the ranks that would give a pair, or a four, to a rival who moves before that pile is covered. */
  readonly pairs = Array.from({ length: MAX_PLAYERS + 1 }, () => 0);
  readonly fours = [...this.pairs];

  survey(hands: readonly Hand[], seat: number): void {
    const players = hands.length;
    let clock = MAX_CLOCK;
    let pairs = 0;
    let fours = 0;
    this.down = this.points = 0;
    for (let step = 1; step < players; step++) {
      const other = seat + step < players ? seat + step : seat + step - players;
      const rival = hands[other];
      this.pairs[other] = pairs;
      this.fours[other] = fours;
      this.down += rival.downCount;
      this.points += rival.loosePoints;
      clock = Math.min(clock, rival.downCount);
      // From the seat that is out, nobody moves again.
      if (clock === 0) continue;
      pairs |= rival.looseRanks;
      fours |= rival.nearFours;
    }
    // All who still move can take from this seat's pile, and from the centre.
    this.pairs[seat] = this.pairs[players] = pairs;
    this.fours[seat] = this.fours[players] = fours;
    this.clock = clock;
    this.count = players - 1;
  }
}
