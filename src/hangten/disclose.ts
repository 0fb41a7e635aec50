import { PACK } from "./hole.js";
import { LAYOUT_SIZE } from "./layout.js";
import type { MatchRecord } from "./match.js";

/** The record of a finished match, with the cards that nobody drew put in order. It replays the same, and tells no secret. */
export function disclose(record: MatchRecord): MatchRecord {
  const shuffles = record.shuffles.map((shuffle) => shuffle.split(" "));
  const seen: number[] = shuffles.map((order) => (order.length === PACK.length ? record.players * LAYOUT_SIZE + 1 : 0));
  let current = 0;
  for (const move of record.moves) {
    if (move === "next") current = shuffles.findIndex((order, i) => i > current && order.length === PACK.length);
    if (move !== "deck") continue;
    if (seen[current] === shuffles[current].length) current++;
    seen[current]++;
  }
  return {
    ...record,
    shuffles: shuffles.map((order, i) => [...order.slice(0, seen[i]), ...order.slice(seen[i]).sort()].join(" ")),
  };
}
