import { expect, test } from "vitest";
import { golf, unwrap } from "../../index.js";
import { tell } from "./words.js";

test("a draw's luck is told only if it can be seen in the figure", () => {
  const positions = unwrap(golf.replay(golf.deal(2), "d"));
  const told = (goal, luck) => tell({ goal, luck, positions, moves: "d", judgement: { before: 0.5, after: 0.5 } });
  expect(told("score", -0.4)).toBe("Expected score 0.5. You drew the three of spades: luck saved 0.4.");
  expect(told("score", 0.04)).toBe("Expected score 0.5. You drew the three of spades.");
  expect(told("win", -0.04)).toBe("Chance to win 50%. You drew the three of spades: luck cost 4 points.");
  expect(told("win", 0)).toBe("Chance to win 50%. You drew the three of spades.");
});
