import { expect, test } from "vitest";
import { rankOf } from "../../cards/card.js";
import { pick, seededRandom } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { deal } from "../deal.js";
import { fits, RULES } from "../presets.js";
import { cardsLeft, legalMoves, legalPlays, outcome, play, replay } from "../rules.js";
import { reasonFor } from "./reason.js";
import { sightOf } from "./sight.js";

// Each fact is counted again here, from the rules alone.

const after = (position, moves) => unwrap(replay(position, moves)).at(-1);
const runsFrom = (position) => [
  "",
  ...legalPlays(position).flatMap((move) => runsFrom(after(position, move)).map((run) => move + run)),
];
const cardsOf = (position, run) =>
  unwrap(replay(position, run))
    .slice(1)
    .map(({ foundation }) => foundation);
const laterRuns = (end) =>
  end.stock.flatMap((foundation) =>
    runsFrom({ ...end, foundation }).map((run) => cardsOf({ ...end, foundation }, run)),
  );
const ofRank = (end, rank) => end.columns.flat().filter((card) => rankOf(card) === rank).length;
const takers = (end, rank) =>
  [...end.columns.flat(), ...end.stock].filter((card) => fits(end.rules, rankOf(card), rank)).length;
const isShort = (end, rank) => ofRank(end, rank) > takers(end, rank);

const IS_TRUE = {
  clears: (_, ours) => outcome(ours) === "won",
  "last-run": ({ left }, ours) => ours.stock.length === 0 && cardsLeft(ours) === left,
  stranded: ({ card }, ours, theirs) =>
    theirs.columns.flat().includes(card) && takers(theirs, rankOf(card)) === 0 && !isShort(ours, rankOf(card)),
  outnumbered: ({ rank, cards, neighbours }, ours, theirs) =>
    cards === ofRank(theirs, rank) && neighbours === takers(theirs, rank) && cards > neighbours && !isShort(ours, rank),
  "broken-run": ({ card, length }, ours, theirs) =>
    !theirs.columns.flat().includes(card) &&
    laterRuns(ours).some((run) => run.length === length && run.slice(1, -1).includes(card)) &&
    laterRuns(theirs).every((run) => run.length < length),
  "tall-column": ({ column, height }, ours, theirs) =>
    theirs.columns[column].length === height &&
    theirs.columns.every(({ length }) => length <= height) &&
    ours.columns[column].length < height,
  longer: ({ more }, ours, theirs) => more > 0 && cardsLeft(theirs) - cardsLeft(ours) === more,
  outs: ({ outs, unseen }, ours) =>
    unseen === ours.stock.length &&
    outs === ours.stock.filter((foundation) => legalPlays({ ...ours, foundation }).length > 0).length,
};

test("every reason is true of its position, and every kind is given", () => {
  const random = seededRandom(1);
  const given = new Set();
  for (let number = 1; number <= 40; number++) {
    let position = deal(number, RULES[number % RULES.length]);
    while (outcome(position) === "playing") {
      const runs = runsFrom(position);
      const [run, rival] = [pick(runs, random), pick(runs, random)];
      const reason = reasonFor(sightOf(position), run, rival);
      const holds = IS_TRUE[reason.code](reason, after(position, run), after(position, rival));
      expect(holds, JSON.stringify({ position, run, rival, reason })).toBe(true);
      given.add(reason.code);
      position = after(position, runs.toSorted((a, b) => b.length - a.length)[0]);
      if (legalMoves(position).includes("d")) position = unwrap(play(position, "d"));
    }
  }
  expect(given).toEqual(new Set(Object.keys(IS_TRUE)));
});
