import { expect, test, vi } from "vitest";
import { golf, unwrap } from "../../../index.js";
import { tell } from "./words.js";

// Tests have no catalogue, so the cards are named as the command names them, with a space between sentences.
vi.mock("../../base/language/say.js", async () => ({
  ...(await import("../../../cards/say.js")),
  joinSentences: (...sentences) => sentences.join(" "),
}));

test("a draw's luck is told only if it can be seen in the figure", () => {
  const positions = unwrap(golf.replay(golf.deal(2), "d"));
  const told = (goal, luck) => tell({ goal, luck, positions, moves: "d", judgement: { before: 0.5, after: 0.5 } });
  expect(told("score", -0.4)).toBe(
    "You were lucky to draw the three of spades. Your expected score went from 0.5 to 0.1.",
  );
  expect(told("score", 0.04)).toBe("You drew the three of spades. Your expected score was 0.5.");
  expect(told("win", -0.04)).toBe(
    "You were unlucky to draw the three of spades. Your chance to win went from 50% to 46%.",
  );
  expect(told("win", 0)).toBe("You drew the three of spades. Your chance to win was 50%.");
});
