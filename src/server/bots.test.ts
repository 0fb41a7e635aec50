import { expect, onTestFinished, test, vi } from "vitest";
// The built module, since its threads run JavaScript.
import { Bots } from "../../dist/server/bots.js";
import { GAMES } from "../games.js";
import { begin } from "../match/match.js";
import { viewOf } from "../match/view.js";
import { effortAfter } from "./bot-worker.js";

test("an expert thinks less the longer its move has waited", () => {
  expect([0, 100, 300, 500, 5000].map(effortAfter)).toEqual([1, 1, 0.5, 0, 0]);
});

test("a thread that cannot start fails its move, and the next move has a new one", async () => {
  const report = vi.fn();
  const bots = new Bots(0, report);
  onTestFinished(() => bots.close());
  const game = GAMES.hangten;
  const match = begin(game, { rules: "standard", players: 4, holes: 1, dealer: 0 }, (cards) => cards).value;
  const turn = { level: "club", view: viewOf(game, match, 1) };

  process.once("worker", (worker) => worker.emit("error", new Error("EMFILE")) && worker.terminate());
  await expect(bots.think(turn)).rejects.toThrow();
  expect(report).toHaveBeenCalledWith(new Error("EMFILE"));
  expect(turn.view.legal).toContain(await bots.think(turn));
});
