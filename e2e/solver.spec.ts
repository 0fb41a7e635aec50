import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, link, test } from "./support/app.js";
import { after, bestLine, byKeys, carelessLine, dealNumber, openDeal } from "./support/golf.js";

const verdict = (page) => page.locator(".signal b");

test("a won game is thrown away, the signal turns, and going back wins it", async ({ page }) => {
  await choose(page, "Show if I can still win");
  await openDeal(page, 2);
  await expect(verdict(page)).toHaveText("Winnable");
  await expect(page.getByText("sees hidden cards")).toBeVisible();

  const waste = "d".repeat(12);
  await byKeys(page, waste);
  await expect(verdict(page)).toHaveText("Not winnable");
  // Neither a refusal nor the end of the hole takes the way back away.
  await byKeys(page, "dddd");
  await byKeys(page, "d");
  await button(page, "Go back").click();
  await expect(verdict(page)).toHaveText("Winnable");

  const kept = [...waste].findIndex((_, i) => !golf.isWinnable(after(2, waste.slice(0, i + 1))));
  await expect(caption(page)).toContainText(`${16 - kept} in the stock`);
  await byKeys(page, golf.solve(after(2, waste.slice(0, kept))).moves);
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
});

test("no verdict is shown for the wrong deal or preset, however fast they change", async ({ page }) => {
  await choose(page, "Show if I can still win", "Instant");
  await openDeal(page, 2);
  const deals = Array.from({ length: 20 }, (_, i) => ["golf", "easy", "strict"].map((rules) => [rules, i + 1])).flat();

  const seen = await page.evaluate(async (deals) => {
    const seen = new Set();
    const text = (selector) => document.querySelector(selector)?.textContent;
    const note = () => seen.add([text("h1"), text("hgroup p"), text(".signal b")].join("|"));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    for (const [i, [rules, deal]] of deals.entries()) {
      location.hash = `/golf/${rules}/${deal}`;
      dispatchEvent(new HashChangeEvent("hashchange"));
      // Of five deals, two are left before any answer can come, two race theirs, and one is waited for.
      do await new Promise((done) => (i % 5 < 2 ? queueMicrotask(done) : setTimeout(done)));
      while (i % 5 === 4 && (text("hgroup p") !== `Deal ${deal}` || text(".signal b") === "Checking"));
    }
    return [...seen].map((line) => line.split("|"));
  }, deals);

  const answered = seen.filter(([, , shown]) => shown && shown !== "Checking");
  expect(new Set(answered.map(([, , shown]) => shown)).size).toBe(2);
  expect(answered.length).toBeLessThan(deals.length);
  for (const [name, deal, shown] of answered) {
    const rules = Object.keys(golf.PRESETS).find((rules) => golf.PRESETS[rules].name === name);
    const winnable = golf.isWinnable(golf.deal(Number(deal.slice(5)), rules));
    expect(shown, `${name}, ${deal}`).toBe(winnable ? "Winnable" : "Not winnable");
  }
});

test("winnable deals are offered after a hopeless one, and then dealt", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, carelessLine(2));
  await expect(dialog(page)).toContainText("This deal can be won. The best possible score is −5.");
  await expect(page.getByLabel("Winnable deals only")).toBeHidden();

  await openDeal(page, 1);
  await byKeys(page, carelessLine(1));
  await expect(dialog(page)).toContainText("Nobody can win this deal. The best possible score is 6.");
  await page.getByLabel("Winnable deals only").check();
  for (let i = 0; i < 8; i++) {
    const before = page.url();
    await button(i === 0 ? dialog(page) : page, "New deal").click();
    await expect(page).not.toHaveURL(before);
    expect(golf.isWinnable(golf.deal(BigInt(await dealNumber(page))))).toBe(true);
  }
});

test("a step that is due just after a jump does not undo the jump", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/golf/golf/2/best");
  await button(page, "Pause").click();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  // The step's timer starts with the next frame, so this tries each moment at which it can be due.
  for (let wait = 645; wait < 690; wait += 5) {
    for (const key of ["ArrowRight", "p"]) await page.keyboard.press(key);
    await page.clock.runFor(wait);
    await page.keyboard.press("Home");
    await page.clock.runFor(200);
    await expect(button(page, "Step back")).toBeDisabled();
  }
});

test("the best line is shown on the table, with pause and step", async ({ page }) => {
  await choose(page, "Instant");
  await openDeal(page, 2);
  await byKeys(page, carelessLine(2));
  await link(page, "Review").click();
  await link(page, "Show me").click();
  await button(page, "Pause").click();
  await page.keyboard.press("Home");
  await button(page, "Step").click();
  await button(page, "Step").click();
  await page.reload();
  await expect(caption(page)).toContainText(`Move 2 of ${bestLine(2).length}`);
  await button(page, "Play").click();
  await expect(caption(page)).toContainText("The score is −5.");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
});
