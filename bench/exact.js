// Exact values for Golf with the stock's order unknown, to check the caddie against. It shares no code with the caddie.
//   npm run -s bench:exact -- DEALS... [--rules golf] > FILE
// Each deal is played carelessly, and each position on the way in which a card plays is printed as a line of JSON, with
// the expected score (`scores`) and the chance to win (`odds`) after each legal move. A deal takes minutes, and 1 to 2 GB.
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { KING, rankOf } from "../dist/cards/card.js";
import { pick, seededRandom } from "../dist/cards/random.js";
import { unwrap } from "../dist/cards/result.js";
import { parseDealRange } from "../dist/cli/shared/deals.js";
import { numberOption, rulesOption } from "../dist/cli/shared/options.js";
import { runProgram } from "../dist/cli/shared/program.js";
import { deal } from "../dist/golf/deal.js";
import * as presets from "../dist/golf/presets.js";
import { DRAW, legalMoves, legalPlays, MAX_STOCK, outcome, play, topRank } from "../dist/golf/rules.js";

const TOPS = KING + 1;

/** What a finished hole pays, the more the better, and how a mean payoff is printed. */
const GOALS = {
  scores: { payoff: (cards, stock) => -(cards || -stock), figure: (payoff) => 0 - payoff },
  odds: { payoff: (cards) => Number(cards === 0), figure: (payoff) => payoff },
};

/** Every tableau of a position's columns, numbered in a mixed base whose digits are the heights. */
function tableauxOf({ rules, columns }) {
  const strides = [1];
  for (const { length } of columns) strides.push(strides.at(-1) * (length + 1));
  const count = strides.pop();
  const heightsOf = (tableau) => columns.map(({ length }, i) => Math.floor(tableau / strides[i]) % (length + 1));
  // Each way to play a card: from which tableau and on which top card, to which tableau and top card.
  const plays = [];
  const cards = new Uint8Array(count);
  const firstPlay = new Int32Array(count + 1);
  for (let tableau = 0; tableau < count; tableau++) {
    for (const [i, height] of heightsOf(tableau).entries()) {
      cards[tableau] += height;
      if (height === 0) continue;
      const rank = rankOf(columns[i][height - 1]);
      for (let top = 1; top <= KING; top++) {
        if (presets.fits(rules, top, rank)) plays.push(tableau * TOPS + top, (tableau - strides[i]) * TOPS + rank);
      }
    }
    firstPlay[tableau + 1] = plays.length;
  }
  const numberOf = (position) => position.columns.reduce((sum, { length }, i) => sum + length * strides[i], 0);
  return { count, cards, firstPlay, plays: Int32Array.from(plays), numberOf };
}

/** From the value of drawing at each tableau, fills in the value of best play at each tableau with each top card. */
function bestPlay({ count, firstPlay, plays }, drawing, best) {
  for (let tableau = 0; tableau < count; tableau++) {
    for (let top = 0; top < TOPS; top++) best[tableau * TOPS + top] = drawing[tableau];
    for (let i = firstPlay[tableau]; i < firstPlay[tableau + 1]; i += 2) {
      best[plays[i]] = Math.max(best[plays[i]], best[plays[i + 1]]);
    }
  }
}

const copiesOf = (stock) =>
  Array.from({ length: TOPS }, (_, rank) => stock.filter((card) => rankOf(card) === rank).length);

/** Dynamic programming over every tableau and every part of the first position's stock, from the empty one up. */
function valuesOfMoves(positions, tableaux, { payoff, figure }) {
  const { count, cards, numberOf } = tableaux;
  const whole = copiesOf(positions[0].stock);
  const best = new Float32Array(count * TOPS);
  const values = new Map();
  let stocks = new Map([[String(copiesOf([])), Float32Array.from(cards, (left) => payoff(left, 0))]]);
  for (let size = 0; stocks.size > 0; size++) {
    const larger = new Map();
    for (const [key, drawing] of stocks) {
      stocks.delete(key);
      drawing[0] = payoff(0, size);
      bestPlay(tableaux, drawing, best);
      for (const position of positions.filter(({ stock }) => String(copiesOf(stock)) === key)) {
        const after = (next) => best[numberOf(next) * TOPS + topRank(next)];
        const value = (move) => (move === DRAW ? drawing[numberOf(position)] : after(unwrap(play(position, move))));
        values.set(
          position,
          Object.fromEntries(legalMoves(position).map((move) => [move, Number(figure(value(move)).toFixed(5))])),
        );
      }
      // This stock is what is left when a rank is drawn from one that is a card larger.
      const copies = key.split(",").map(Number);
      for (let rank = 1; rank <= KING; rank++) {
        if (copies[rank] === whole[rank]) continue;
        const from = String(copies.with(rank, copies[rank] + 1));
        if (!larger.has(from)) larger.set(from, new Float32Array(count));
        const [sums, chance] = [larger.get(from), (copies[rank] + 1) / (size + 1)];
        for (let tableau = 0; tableau < count; tableau++) sums[tableau] += chance * best[tableau * TOPS + rank];
      }
    }
    stocks = larger;
  }
  return values;
}

/** Positions of one hole, in the order of play, each with its exact `scores` and `odds`. */
export function withExactValues(positions) {
  const tableaux = tableauxOf(positions[0]);
  const [scores, odds] = Object.values(GOALS).map((goal) => valuesOfMoves(positions, tableaux, goal));
  return positions.map((position) => ({ ...position, scores: scores.get(position), odds: odds.get(position) }));
}

/** The first position of each run in which a card plays, for a player who plays any card that fits. */
function carelessPositions(start, random) {
  const positions = [];
  for (let position = start, move = DRAW; outcome(position) === "playing"; position = unwrap(play(position, move))) {
    const plays = legalPlays(position);
    if (move === DRAW && plays.length > 0) positions.push(position);
    move = plays.length > 0 ? pick(plays, random) : DRAW;
  }
  return positions;
}

function run(words, { rules, stock }) {
  for (const { first, last } of words.map(parseDealRange)) {
    for (let number = first; number <= last; number++) {
      const all = carelessPositions(deal(number, rules), seededRandom(Number(number)));
      const positions = all.filter((position) => position.stock.length <= stock);
      if (positions.length > 0) for (const solved of withExactValues(positions)) console.log(JSON.stringify(solved));
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const program = new Command("bench:exact")
    .argument("<deals...>", "deal numbers or ranges")
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(
      numberOption(
        "--stock <number>",
        "only positions with at most this many cards in the stock",
        0,
        MAX_STOCK,
      ).default(MAX_STOCK),
    )
    .action(run);
  await runProgram(program);
}
