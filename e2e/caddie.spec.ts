import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, link, test } from "./support/app.js";
import { after, byKeys, followAdvice, openDeal } from "./support/golf.js";

/** The last of these moves throws away much of the chance to win. */
const BLUNDER = { deal: 2, moves: "d" };

const reviewed = (page) => expect(page.getByText(/costly choice/)).toBeVisible({ timeout: 200_000 });

test("a blunder is marked in the review, and trying again by the hints wins", async ({ page }) => {
  const { deal, moves } = BLUNDER;
  await openDeal(page, deal);
  await byKeys(page, moves);
  await followAdvice(page, { ask: true });
  await link(page, "Review").click();
  await reviewed(page);
  await expect(page.getByText("1 costly choice")).toBeVisible();

  await page.locator(".slip").click({ force: true });
  await expect(page.locator(".story")).toContainText(
    new RegExp(`^Move ${moves.length}\\. You .* chance fell from .* The better move`),
  );
  await expect(page.getByRole("img", { name: /advised/ })).toBeVisible();
  await button(page, "In words").click();
  await expect(
    dialog(page)
      .getByRole("listitem")
      .nth(moves.length - 1),
  ).toContainText("chance fell");
  await button(page, "Close").click();

  await button(page, "Try again").click();
  await expect(caption(page)).toContainText(`${after(deal, moves.slice(0, -1)).stock.length} in the stock`);
  await followAdvice(page, { ask: true });
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
});

test("trying again leaves a game in progress on that deal alone", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "3");
  await page.goto("#/golf/golf/2/review/dd");
  await button(page, "Try again").click();
  await expect(page.getByText("Deal 2 · practice")).toBeVisible();
  await openDeal(page, 2);
  await expect(caption(page)).toContainText("34 cards left");
});

test("a hole played wholly by the hints has no mark", async ({ page }) => {
  await openDeal(page, 7);
  await followAdvice(page, { ask: true });
  await link(page, "Review").click();
  await reviewed(page);
  await expect(page.getByText("No costly choices")).toBeVisible();
  await expect(page.locator(".totals .choices dd")).toHaveText("0");
  await expect(page.locator(".slip")).toHaveCount(0);
});

test("a move cancels a hint, and the next hint is about the new position", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "hd");
  await expect(caption(page)).toContainText("Play a two or a four");
  await page.keyboard.press("h");
  await expect(caption(page)).toContainText(golf.hint(golf.sightOf(after(2, "d"))).reason);
  await expect(caption(page)).toContainText(/Chance to win: about \d+%/);
});

test("the unseen cards are counted by rank", async ({ page }) => {
  await choose(page, "Unseen cards");
  await openDeal(page, 2);
  const counts = page.getByRole("list", { name: "Unseen cards" }).locator("b");
  await expect(counts).toHaveText([..."2130202112101"]);
  await byKeys(page, "d");
  await expect(counts).toHaveText([..."2120202112101"]);
});
