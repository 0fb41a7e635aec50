import fc from "fast-check";
import { expect, test } from "vitest";
import { BOTS, coach, playOut, viewFrom } from "../../../e2e/support/holes.js";
import { DECK, rankName, rankOf, rankPlural, SUIT_NAMES, suitOf } from "../../cards/card.js";
import { pick } from "../../cards/random.js";
import { say } from "../../cards/say.js";
import { faceDown } from "../../match/hole.js";
import { viewOf } from "../index.js";
import { PLACES } from "../layout.js";
import { RULES } from "../presets.js";
import { points, score } from "../score.js";
import { shownCards } from "../view.js";
import { whyDeck, whyDiscard, whySwap, whyTake } from "./reasons.js";

const { club } = BOTS;
const erratic = (view, random) => (random() < 0.3 ? pick(view.legal, random) : club(view, random));
const number = (text) => Number(text.replace("−", "-"));

/** Checks each claim of a reason against the whole match, and that the reason says nothing else. */
function verify(reason, { match: { hole }, view }, card, place, seen = new Set()) {
  const { rules, seat } = view;
  const layout = view.layouts[seat];
  const old = layout[place - 1];
  const unseen = [...hole.deck, ...hole.cards.flatMap((ten, s) => ten.filter((_, i) => !hole.layouts[s][i]))];
  const copies = (like) => unseen.filter((other) => rankOf(other) === rankOf(like)).length;
  const before = score(layout, rules);
  const after = (card, place) => score(layout.with(place - 1, card), rules);
  const saving = (card, places) => Math.max(0, ...places.map((at) => before.score - after(card, at).score));
  const groupOf = (card, at) => after(card, at).groups.find(({ places }) => places.includes(at));
  const isNew = (group) => group && !before.groups.some(({ places }) => `${places}` === `${group.places}`);
  const groups = (card) => PLACES.some((at) => isNew(groupOf(card, at)));
  const offers = shownCards(view).map(({ card }) => card);
  const offered = () => Math.max(...offers.map((card) => saving(card, PLACES)));
  const share = (good) => DECK.filter(good).reduce((sum, one) => sum + unseen.filter((c) => c === one).length, 0);
  const made = (kind, total) =>
    isNew(groupOf(card, place)) && groupOf(card, place).kind === kind && groupOf(card, place).score === total;
  const run = () => groupOf(card, place).places.map((at) => (at === place ? card : layout[at - 1]));
  const name = card && rankName(rankOf(card));
  const plural = card && rankPlural(rankOf(card));
  const last = faceDown(layout) === 1;

  const claims = {
    "^(?:Take|Discard) the (\\w+)": (said) => said === name,
    "Put the (\\w+)": (said) => said === name,
    "^Draw from the deck": () => true,
    " from (?:the centre|seat \\d's pile)": () => true,
    "in place of the (\\w+)": (said) => said === rankName(rankOf(old)),
    "in place of a face-down card": () => old === null,
    "That makes a pair of (\\w+), which scores 0": (said) => said === plural && made("pair", 0),
    "That makes three (\\w+), which score 0": (said) => said === plural && made("three", 0),
    "That makes four (\\w+), which score −10": (said) => said === plural && made("four", -10),
    "That makes a run of (\\w+), (\\w+) and (\\w+) of (\\w+), which scores 0": (...said) =>
      made("run", 0) &&
      `${said}` ===
        `${[
          ...run()
            .map(rankOf)
            .sort((a, b) => a - b)
            .map(rankName),
          SUIT_NAMES[suitOf(card)],
        ]}`,
    "That takes (\\d+) points? off your score now": (said) => number(said) === saving(card, [place]),
    "More (\\w+) than (\\w+) are still unseen: (\\d+) against (\\d+)": (mine, other, more, fewer) =>
      `${[mine, other, more, fewer]}` === `${[plural, rankPlural(rankOf(old)), copies(card), copies(old)]}` &&
      number(more) > number(fewer),
    "You then have (\\w+) in two columns side by side. Four of them would score −10": (said) =>
      said === plural &&
      rules !== "standard" &&
      layout.some((other, i) => other?.[0] === card[0] && Math.abs((i % 5) - ((place - 1) % 5)) === 1),
    "This card counts (\\d+)": (said) => number(said) === points(card, rules),
    "An unseen card counts (\\d+\\.\\d) on average": (said) =>
      Math.abs(unseen.reduce((sum, other) => sum + points(other, rules), 0) / unseen.length - said) < 0.051,
    "You then have (\\d) cards? face down": (said) => number(said) === faceDown(layout) - 1 && old === null,
    "(?:No unseen card matches|(\\d+) unseen cards? could match) it": (said = "0") => number(said) === copies(card),
    "You (finish first,|finish) with a score of (−?\\d+)": (how, said) =>
      last && !old && (how === "finish first,") === (view.out === null) && number(said) === after(card, place).score,
    "This card makes no new group": () => !groups(card),
    "Keeping the (\\w+) would save (?:no|(?:only|at most) (\\d+)) points? now": (kept, said = "0") =>
      kept === name &&
      number(said) ===
        saving(
          card,
          PLACES.filter((at) => layout[at - 1]),
        ),
    "If you finished with it, your score would be (−?\\d+)": (said) =>
      last && view.out === null && number(said) === after(card, layout.indexOf(null) + 1).score,
    "There is no other card to take": () => view.legal.length === 1,
    "No other card that you can take makes a new group": () => !offers.some(groups),
    "The other cards that you can take save no points now": () => offered() === 0,
    "The other cards that you can take save (?:only|at most) (\\d+) points? now": (said) => number(said) === offered(),
    "(\\d+) of the (\\d+) unseen cards would save more": (some, all) => {
      const least = offered();
      return number(all) === unseen.length && number(some) === share((card) => saving(card, PLACES) > least);
    },
    "(\\d+) of the (\\d+) unseen cards would make one": (some, all) =>
      number(all) === unseen.length && number(some) === share(groups),
  };
  let rest = reason;
  for (const [pattern, holds] of Object.entries(claims)) {
    const [text, ...said] = new RegExp(pattern).exec(rest) ?? [];
    if (!text) continue;
    expect(holds(...said), `"${text}" in "${reason}"`).toBe(true);
    rest = rest.replace(text, "");
    seen.add(pattern);
  }
  expect(rest, reason).toMatch(/^[. ]+$/);
  return Object.keys(claims).length;
}

