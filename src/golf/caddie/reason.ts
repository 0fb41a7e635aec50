import { type Card, rankName, rankOf } from "../../cards/card.js";
import { sum } from "../../cards/statistics.js";
import { allOf } from "../../cards/words.js";
import { fits } from "../presets.js";
import { cardsLeft, legalPlays, topRank } from "../rules.js";
import { type Sight, stockSize } from "./sight.js";

const NUMBERS =
  "none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen".split(
    " ",
  );

const inWords = (amount: number): string => NUMBERS[amount] ?? String(amount);
const cards = (amount: number): string => (amount === 1 ? "one card" : `${inWords(amount)} cards`);

function afterRun(sight: Sight, run: string): Sight {
  const columns = sight.columns.map((column) => [...column]);
  let foundation = sight.foundation;
  for (const move of run) foundation = columns[Number(move) - 1].pop() as Card;
  return { ...sight, foundation, columns };
}

/** "five of the eleven unseen cards play on": how many would let a run begin, if drawn now. */
function prospects(sight: Sight): string {
  const exposed = sight.columns.flatMap((column) => column.slice(-1).map(rankOf));
  const starts = (top: number): boolean => exposed.some((rank) => fits(sight.rules, top, rank));
  const useful = sum(sight.unseen.filter((_, i) => starts(i + 1)));
  const all = stockSize(sight);
  if (all === 1) return `the last unseen card ${useful ? "plays on" : "does not play on"}`;
  if (useful === all) return `${all === 2 ? "both" : `all ${inWords(all)}`} unseen cards play on`;
  if (useful === 0 && all === 2) return "neither of the two unseen cards plays on";
  return `${inWords(useful)} of the ${inWords(all)} unseen cards ${useful > 1 ? "play" : "plays"} on`;
}

/** "the six and the eight". An empty foundation takes too many to name. */
function playable(sight: Sight): string {
  const ranks = new Set(legalPlays(sight).map((move) => topRank(afterRun(sight, move))));
  return ranks.size > 2 ? "every card" : allOf([...ranks].map((rank) => `the ${rankName(rank)}`));
}

/** One sentence on the advice to play `run` and then draw. It states only what can be counted on the table. */
export function reasonFor(sight: Sight, run: string): string {
  const end = afterRun(sight, run);
  const left = cardsLeft(end);
  const playsOn = legalPlays(end).length > 0;
  if (left === 0) return run ? "This run clears the columns." : "The hole is won.";
  if (stockSize(sight) === 0) {
    return run ? `The stock is empty, and this run leaves the fewest cards: ${inWords(left)}.` : "No move is left.";
  }
  if (!run) return `${playsOn ? `Save ${playable(sight)}, and draw` : "Nothing plays, so draw"}: ${prospects(end)}.`;
  const last = rankName(topRank(end));
  if (playsOn) return `${run.length === 1 ? `Play the ${last}, and stop` : `Stop at the ${last}`}: ${prospects(end)}.`;
  return `Play ${run.length === 1 ? `the ${last}` : `${cards(run.length)}, ending on the ${last}`}, then draw: ${prospects(end)}.`;
}
