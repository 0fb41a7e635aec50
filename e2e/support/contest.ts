import { button, caption, dialog, expect, link, shared } from "./app.js";
import { stock } from "./golf.js";

/** Opens a contest from the door, and gives its link. */
export async function openContest(page, name, { title = "Club night", holes = 1 } = {}) {
  await page.goto("#/online");
  await link(page, "Hold a contest").click();
  await page.getByLabel("Title").fill(title);
  await page.getByLabel("Holes").selectOption(String(holes));
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open the contest").click();
  return shared(page, "Link");
}

export async function enterContest(page, invitation, name) {
  await page.goto(invitation);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Enter").click();
  await expect(stock(page)).toBeVisible();
}

/** Plays the first card that fits, or else draws. Gives whether there was a move to make. */
export async function stroke(page) {
  const said = await caption(page).textContent();
  if (/The columns are clear|No more moves/.test(said)) return false;
  const playable = await page
    .locator(".column")
    .evaluateAll((piles) => piles.findIndex((pile) => /playable/.test(pile.ariaLabel)));
  await page.keyboard.press(playable < 0 ? "d" : String(playable + 1));
  await expect(caption(page)).not.toHaveText(said);
  return true;
}

/** Plays the hole out in that way, and gives its score. */
export async function playOut(page) {
  while (await stroke(page));
  return Number((await dialog(page).locator(".verdict .mark").textContent()).replace("−", "-"));
}

/** The leaderboard's rows: place, name, score to par and holes played. */
export const leaderboard = (scope) =>
  scope
    .locator(".leaderboard tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, 4).map((cell) => cell.textContent)));
