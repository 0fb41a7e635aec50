import fc from "fast-check";
import { DECK, rankOf } from "../../src/cards/card.js";
import { unwrap } from "../../src/cards/result.js";
import { RULES } from "../../src/golf/presets.js";
import { legalMoves, outcome, play, score, topRank } from "../../src/golf/rules.js";

const cards = (text) => text.split(" ").filter(Boolean);

/** A position from text, with the columns parted by slashes: `table("5H", "KC 6D / TD", "9C 2D")`. */
export function table(foundation, columns, stock, rules = "golf") {
  const piles = columns.split("/").map(cards);
  return { rules, foundation, stock: cards(stock), columns: Array.from({ length: 7 }, (_, i) => piles[i] ?? []) };
}

/** The ends of holes, in every preset. They have few ranks, so that runs are long and wins are within reach. */
export const endgames = fc
  .constantFrom("A2345", "9TJQK", "A23QK", "A2JQK", "56789")
  .chain((ranks) => {
    const deck = DECK.filter((card) => ranks.includes(card[0]));
    return fc.tuple(
      fc.constantFrom(...RULES),
      fc.shuffledSubarray(deck, { minLength: deck.length }),
      fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 3, 5), { minLength: 7, maxLength: 7 }),
      fc.constantFrom(0, 1, 2, 3, 4, 4, 4, 5),
      fc.constantFrom(0, 1, 1, 1),
    );
  })
  .map(([rules, shuffled, heights, stock, started]) => {
    const deck = [...shuffled];
    const [foundation = null] = deck.splice(0, started);
    return { rules, foundation, stock: deck.splice(0, stock), columns: heights.map((n) => deck.splice(0, n)) };
  });

/** Expectimax from the rules alone. It gives the mean `payoff` of best play after a move, with the stock unseen. */
function expectimax(payoff) {
  const known = new Map();
  const after = (position, move) => {
    if (move !== "d") return best(unwrap(play(position, move)));
    const { stock } = position;
    const outcomes = stock.map((card, i) => best({ ...position, foundation: card, stock: stock.toSpliced(i, 1) }));
    return outcomes.reduce((a, b) => a + b) / stock.length;
  };
  const best = (position) => {
    const key = `${topRank(position)} ${position.stock.map(rankOf).sort()} ${position.columns.map((c) => c.length)}`;
    if (!known.has(key)) {
      const values = legalMoves(position).map((move) => after(position, move));
      known.set(key, values.length > 0 ? Math.max(...values) : payoff(position));
    }
    return known.get(key);
  };
  return { best, after };
}

/** The true chance to win, for the positions of one hole. */
export const trueOdds = () => expectimax((end) => Number(outcome(end) === "won"));

/** The lowest expected score, negated, for the positions of one hole. */
export const trueMerit = () => expectimax((end) => -score(end));
