import { describe, expect, test } from "vitest";
import { BOTS, playOut, viewFrom } from "../../../e2e/support/holes.js";
import { seededRandom } from "../../cards/random.js";
import { LEVELS } from "../../match/seats.js";
import { viewOf } from "../index.js";
import { RULES } from "../presets.js";

const { casual, club, expert } = BOTS;
const ask = (bot, position) => bot(viewFrom(position), seededRandom(1));

describe.each(LEVELS)("%s", (level) => {
  const bot = BOTS[level];

  test.each(RULES)("plays %s against itself until somebody goes out", (rules) => {
    for (let seed = 0; seed < (level === "expert" ? 1 : 12); seed++) {
      const players = 4 + ((seed + RULES.indexOf(rules)) % 3);
      const { hole } = playOut(rules, Array(players).fill(bot), seed).match;
      expect(hole.out).not.toBeNull();
      expect(hole.turnsTaken / players).toBeLessThan(25);
    }
  });

  test("needs only the protocol's fields, and repeats for a seed", () => {
    const { steps } = playOut("standard", [club, club, club, club], 1);
    for (const { view } of steps.filter(({ view }) => view.seat === 0)) {
      const { turn, source, last, turns, scorecard, ...bare } = view;
      expect(bot(bare, seededRandom(7))).toBe(bot(view, seededRandom(7)));
    }
  });

  test("goes on to the next hole", () => {
    const { match } = playOut("grid", [club, club, club, club], 1);
    expect(bot(viewOf(match, 2), seededRandom(1))).toBe("next");
  });

  test("takes a fourth six", () => {
    expect(ask(bot, { own: "6C 6D 6H KS . . . . . .", piles: ["", "9C", "6S", "QD"] })).toBe("take 2");
  });

  test("pairs a king in its column", () => {
    expect(ask(bot, { rules: "classic", own: "AC . . KS . . 3H . . .", held: "KD" })).toBe("swap 9");
  });

  test("plays on when the deck has one card left", () => {
    const view = viewFrom({ own: "6C 6D 9H KS . . . . . .", deck: 1 });
    expect(view.legal).toContain(bot(view, seededRandom(1)));
  });
});

const OUT = "AC AD 3C 3D 4C 4D 5C 5D 7C 7D";
const NEARLY = "AH AS 3H 3S 4H 4S 5H 5S 7H .";
const lastTurn = { rivals: [OUT, NEARLY, NEARLY], out: 1 };

test.each(["standard", "grid"])("only casual overlooks a run in %s", (rules) => {
  const position = { ...lastTurn, rules, own: "9H TH . 2C 2H 6C 8D . 2D 2S", piles: ["", "", "JH", ""] };
  expect([casual, club, expert].map((bot) => ask(bot, position))).toEqual(["deck", "take 2", "take 2"]);
});

test("club keeps a nine while there is time to pair it, and casual does not watch the clock", () => {
  const position = { own: "6C 6D . . . . . . . .", held: "9C" };
  expect([ask(club, position), ask(club, { ...position, ...lastTurn })]).toEqual(["swap 3", "discard"]);
  expect([ask(casual, position), ask(casual, { ...position, ...lastTurn })]).toEqual(["discard", "discard"]);
});

describe("the expert", () => {
  test.each([
    ["Q", "swap 2"],
    ["K", "swap 1"],
  ])("does not discard a %s to a rival who has three", (rank, move) => {
    const rivals = [`${rank}C ${rank}D ${rank}H 3C 3D 4C 4D 5C 5D .`, OUT, NEARLY];
    expect(ask(expert, { own: "QS KS 8C 8D 8H 9C 9D 9H 9S .", held: "8S", rivals, out: 2 })).toBe(move);
  });

  test.each([
    ["Q", "swap 1"],
    ["K", "swap 2"],
  ])("gives up the %s when the rest of them have gone", (rank, move) => {
    const gone = [..."CDHCDHCDHCDH"].map((suit) => rank + suit).join(" ");
    const position = { own: "QS KS 8C 8D 8H 9C 9D 9H 9S .", held: "8S", piles: [`${gone} 6C`, "", "", ""] };
    expect(ask(expert, { ...position, ...lastTurn })).toBe(move);
  });

  test("goes out on the last hole if that wins the match, and not if it loses it", () => {
    const rivals = [NEARLY, NEARLY, NEARLY].map((layout) => layout.replace("7H", "."));
    const position = { own: "8C 8D 8H 8S 9C 9D JC JD JH .", held: "2C", hole: 10, rivals };
    expect(ask(expert, { ...position, totals: [0, 0, 0, 0] })).toBe("swap 10");
    expect(ask(expert, { ...position, totals: [18, 0, 0, 0] })).not.toBe("swap 10");
  });

  test("turns up a card once a hole has dragged on, though it would rather wait", () => {
    const position = { own: "8C 8D 8H 9C 9D 9H JC JD JH .", held: "KC" };
    expect([150, 100].map((deck) => ask(expert, { ...position, deck }))).toEqual(["discard", "swap 10"]);
  });
});

test.each([
  ["club", "casual", 30],
  ["expert", "club", 12],
])("%s scores less than three %s players", (strong, weak, holes) => {
  let lead = 0;
  for (let seed = 0; seed < holes; seed++) {
    const { match } = playOut(RULES[seed % 3], [BOTS[strong], BOTS[weak], BOTS[weak], BOTS[weak]], seed);
    const [own, a, b, c] = match.scorecard[0];
    lead += (a + b + c) / 3 - own;
  }
  expect(lead / holes).toBeGreaterThan(2);
});
