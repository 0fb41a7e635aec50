// Learns the policy that a game's expert plays in its playouts, for each preset, and writes src/GAME/bots/learned.ts.
//   npm run build && node scripts/learn-policies.js GAME [PRESET...] && npm run format
// It is an evolution strategy: a random change and its opposite play the same holes against the opponents,
// and the policy moves towards whichever leads by more. It is seeded, and takes some minutes.
import { writeFileSync } from "node:fs";
import { below, pick, seededRandom, shuffler } from "../dist/cards/random.js";
import { unwrap } from "../dist/cards/result.js";
import { scoresOf } from "../dist/family/bots/hand.js";
import { Playout as FamilyPlayout } from "../dist/family/bots/playout.js";
import * as family from "../dist/family/bots/policies.js";
import { GAMES, parseGame } from "../dist/games.js";
import { Determinisations, Playout, positionOf } from "../dist/hangten/bots/playout.js";
import * as hangten from "../dist/hangten/bots/policies.js";
import { presetOf } from "../dist/match/game.js";
import { advance, begin, legalMoves } from "../dist/match/match.js";
import { leadOf } from "../dist/match/search.js";
import { viewOf } from "../dist/match/view.js";

const CHANGES = 24;
const HOLES = 360;
const HOLES_AN_OPENING = 3;
const RATE = 0.075;

// For each game: the policy to start from, the size of a change worth trying in each weight that can matter in a
// preset, and `trial`, which makes a function that plays two priced policies through the same random hole.
const LESSONS = {
  hangten: {
    steps: 180,
    curve: 6,
    tables: [4, 4, 4, 4, 5, 6],
    // From `club` the search settles a point a hole lower: it never finds that high cards are worth having early on,
    // when opponents throw them away.
    start: {
      loose: [0, 1, 2.5, 3, 0, 1.5],
      loosePerPoint: [1, 0.55, 0.15, -0.05, -0.15, 0.2],
      pair: [0, 0, 0.5, 1],
      pairPerPoint: [0, 0, 0.05, 0.15],
      nearFour: [0, 3, 5, 6],
      nearFourPerPoint: [0, 0.25, 0.2, 0.3],
      runs: [1, 1, 1, 1],
      down: [5.5, 6.5, 7.5, 6, 0, -2],
      downPerOpponentDown: [0, -0.4, -0.3, 0, 0.3, 1.4],
      feed: [0.5, 0.5, 0.5, 0.5],
      feedPerPoint: [0.2, 0.15, 0.1, 0.05],
      feedFour: [2, 2, 2, 2],
      deny: [0.5, 0.5, 1, 1],
      denyPerPoint: [0.2, 0.15, 0.1, 0.1],
      denyFour: [2.5, 2, 2, 2],
      deck: [4, 4.5, 6, 6],
      deckPerRemoval: [0.8, 0.8, 0.9, 1],
      deckPerPoint: [0.14, 0.12, 0.05, 0.03],
      blocked: [0, 1, 2, 2],
      blockedPerPoint: [0, 0.25, 0.3, 0.35],
      nearThreePerPoint: [0, 0.2, 0.2, 0.1],
    },
    weights: Object.keys(new hangten.Weights()),
    scaleOf(weight, { aligned, threes }) {
      if (/^(blocked|diagonal)/.test(weight) && !aligned) return 0;
      if (weight.startsWith("nearThree") && !(aligned && threes)) return 0;
      if (weight === "runs") return threes ? 0.07 : 0;
      if (weight === "deckPerRemoval") return 0.07;
      if (weight.endsWith("Point")) return /^d(own|eck)/.test(weight) ? 0.035 : 0.05;
      return weight.startsWith("downPer") ? 0.2 : 0.45;
    },
    price: hangten.pricesOf,
    opponents: hangten.OPPONENTS,
    trial(view, seats, random) {
      const position = positionOf(view);
      const [playout, unseen] = [new Playout(position), new Determinisations(view, random)];
      return (pair) => {
        unseen.next();
        return pair.map((own) => playout.play(position, unseen, seats.with(0, own)));
      };
    },
  },
  family: {
    steps: 100,
    curve: 3,
    variants: { unmatched: { preset: "six", cancel: false } },
    tables: [2, 3, 4, 4, 4, 4, 5, 6],
    start: {
      ...family.SOUND,
      knock: [0, 8, 14],
      knockPerGain: [0, 4, 4],
      twin: [0, 2, 3],
      lowDiscard: [0.1, 0.1, 0.1],
      matchingDiscard: [0.2, 0.2, 0.2],
    },
    weights: Object.keys(new family.Weights()),
    scaleOf(weight, { memory, rows, rules }) {
      if (memory)
        return (
          { unknown: 0.45, unknownPerOther: 0.2, highCard: 0.1, deck: 0.45, knock: 1.5, knockPerGain: 0.5 }[weight] ?? 0
        );
      if (
        weight.startsWith("knock") ||
        weight === "penalty" ||
        (weight === "twin" && !rules.bonus) ||
        (weight.startsWith("fillTwo") && rows < 3)
      )
        return 0;
      if (!rules.cancel && /^(fill|replace|matching)/.test(weight)) return 0;
      if (weight === "out" || weight === "twin") return 0.9;
      if (weight.endsWith("PerPoint")) return 0.06;
      return /Discard|Lead|highCard/.test(weight) ? 0.1 : weight.includes("Per") ? 0.2 : 0.45;
    },
    price: (policy, rules) => family.pricesOf(policy, scoresOf(rules)),
    opponents: family.OPPONENTS,
    trial(view, seats, random) {
      const playout = new FamilyPlayout(view);
      return (pair) => {
        playout.determinise(seats, random);
        return pair.map((own) => {
          playout.policies = seats.with(0, own);
          return playout.play(() => playout.takeTurn());
        });
      };
    },
  },
};

