import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOTS, botMove, cardsOf, coach, houseRules, playOut } from "../../../e2e/support/holes.js";
import { readView } from "../../bots.js";
import { shortName } from "../../cards/card.js";
import { pick, seededRandom, shuffled } from "../../cards/random.js";
import { unwrap } from "../../cards/result.js";
import { say } from "../../cards/say.js";
import { faceDown } from "../../match/hole.js";
import { leadOf } from "../../match/search.js";
import { LEVELS } from "../../match/seats.js";
import { FAMILY } from "../game.js";
import { holeMoves, packOf } from "../hole.js";
import { PRESET_NAMES, parseRules, sizeOf } from "../rules.js";
import { points, score } from "../score.js";
import { Hand, scoresOf } from "./hand.js";
import { explain } from "./reasons.js";

const { casual, club } = BOTS;
const hurriedExpert = (view, random) => botMove("expert", view, random, 0.1);

/** Seat 0's view, against one opponent. */
function viewFrom({ rules: choice = "six", own, other, pile = "7S", held = null, ...rest }) {
  const rules = unwrap(parseRules(choice));
  const known = [own, other].map(cardsOf);
  const layouts = rules.preset === "four" ? known.map((layout) => layout.map(() => null)) : known;
  const deck = packOf(rules, 2).length - 2 * sizeOf(rules) - cardsOf(pile).length - (held ? 1 : 0);
  const table = { seat: 0, dealer: 1, hole: 1, holes: 9, totals: [0, 0], phase: held ? "place" : "draw", out: null };
  const view = { game: "family", rules, ...table, layouts, known, pile: cardsOf(pile), deck, held, ...rest };
  return { ...view, legal: holeMoves({ ...view, turn: 0, held: held && { source: "deck" } }) };
}
const ask = (bot, position) => bot(viewFrom(position), seededRandom(1));

test.each(PRESET_NAMES)("a hand scores as the rules do in %s", (preset) => {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(seed);
    const rules = houseRules(preset, random);
    const few = shuffled([null, "2C", "8D", "KS", rules.jokers ? "XX" : "AH"], random).slice(0, 2 + (seed % 3));
    const layout = Array.from({ length: sizeOf(rules) }, () => pick(few, random));
    expect(new Hand(scoresOf(rules), layout).score).toBe(score(layout, rules).score);
  });
  fc.assert(property, { numRuns: 100 });
});

describe.each(LEVELS)("%s", (level) => {
  const bot = level === "expert" ? hurriedExpert : BOTS[level];

  test.each(PRESET_NAMES)("plays %s against itself, under any house rules, until somebody goes out", (preset) => {
    for (let seed = 0; seed < (level === "expert" ? 5 : 20); seed++) {
      const { match } = playOut(houseRules(preset, seededRandom(seed)), Array(2 + (seed % 5)).fill(bot), seed, FAMILY);
      expect(match.hole.out).not.toBeNull();
    }
  });

  test.each(PRESET_NAMES)("needs only the protocol's fields of %s, and repeats for a seed", (preset) => {
    for (const { view } of playOut(preset, [club, club], 1, FAMILY).steps) {
      expect(bot(unwrap(readView(FAMILY, view)), seededRandom(7))).toBe(bot(view, seededRandom(7)));
    }
  });

  test("matches a column of queens from the pile", () => {
    expect(ask(bot, { own: "QC 3D . / . . .", other: "5C 6D . / . . .", pile: "QH" })).toBe("pile");
    expect(ask(bot, { own: "QC 3D . / . . .", other: "5C 6D . / . . .", held: "QH" })).toBe("swap 4");
  });

  test("knocks on a hand that is hard to beat", () => {
    expect(ask(bot, { rules: "four", own: "KC KD / AH KS", other: ". . / . ." })).toBe("knock");
  });
});

