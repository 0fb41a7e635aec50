// The pictures of the rules pages must be true in every preset that shows them.
import { expect, test } from "vitest";
import { rankOf } from "../cards/card.js";
import { fits, RULES as GOLF } from "../golf/presets.js";
import { mayOpen, PLACES, ROW } from "../hangten/layout.js";
import { RULES as HANG_TEN } from "../hangten/presets.js";
import { GROUP_SCORES, score } from "../hangten/score.js";
import { RUN } from "./golf/examples.js";
import { examples, OPENING } from "./hangten/examples.js";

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
