import { expect, test } from "vitest";
import { DECK } from "../cards/card.js";
import { deal, parseDealNumber } from "./deal.js";
import { dealOfHole } from "./round.js";
import { dailyDeal } from "./winnable.js";

// PySolFC's boards, as Shlomi Fish's pysol_cards gives them: the first column, then the foundation and the stock.
test.each([
  ["1", "JD 5H KH AS 4H", "TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"],
  ["1000", "8C 9C QD TS AC", "4S 6C 2D AS 2S 3S 8D JH 8H 9D AH 7D TD 7S 5D 2H KC"],
  ["32001", "4C KH 3D AS TH", "5C QH 5D 5H QS 6C 7D AD 6H 3H KS 4D KC 3S 8C 9H 7C"],
  ["32029", "JC 4S TC 3H 8C", "6S 6H AS 8D 9C JS 9S 8H JH 5D 4D 2D 5S 2H 7H QH KD"],
  ["32057", "9S QH 4C JS 7C", "6C 5D 5S 2C TH KH TD 7H 7D 9H QD 3S 4S 5H AD 9C KC"],
  ["32085", "KC KS 5S 8D 8H", "8C 6C 6S 9H 7H JH 6H 5H 7S 9C 2D 3D QS 4D 7D JS 3C"],
  ["32628343", "AC TC 2H QC KS", "3H QS 7S 8S 6S 4H 5S JD 5D 2C QD KH 8C KD AS JC 2S"],
  ["3007784558251", "7C 7S 6D 4C TH", "TS KS 9H 7H 8S TD 6H AS TC 6C KC QC 4D 5H 9S 5D KH"],
  ["65295500642297665", "4C 3C 2C 9H 7H", "7S 8C KC AS 9C JH QC 7D TD 8H 9S 3D 8D 8S 5H 5S KS"],
  ["30291423592273241939", "3S 4S TS QD 7D", "AS 6S JD 2H 7H 6D KD 9S 8C TC TD 2C QH 2D 7S 7C 4C"],
  ["91573476136595953582", "JC TS 4S QS JS", "9H 9D 3H TH 7C 6H 8C KD 6S 5C 2C 5H 8D 9S 2H 7S KS"],
])("deal %s is PySolFC's", (number, column, rest) => {
  const { columns, foundation, stock } = deal(BigInt(number));
  expect([columns[0].join(" "), [foundation, ...stock].join(" ")]).toEqual([column, rest]);
  expect([...columns.flat(), foundation, ...stock].sort()).toEqual([...DECK].sort());
  expect(deal(BigInt(number), "open")).toEqual({
    rules: "open",
    columns,
    foundation: null,
    stock: [foundation, ...stock],
  });
});

test.each(["1000", " 1,000 ", "1 000", "#1000", "01000"])("%j is deal 1000", (text) => {
  expect(parseDealNumber(text).value).toBe(1000n);
});

test.each(["", "0", "-1", "1.5", "1e3", "1,00", "ten", "1".repeat(21)])("%j is no deal", (text) => {
  expect(parseDealNumber(text).code).toBe("bad-deal-number");
});

test("a number that has lost digits is refused, not dealt as its neighbour", () => {
  expect(() => deal(2 ** 53 + 2)).toThrow(/bigint/);
});

test("a round that starts at the last deal goes on with the first", () => {
  expect([0, 1, 2].map((hole) => dealOfHole(10n ** 20n - 1n, hole))).toEqual([10n ** 20n - 1n, 1n, 2n]);
});

test("a day's deal never changes", () => {
  expect(["2026-12-24", "2026-12-25", "2028-02-29"].map(dailyDeal)).toEqual([20261224000n, 20261225001n, 20280229001n]);
});