describe("the expert", () => {
  test("does not discard the card that the next player needs", () => {
    const position = { own: "JC QD 3H / 4S 4D .", held: "KC" };
    expect(ask(BOTS.expert, { ...position, other: "JH AC AD / . KH KS" })).not.toBe("swap 1");
    expect(ask(BOTS.expert, { ...position, other: "QH AC AD / . KH KS" })).not.toBe("swap 2");
  });

  test("goes out on the last hole if that wins the match, and not if it loses it", () => {
    const position = { own: "5C 3D KH / 5S 3H .", other: "4C 4D KC / 4H 4S .", held: "6C", hole: 9 };
    const rules = { preset: "six", lastTurn: false };
    expect(ask(BOTS.expert, { ...position, rules, totals: [0, 12] })).toBe("swap 6");
    expect(ask(BOTS.expert, { ...position, rules, totals: [12, 0] })).not.toBe("swap 6");
  });
});

test.each([
  ["club", "casual", club, casual, 200],
  ["expert", "club", hurriedExpert, club, 120],
])("%s leads a table of %s players, over all presets, house rules and tables", (_, __, strong, weak, holes) => {
  let lead = 0;
  for (let seed = 0; seed < holes; seed++) {
    const rules = houseRules(PRESET_NAMES[seed % 4], seededRandom(seed));
    const { match } = playOut(rules, [strong, ...Array(1 + (seed % 5)).fill(weak)], seed, FAMILY);
    lead += leadOf(match.scorecard[0], 0);
  }
  expect(lead / holes).toBeGreaterThan(1);
});

test.each([
  [
    { own: "QC 3D . / . . .", other: "5C 6D . / . . .", pile: "QH" },
    "Take the queen from the pile. Put the queen in place of a face-down card. That makes a column of queens, which scores 0.",
  ],
  [{ rules: "four", own: "KC KD / AH KS", other: ". . / . ." }, "Knock now. Your cards count 1."],
])("the coach explains %j", (position, reason) => {
  expect(coach(viewFrom(position)).reason).toBe(reason);
});

test("each figure in a reason is true of the real cards, whatever the move", () => {
  const erratic = (view, random) => (random() < 0.3 ? pick(view.legal, random) : club(view, random));
  const met = new Set();
  let claims = {};
  for (let seed = 0; seed < 24; seed++) {
    const rules = houseRules(PRESET_NAMES[seed % 4], seededRandom(seed));
    for (const { match, view, move } of playOut(rules, [erratic, erratic, erratic], seed, FAMILY).steps) {
      const reason = say(explain(view, move, (next) => next.legal[seed % 4]));
      const own = view.known[view.seat];
      const card = view.held ?? view.pile.at(-1);
      const place = move === "pile" ? seed % 4 : Number(move.split(" ")[1]) - 1;
      const unseen = [...match.hole.deck, ...match.hole.cards.flat().filter((_, i) => !view.known.flat()[i])];
      const after = (at) => score(own.with(at, card), rules);
      const saving = (at) => score(own, rules).score - after(at).score;
      claims = {
        "This card counts (\\S+?)[,.]": () => points(card, rules),
        "That takes (\\d+)": () => saving(place),
        "save (?:only|at most) (\\d+)": () => Math.max(...own.map((old, at) => (old ? saving(at) : 0))),
        "column of \\w+, which scores (−?\\d+)": () =>
          after(place).groups.find(({ places }) => places.includes(place + 1)).score,
        "(−?[\\d.]*\\d) on average": () => unseen.reduce((sum, one) => sum + points(one, rules), 0) / unseen.length,
        "(\\d+) unseen cards? could match": () => unseen.filter((one) => shortName(one) === shortName(card)).length,
        "have (\\d) unknown": () => faceDown(own.with(place, card)),
        "finish(?: first,)? with a score of (−?\\d+)": () => after(place).score,
        "(?:cards|know) count (−?\\d+)": () => score(own, rules).score,
      };
      for (const [pattern, truth] of Object.entries(claims)) {
        const said = new RegExp(pattern).exec(reason)?.[1];
        if (said === undefined) continue;
        met.add(pattern);
        expect(Math.abs(Number(said.replace("−", "-")) - truth()), reason).toBeLessThan(0.051);
      }
    }
  }
  expect([...met].sort()).toEqual(Object.keys(claims).sort());
});