test("a reason is true, whatever the move", () => {
  const seen = new Set();
  let claims = Infinity;
  fc.assert(
    fc.property(fc.constantFrom(...RULES), fc.integer({ min: 4, max: 6 }), fc.nat(), (rules, players, seed) => {
      const { steps } = playOut(rules, Array(players).fill(erratic), seed);
      for (const [i, step] of steps.entries()) {
        const { view } = step;
        const check = (reason, card, place) => {
          claims = verify(say(reason), step, card, place, seen);
        };
        const place = PLACES[i % 10];
        if (view.held) {
          check(whyDiscard(view, view.held), view.held);
          for (const at of [place, view.layouts[view.seat].indexOf(null) + 1])
            check(whySwap(view, view.held, at), view.held, at);
        } else if (view.phase === "draw") {
          for (const { card } of shownCards(view)) check(whyTake(view, card, null, place), card, place);
          if (i % 11 === 0 || view.legal.length === 1) check(whyDeck(view));
        }
      }
    }),
    { numRuns: 8 },
  );
  expect(seen.size).toBeGreaterThan(0.8 * claims);
});

test.each(RULES)("following the coach in %s, each card that is taken goes where it was promised", (rules) => {
  const { match, steps } = playOut(rules, [(view) => coach(view).move, club, club, club], 5);
  const turns = steps.filter(({ view }) => view.seat === 0 && view.phase !== "reveal");
  const takes = [...turns.keys()].filter((i) => /^(take|centre)/.test(turns[i].move));
  expect(takes.length).toBeGreaterThan(0);
  for (const i of takes) {
    const [taking, placing] = [turns[i], turns[i + 1]];
    const [promise, sequel] = [coach(taking.view), coach(placing.view)];
    expect([promise.move, sequel.move]).toEqual([taking.move, placing.move]);
    verify(promise.reason, taking, placing.view.held, number(placing.move.split(" ")[1]));
    expect(promise.reason).toContain(sequel.reason.replace(/^.*?\. /, ""));
  }
  expect(coach(viewOf(match, 0)).move).toBe("next");
});

test.each([
  [
    { own: "6C 6D 6H KS . . . . . .", piles: ["", "9C", "6S", "QD"] },
    "Take the six from seat 2's pile. That makes four sixes, which score −10.",
  ],
  [
    { own: "6C 6D 6H 8S 8D 9C 9D 9H 9S .", held: "6S" },
    "Put the six in place of a face-down card. That makes four sixes, which score −10. You finish first, with a score of −20.",
  ],
  [
    { own: "9H TH 6C 6D 8S 8D 4C 4D . .", centre: "JH" },
    "Take the jack from the centre. That makes a run of nine, ten and jack of hearts, which scores 0.",
  ],
  [{ own: ". . . . . . . . . .", phase: "reveal" }, "Turn up any two cards in different rows and different columns."],
])("explains %j", (position, reason) => {
  expect(coach(viewFrom(position)).reason).toBe(reason);
});

test("calls a pile by its player's name", () => {
  const view = viewFrom({ own: "6C 6D 6H KS . . . . . .", piles: ["", "9C", "6S", "QD"] });
  expect(coach(view, ["", "", "Ann", ""]).reason).toMatch(/^Take the six from Ann's pile\./);
});

test("has no advice for a seat that is not to move", () => {
  expect(() => coach(viewFrom({ own: "6C . . . . . 9D . . .", legal: [] }))).toThrow("no move to make");
});
