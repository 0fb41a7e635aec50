import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../cards/random.js";
import { formatCode, parseCode, randomCode } from "./code.js";
import { distinctName, parseName, typedName } from "./name.js";

test("every code reads back, as written or as shown", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 200; i++) {
    const code = randomCode(random);
    expect([parseCode(code).value, parseCode(formatCode(code)).value]).toEqual([code, code]);
  }
});

test.each([
  "bktrzf",
  " Bkt-rzf\n",
  "BKT – RZF.",
  "http://192.168.1.5:4653/#/room/bktrzf",
  "/#/contest/BKTRZF/play",
  "https://cards.example/?a=b%23%2Froom%2FBKTRZF%2F?c=d",
  "Come to https://cards.example/#/room/BKTRZF, we start at eight",
])("%j is a code", (text) => {
  expect(parseCode(text).value).toBe("BKTRZF");
});

test.each(["", "BKTRZ", "BKTRZFF", "BKTRZA", "BKTRZ1", "/#/room/BKTRZFF", "/#/room"])("%j is not a code", (text) => {
  expect(parseCode(text).code).toBe("bad-code");
});

test.each([
  ["  Mary \n Ann ", "Mary Ann"],
  ["Zoe\u0308", "Zoë"],
  ["<b>Al</b>", "<b>Al</b>"],
  ["\u202eAl\u0000\u001b\ud800", "Al"],
  ["👩‍👩‍👧", "👩‍👩‍👧"],
  ["👩‍👩‍👧".repeat(20), "👩‍👩‍👧".repeat(20)],
  ["x".repeat(20), "x".repeat(20)],
])("the name %j is %j", (text, name) => {
  expect(parseName(text).value).toBe(name);
});

test.each([
  "",
  " \t",
  "\u200b\u3164",
  "\u2800\u2800",
  "\u0301",
  "\u{1d159}",
  "x".repeat(21),
  "😀".repeat(21),
  `x${"\u0301".repeat(400)}`,
])("%j is not a name", (text) => {
  expect(parseName(text).code).toBe("bad-name");
});

test.each([
  ["Sam", ["Al"], "Sam"],
  ["sam", ["Sam", "Sam 2"], "sam 3"],
  ["Sa\u200bm", ["Sam"], "Sa\u200bm 2"],
  ["😀".repeat(20), ["😀".repeat(20)], `${"😀".repeat(18)} 2`],
])("%j among %j is %j", (wanted, others, name) => {
  expect(distinctName(wanted, others)).toBe(name);
});

test.each([
  ["   ", ""],
  ["\u200b", ""],
  [" Mary  ", "Mary "],
  [`${"x".repeat(19)}👩‍👩‍👧yz`, `${"x".repeat(19)}👩‍👩‍👧`],
  ["🇧🇷".repeat(21), "🇧🇷".repeat(20)],
  [`Al${"\u0301".repeat(400)}`, "A"],
])("a name's field keeps of %j only %j", (text, kept) => {
  expect(typedName(text)).toBe(kept);
});

test("whatever is typed, the field holds a name or nothing", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 40, size: "max" }), (text) => {
      const name = typedName(text).trimEnd();
      expect(parseName(name).value ?? "").toBe(name);
    }),
    { seed: 1 },
  );
});