const game = GAMES[unwrap(parseGame(process.argv[2]))];
const lesson = LESSONS[game.name];

/** A hole whose opening cards have been turned up, against opponents who are picked at random. */
function opening(rules, random) {
  const players = pick(lesson.tables, random);
  const shuffle = shuffler(random);
  let state = unwrap(begin(game, { rules, players, holes: 1, dealer: below(players, random) }, shuffle));
  while (state.hole.phase === "reveal")
    state = unwrap(advance(game, state, pick(legalMoves(game, state), random), shuffle));
  const seats = Array.from({ length: players }, () => lesson.price(pick(lesson.opponents, random), rules));
  return lesson.trial(viewOf(game, state, state.hole.turn), seats, random);
}

function learn(preset) {
  const { steps, curve, start } = lesson;
  const random = seededRandom(1);
  const rules = unwrap(game.parseRules(lesson.variants?.[preset] ?? preset));
  const scaleOf = (weight) => lesson.scaleOf(weight, { ...game.presets[presetOf(rules)], rules });
  const weights = lesson.weights.filter(scaleOf);
  const openings = Array.from({ length: 2000 }, () => opening(rules, random));
  const scales = weights.flatMap((weight) => Array(curve).fill(scaleOf(weight)));
  const policyOf = (numbers) =>
    Object.fromEntries(weights.map((weight, i) => [weight, numbers.slice(i * curve, (i + 1) * curve)]));
  let numbers = weights.flatMap((weight) => Array.from({ length: curve }, (_, i) => start[weight]?.[i] ?? 0));

  for (let step = 0; step < steps; step++) {
    const rate = RATE * (1 - step / steps);
    const moved = [...numbers];
    let mean = 0;
    for (let tried = 0; tried < CHANGES; tried++) {
      const change = scales.map((scale) => (random() < 0.5 ? -scale : scale));
      const pair = [1, -1].map((sign) => lesson.price(policyOf(numbers.map((n, i) => n + sign * change[i])), rules));
      let edge = 0;
      for (let i = 0, trial; i < HOLES; i++) {
        if (i % HOLES_AN_OPENING === 0) trial = pick(openings, random);
        const [plus, minus] = trial(pair).map((scores) => leadOf(scores, 0));
        edge += (plus - minus) / HOLES;
        mean += (plus + minus) / (2 * HOLES * CHANGES);
      }
      for (const [i, amount] of change.entries()) moved[i] += rate * edge * amount;
    }
    numbers = moved;
    if (step % 20 === 19) console.error(`${preset}, step ${step + 1}: leads by ${mean.toFixed(2)} points a hole`);
  }
  return policyOf(numbers.map((number) => Number(number.toFixed(2))));
}

const { LEARNED } = await import(`../dist/${game.name}/bots/learned.js`);
const presets = process.argv.length > 3 ? process.argv.slice(3) : Object.keys({ ...game.presets, ...lesson.variants });
const learned = { ...LEARNED, ...Object.fromEntries(presets.map((preset) => [preset, learn(preset)])) };
writeFileSync(
  new URL(`../src/${game.name}/bots/learned.ts`, import.meta.url),
  `// Written by scripts/learn-policies.js.
import type { Policy } from "./policies.js";

/** By preset, or variant of one. */
export const LEARNED: Readonly<Record<string, Policy>> = ${JSON.stringify(learned)};
`,
);
