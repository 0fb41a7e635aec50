// The pictures of the rules pages must be true in every preset that shows them.
import { expect, test } from "vitest";
import { rankOf } from "../cards/card.js";
import { parseRules } from "../family/rules.js";
import { fits, RULES as GOLF } from "../golf/presets.js";
import { mayOpen, PLACES, ROW } from "../hangten/layout.js";
import { RULES as HANG_TEN } from "../hangten/presets.js";
import { GROUP_SCORES, score } from "../hangten/score.js";
import { workedLayout } from "./matches/family/example.js";
import { examples, OPENING } from "./matches/hangten/examples.js";
import { RUN } from "./solitaire/hole/examples.js";

test.each(GOLF)("the run is legal in %s", (rules) => {
  for (const [i, card] of RUN.slice(1).entries()) expect(fits(rules, rankOf(RUN[i]), rankOf(card))).toBe(true);
});

test.each(HANG_TEN)("the opening is legal in %s, and each group scores as it is shown", (rules) => {
  expect(mayOpen(rules, ...PLACES.filter((place) => OPENING[place - 1]))).toBe(true);
  for (const { kind, cards, across } of examples(rules)) {
    const layout = PLACES.map(() => null);
    for (const [i, card] of cards.entries()) layout[Math.floor(i / across) * ROW + (i % across)] = card;
    expect(score(layout, rules)).toMatchObject({ score: GROUP_SCORES[kind], groups: [{ kind }] });
  }
});

test.each([
  ["four", ["7 + 7 = 14", "0 + 2 = 2"], 16],
  [{ preset: "four", cancel: true, jokers: -2 }, ["matched, 0", "0 − 2 = −2"], -2],
  ["six", ["matched, 0", "−2 + 5 = 3", "0 + 10 = 10"], 13],
  [{ preset: "six", cancel: false, twos: 2 }, ["9 + 9 = 18", "2 + 5 = 7", "0 + 10 = 10"], 35],
  ["eight", ["matched, −5", "matched, −5", "0 + 6 = 6", "2 − 5 = −3"], -7],
  [{ preset: "eight", bonus: false, jokers: null }, ["matched, 0", "matched, 0", "0 + 6 = 6", "2 + 10 = 12"], 18],
  ["nine", ["matched, 0", "6 + 6 + 1 = 13", "−2 + 0 + 10 = 8"], 21],
])("Family Golf's worked layout follows the rules %j", (rules, sums, total) => {
  expect(workedLayout(parseRules(rules).value)).toMatchObject({ sums, total });
});
