import { playByHints } from "../dist/golf/caddie/index.js";
import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, link, PHONE, SIDEWAYS, test } from "./support/app.js";
import { after, bestLine, byKeys, carelessLine, followAdvice, openDeal, withoutCaddie } from "./support/golf.js";
import { finishedHole, importFile } from "./support/stored.js";

const reviewed = (page) => expect(page.locator(".totals")).toContainText(/mistake/, { timeout: 200_000 });
const numbersIn = (text) => text.match(/−?\d+(\.\d)?/g).map((number) => Number(number.replace("−", "-")));

test("an unwinnable deal is reviewed in points that add up to its score, and the review is kept", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  const [deal, line] = [128515, carelessLine(128515, "ddd")];
  const score = golf.score(after(deal, line));
  await openDeal(page, deal);
  await byKeys(page, line);
  await expect(dialog(page)).toContainText("Nobody can win this deal.");
  await link(page, "Review").click();
  await reviewed(page);

  const totals = await page.locator(".totals").textContent();
  expect(totals).toMatch(
    /^Your expected score at the start was .*\. Your choices added .* luck .*\. So you scored \d+\. \d+ mistake/,
  );
  const [worth, choices, luck, end] = numbersIn(totals);
  expect(end).toBe(score);
  expect(choices).toBeGreaterThan(1);
  expect(worth + choices + (totals.includes("Good luck") ? -luck : luck)).toBeCloseTo(score);

  await button(page, "Mistake").click();
  await expect(page.locator(".story")).toContainText(
    /^Move \d+\. It was a mistake .* went from [\d.]+ to [\d.]+\. Hint: (Play the \w+ of|Draw)/,
  );
  await expect(page.getByRole("img", { name: /advised/ })).toBeVisible();
  await button(page, "All moves").click();
  await expect(dialog(page).getByRole("listitem")).toHaveCount(line.length);
  await button(page, "Close").click();

  await withoutCaddie(page);
  await page.reload();
  await expect(page.locator(".totals")).toHaveText(totals);
  await button(page, "Chance to win").click();
  await expect(page.locator(".totals")).toContainText(/^Your chance to win at the start was \d+%.*you did not win/);
});

test("the runs of a hole are judged as it is played, so that its end leaves only the last", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.runs = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] === "reviewRun") window.runs.push(message.argumentList[1].value);
      post.call(this, message, ...rest);
    };
  });
  const runs = bestLine(2).match(/\d*d|\d+/g);
  const asked = () => page.evaluate(() => window.runs);
  await openDeal(page, 2);
  await byKeys(page, runs.slice(0, -1).join(""));
  await expect.poll(asked, { timeout: 200_000 }).toEqual(runs.slice(0, -1));
  await expect(page.locator("main")).not.toContainText(/mistake|expected/i);
  await byKeys(page, runs.at(-1));
  await link(page, "Review").click();
  await reviewed(page);
  expect(await asked()).toEqual(runs);
});

test("the order of a run covers no rank", async ({ page }) => {
  await page.goto("#/golf/golf/2/review/3d2dd");
  await reviewed(page);
  await button(page, "Mistake").click();
  await expect(page.locator(".column .tally").nth(3)).toBeVisible();
  for (const size of [PHONE.viewport, SIDEWAYS, { width: 1280, height: 800 }]) {
    await page.setViewportSize(size);
    const covered = await page.evaluate(() => {
      const boxes = (selector) => [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return boxes(".column .rank").filter((rank) => boxes(".column .tally").some((tally) => overlap(rank, tally)))
        .length;
    });
    expect(covered, JSON.stringify(size)).toBe(0);
  }
});

test("a costly choice becomes a puzzle, which comes back when it is missed", async ({ page }) => {
  await page.goto("#/practice");
  await expect(page.getByRole("heading", { name: "No puzzles yet" })).toBeVisible();

  // The hole is played by the hints, but for one draw in place of its first long run.
  const runs = playByHints(golf.deal(2)).split("d");
  const before = runs
    .slice(
      0,
      runs.findIndex((run) => run.length > 3),
    )
    .map((run) => `${run}d`)
    .join("");
  const best = golf.hint(golf.sightOf(after(2, before)), "score").run;
  await openDeal(page, 2);
  await byKeys(page, `${before}d${playByHints(after(2, `${before}d`))}`);
  await expect(dialog(page)).toBeVisible();
  await page.goto("#/practice");
  await expect(caption(page)).toContainText(/Your mistake here cost \d+\.\d points/, { timeout: 200_000 });
  await byKeys(page, "d");
  await expect(caption(page)).toContainText(/\d+\.\d points worse than the best play\. Play the/);

  const solve = async () => {
    await byKeys(page, `${best}d`);
    await expect(caption(page)).toContainText("Solved!");
    await button(page, "Next puzzle").click();
  };
  await page.reload();
  await button(page, "Next puzzle").click();
  await solve();
  await expect(page.getByText("1 puzzle that you missed will come back")).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 24 * 3_600_000);
  await page.reload();
  await solve();
  await expect(page.getByRole("heading", { name: "All done for now" })).toBeVisible();
  await expect(page.getByText("will come back")).toBeHidden();
});

test("Practice says so while a hole has no review, and works it out", async ({ page }) => {
  await withoutCaddie(page);
  await importFile(page, { games: [finishedHole(2, { moves: carelessLine(2, "d".repeat(14)) })] });
  await page.goto("#/practice");
  await expect(page.getByText("We are still checking 1 hole that you played.")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Puzzle 1" })).toBeVisible({ timeout: 200_000 });
});

test("trying again leaves a game in progress on that deal alone", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "3");
  await page.goto("#/golf/golf/2/review/dd");
  await button(page, "Try again").click();
  await expect(page.getByText("Deal 2 · Practice")).toBeVisible();
  await openDeal(page, 2);
  await expect(caption(page)).toContainText("34 cards left");
});

test("a hole played wholly by the hints has no mark", async ({ page }) => {
  await openDeal(page, 7);
  await followAdvice(page, { ask: true });
  await link(page, "Review").click();
  await reviewed(page);
  await expect(page.getByText("You made no mistakes")).toBeVisible();
  await expect(page.locator(".totals .choices")).toHaveText("Your choices added 0.0.");
  await expect(page.locator(".slip")).toHaveCount(0);
});

test("a move cancels a hint, and the next hint is about the new position", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "hd");
  await expect(caption(page)).toContainText("Play a two or a four");
  await page.keyboard.press("h");
  await expect(caption(page)).toContainText(golf.hint(golf.sightOf(after(2, "d")), "score").reason);
  await expect(caption(page)).toContainText(/Expected score: about −?\d+\.\d/);
});

test("hints can play to win", async ({ page }) => {
  await choose(page, "Hints play to win");
  await openDeal(page, 2);
  await byKeys(page, "h");
  await expect(caption(page)).toContainText(/Chance to win: about \d+%/);
});

test("the unseen cards are counted by rank", async ({ page }) => {
  await choose(page, "Show the cards left in the stock");
  await openDeal(page, 2);
  const counts = page.getByRole("list", { name: "Cards left in the stock" }).locator("b");
  await expect(counts).toHaveText([..."2130202112101"]);
  await byKeys(page, "d");
  await expect(counts).toHaveText([..."2120202112101"]);
});
