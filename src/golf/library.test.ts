import fc from "fast-check";
import { expect, test } from "vitest";
import { table } from "../../e2e/support/caddie.js";
import { RefusalError } from "../cards/result.js";
import * as golf from "./index.js";

const POSITION = table("9H", "TS / KD QC", "JC 2D");

test("a position is read as people type it", () => {
  const typed = { ...table("9♥", "10s / kd qc", "jc 2d"), rules: "Golf" };
  expect(golf.legalMoves(typed)).toEqual(["1", "d"]);
  expect(golf.solve(typed)).toEqual({ winnable: true, score: -1, moves: "1d22" });
  expect(golf.play(typed, 1)).toEqual(golf.play(POSITION, "1"));
  expect(golf.replay(typed, ["1", "d"])).toEqual(golf.replay(POSITION, "1d"));
  expect(golf.deal("1,000", "Easy")).toEqual(golf.deal(1000, "easy"));
  expect(golf.parseDealNumber(24).value).toBe(24n);
});

test("a hint plays to win unless it is asked for the score, and needs no stock", () => {
  const { stock, ...board } = golf.deal(1);
  expect(golf.parseSight(board).value).toEqual(golf.sightOf(golf.deal(1)));
  expect([golf.sightOf(POSITION)].map(golf.hint)).toMatchObject([{ move: "1", odds: 1 }]);
  expect(golf.hint(golf.sightOf(POSITION), "score")).toMatchObject({ move: "1", expected: -0.5, exact: true });
  expect(() => golf.hint(golf.sightOf(POSITION), "par")).toThrow('"par" is not a goal.');
});

test("a refusal names its cause", () => {
  expect(() => golf.deal(1, "spider")).toThrow('"spider" is not a Golf preset.');
  expect(() => golf.solve({ ...POSITION, stock: ["1X"] })).toThrow('Stock: "1X" is not a card.');
  expect(() => golf.hint(POSITION)).toThrow("Make one with sightOf.");
  expect(golf.play({ ...POSITION, columns: [] }, "d").message).toContain("A board has 7 columns, not 0.");
  expect(golf.parseBoard(new Uint8Array(3)).message).toContain("A board is text");
  expect(golf.parsePosition(POSITION, "spider").code).toBe("unknown-name");
});

test.each(Object.entries(golf).filter(([, value]) => typeof value === "function"))(
  "%s reads or refuses anything",
  (_, entry) => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 });
    const valid = [POSITION, golf.sightOf(POSITION)];
    const damaged = fc
      .tuple(fc.constantFrom(...valid), fc.constantFrom(...Object.keys(POSITION), "unseen"), anything)
      .map(([value, field, odd]) => ({ ...value, [field]: odd }));
    fc.assert(
      fc.property(fc.oneof(anything, damaged, fc.constantFrom(...valid, 1)), anything, (first, second) => {
        try {
          entry(first, second);
        } catch (error) {
          expect([RefusalError, RangeError]).toContain(error.constructor);
        }
      }),
      { numRuns: 300 },
    );
  },
);
