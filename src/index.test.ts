import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as library from "./index.js";

const examplesIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [page, code]);

test.each(["README.md", "docs/library.md"].flatMap(examplesIn))(
  "an example in %s prints what its comments say",
  (_, code) => {
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8", env: {} });
    expect(printed.trim().split("\n")).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, promised]) => promised));
  },
);

// A name may be added to these lists, but never taken from them.
const EXPORTS = {
  top: "RefusalError cardName family golf hangten parseCard seededRandom shuffler unwrap",
  golf: "PRESETS deal hint isWinnable legalMoves outcome parseBoard parseDealNumber parsePosition parseSight play replay score sightOf solve",
  hangten: "BOTS LEVELS PRESETS coach legalMoves play replay score startMatch viewOf winners",
  family: "BOTS LEVELS PRESETS coach legalMoves parseRules play replay score startMatch viewOf winners",
};

test.each(Object.entries(EXPORTS))("the %s exports are those promised, and each is documented", (part, names) => {
  expect(Object.keys({ ...library, top: library }[part]).sort()).toEqual(names.split(" "));
  const manual = readFileSync("docs/library.md", "utf8");
  for (const name of names.split(" ")) expect(manual).toMatch(new RegExp(`\`${name}[\`(]`));
});

test("a bot that is asked out of turn throws, as the coach does", () => {
  const { hangten, seededRandom, shuffler, unwrap } = library;
  const random = seededRandom(1);
  const match = unwrap(hangten.startMatch({ rules: "standard", players: 4, holes: 1, dealer: 0 }, shuffler(random)));
  for (const ask of [...Object.values(hangten.BOTS), hangten.coach]) {
    expect(() => ask(hangten.viewOf(match, 0), random)).toThrow("This seat has no move to make.");
  }
});

describe.each([
  ["hangten", "standard", "10H 10d 3♥ 4H 5H QS 7C 9D 2S KC", 38],
  ["family", "six", "10H 2c 3♥ 10d KS 4H", 5],
])("what another program gives to %s is read, or refused with its cause", (name, rules, typed, total) => {
  const { seededRandom, shuffler, unwrap, RefusalError } = library;
  const game = { ...library }[name];
  const random = seededRandom(1);
  const shuffle = shuffler(random);
  const setup = { rules, players: 4, holes: 1, dealer: 0 };
  let match = unwrap(game.startMatch(setup, shuffle));
  for (let moves = 0; moves < 24; moves++) match = unwrap(game.play(match, game.legalMoves(match).at(-1), shuffle));
  const view = game.viewOf(match, game.viewOf(match, null).turn);
  const JUNK = [undefined, null, 1, "x", [1], [null], {}];

  test("score", () => {
    const cards = typed.split(" ");
    expect(game.score(cards, rules.toUpperCase()).score).toBe(total);
    expect(() => game.score(cards.with(0, "1H"))).toThrow('"1H" is not a card');
    expect(() => game.score(cards.with(0, "XX"))).toThrow(RefusalError);
    expect(() => game.score(cards, "golf")).toThrow('"golf" is not a');
    for (const junk of JUNK) expect(() => game.score(junk)).toThrow(RangeError);
  });

  test("startMatch, play and replay", () => {
    const refused = { ok: false, code: expect.any(String), message: expect.stringMatching(/\.$/) };
    for (const junk of JUNK) {
      expect([game.startMatch(junk, shuffle), game.play(match, junk, shuffle), game.replay(junk)]).toEqual(
        Array(3).fill(refused),
      );
      for (const field of ["rules", "players", "moves", "shuffles"]) {
        if (field === "rules" && name === "family" && JSON.stringify(junk) === "{}") continue;
        expect(game.replay({ ...match.record, [field]: junk }), field).toEqual(refused);
      }
    }
    expect(game.replay({ ...match.record, shuffles: [1] }).code).toBe("bad-shuffle");
  });

  test("the bots and the coach", () => {
    const asTyped = JSON.parse(
      JSON.stringify(view)
        .replace(/"T([CDHS])"/g, '"10$1"')
        .replace(/"\w[CD]"/g, (card) => card.toLowerCase()),
    );
    expect(asTyped).not.toEqual(view);
    expect(game.coach(asTyped)).toEqual(game.coach(view));
    for (const ask of [game.BOTS.club, game.coach]) {
      for (const junk of JUNK) {
        expect(() => ask(junk, random)).toThrow(RefusalError);
        for (const field of ["layouts", "totals", "legal"])
          expect(() => ask({ ...view, [field]: junk }, random)).toThrow(`${field}: `);
      }
    }
  });
});
