// Learns the style that the expert plays in its playouts, for each preset, and writes src/hangten/bots/learned.ts.
//   npm run build && node scripts/learn-styles.js && npm run format
// It is an evolution strategy: a random change and its opposite play the same holes against the rivals,
// and the style moves towards whichever leads by more. It is seeded, and takes a few minutes.
import { writeFileSync } from "node:fs";
import { below, pick, seededRandom, shuffler } from "../dist/cards/random.js";
import { unwrap } from "../dist/cards/result.js";
import { Futures } from "../dist/hangten/bots/futures.js";
import { Playout } from "../dist/hangten/bots/playout.js";
import { tariffOf } from "../dist/hangten/bots/prices.js";
import { WEIGHTS } from "../dist/hangten/bots/style.js";
import { RIVALS } from "../dist/hangten/bots/styles.js";
import { tableOf } from "../dist/hangten/bots/table.js";
import { legalMoves, play, startMatch } from "../dist/hangten/match.js";
import { PRESETS, RULES } from "../dist/hangten/presets.js";
import { viewOf } from "../dist/hangten/view.js";

const STEPS = 180;
const CHANGES = 24;
const HOLES = 360;
const HOLES_AN_OPENING = 3;
const RATE = 0.075;
const CURVE = 6;

// From `club` the search settles a point a hole lower: it never finds that high cards are worth having early on,
// when rivals throw them away.
const START = {
  loose: [0, 1, 2.5, 3, 0, 1.5],
  loosePerPoint: [1, 0.55, 0.15, -0.05, -0.15, 0.2],
  pair: [0, 0, 0.5, 1],
  pairPerPoint: [0, 0, 0.05, 0.15],
  nearFour: [0, 3, 5, 6],
  nearFourPerPoint: [0, 0.25, 0.2, 0.3],
  runs: [1, 1, 1, 1],
  down: [5.5, 6.5, 7.5, 6, 0, -2],
  downPerRivalDown: [0, -0.4, -0.3, 0, 0.3, 1.4],
  feed: [0.5, 0.5, 0.5, 0.5],
  feedPerPoint: [0.2, 0.15, 0.1, 0.05],
  feedFour: [2, 2, 2, 2],
  deny: [0.5, 0.5, 1, 1],
  denyPerPoint: [0.2, 0.15, 0.1, 0.1],
  denyFour: [2.5, 2, 2, 2],
  deck: [4, 4.5, 6, 6],
  deckPerRelief: [0.8, 0.8, 0.9, 1],
  deckPerPoint: [0.14, 0.12, 0.05, 0.03],
  jam: [0, 1, 2, 2],
  jamPerPoint: [0, 0.25, 0.3, 0.35],
  nearThreePerPoint: [0, 0.2, 0.2, 0.1],
};

/** The size of a change worth trying. */
function scaleOf(weight) {
  if (weight === "runs" || weight === "deckPerRelief") return 0.07;
  if (weight.endsWith("Point")) return /^d(own|eck)/.test(weight) ? 0.035 : 0.05;
  return weight.startsWith("downPer") ? 0.2 : 0.45;
}

/** The weights that can matter in a preset. */
function weightsOf(rules) {
  const { aligned, threes } = PRESETS[rules];
  const idle = [...(aligned ? [] : ["jam", "diagonal"]), ...(aligned && threes ? [] : ["nearThree"])];
  return WEIGHTS.filter((weight) => !idle.includes(weight.replace("PerPoint", "")) && (threes || weight !== "runs"));
}

/** A hole whose opening cards have been turned up. Most are for four players, as most games are. */
function opening(rules, random) {
  const players = pick([4, 4, 4, 4, 5, 6], random);
  const shuffle = shuffler(random);
  let match = unwrap(startMatch({ rules, players, holes: 1, dealer: below(players, random) }, shuffle));
  while (match.hole.phase === "reveal") match = unwrap(play(match, pick(legalMoves(match), random), shuffle));
  const view = viewOf(match, match.hole.turn);
  const table = tableOf(view);
  const rivals = table.hands.map(() => tariffOf(pick(RIVALS, random), rules));
  return { table, rivals, playout: new Playout(table), futures: new Futures(view, random) };
}

/** The points by which seat 0 leads the mean of the others. */
function lead({ table, rivals, playout, futures }, tariff) {
  playout.play(table, futures.cards, futures.offset, rivals.with(0, tariff));
  const [own, ...others] = playout.hands;
  return others.reduce((sum, hand) => sum + hand.score, 0) / others.length - own.score;
}

function learn(rules) {
  const random = seededRandom(1);
  const weights = weightsOf(rules);
  const openings = Array.from({ length: 2000 }, () => opening(rules, random));
  const scales = weights.flatMap((weight) => Array(CURVE).fill(scaleOf(weight)));
  const styleOf = (numbers) =>
    Object.fromEntries(weights.map((weight, i) => [weight, numbers.slice(i * CURVE, (i + 1) * CURVE)]));
  let numbers = weights.flatMap((weight) => Array.from({ length: CURVE }, (_, i) => START[weight]?.[i] ?? 0));

  for (let step = 0; step < STEPS; step++) {
    const rate = RATE * (1 - step / STEPS);
    const moved = [...numbers];
    let mean = 0;
    for (let trial = 0; trial < CHANGES; trial++) {
      const change = scales.map((scale) => (random() < 0.5 ? -scale : scale));
      const [plus, minus] = [1, -1].map((sign) =>
        tariffOf(styleOf(numbers.map((n, i) => n + sign * change[i])), rules),
      );
      let edge = 0;
      for (let i = 0, hole; i < HOLES; i++) {
        if (i % HOLES_AN_OPENING === 0) hole = pick(openings, random);
        hole.futures.next();
        const leads = [lead(hole, plus), lead(hole, minus)];
        edge += (leads[0] - leads[1]) / HOLES;
        mean += (leads[0] + leads[1]) / (2 * HOLES * CHANGES);
      }
      for (const [i, amount] of change.entries()) moved[i] += rate * edge * amount;
    }
    numbers = moved;
    if (step % 20 === 19) console.error(`${rules}, step ${step + 1}: leads by ${mean.toFixed(2)} points a hole`);
  }
  return styleOf(numbers.map((number) => Number(number.toFixed(2))));
}

const learned = Object.fromEntries(RULES.map((rules) => [rules, learn(rules)]));
writeFileSync(
  new URL("../src/hangten/bots/learned.ts", import.meta.url),
  `// Written by scripts/learn-styles.js.
import type { Rules } from "../presets.js";
import type { Style } from "./style.js";

export const LEARNED: Readonly<Record<Rules, Style>> = ${JSON.stringify(learned)};
`,
);
