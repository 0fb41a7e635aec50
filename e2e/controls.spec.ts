// What every screen shares: double taps, Back and the share box.
import { button, caption, choose, dialog, doubleTap, expect, link, PHONE, shared, test } from "./support/app.js";
import { byKeys, cardsLeft, carelessLine, openDeal, stock } from "./support/golf.js";

const lose = async (page, deal) => {
  await openDeal(page, deal);
  await byKeys(page, carelessLine(deal));
  await expect(dialog(page)).toBeVisible();
};

for (const [name, device] of [
  ["by touch", PHONE],
  ["by mouse", { viewport: PHONE.viewport }],
]) {
  test.describe(`a double tap ${name}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("does not deal twice or end a Try again, or close the menu that it opened", async ({ page }) => {
      await lose(page, 2);
      let dealt = "";
      await doubleTap(button(dialog(page), "New deal"), {
        between: async () => {
          await expect(dialog(page)).toBeHidden();
          dealt = page.url();
        },
      });
      await doubleTap(button(page, "Menu"), { between: () => expect(dialog(page)).toBeVisible() });
      expect(await shared(page, "Link to this deal")).toBe(dealt);

      await page.goto("#/golf/golf/2/review/dd");
      await doubleTap(button(page, "Try again"), { between: () => expect(stock(page)).toBeVisible() });
      await byKeys(page, "d");
      await expect(page).toHaveURL(/golf\/2\/practice$/);
    });

    test("draws once if the thumb bounced, and twice at a quick player's pace", async ({ page }) => {
      await openDeal(page, 2);
      await doubleTap(stock(page), { gap: 190 });
      await expect(stock(page)).toHaveAccessibleName("Stock: 15 cards");
      await doubleTap(stock(page), { gap: 210 });
      await expect(stock(page)).toHaveAccessibleName("Stock: 13 cards");
      await doubleTap(button(page, "Undo"), { gap: 60 });
      await expect(stock(page)).toHaveAccessibleName("Stock: 15 cards");
    });
  });
}

test("a double tap does not reach a control that answers as the finger goes down", async ({ page }) => {
  await page.goto("#/golf/golf/2/review/dddd");
  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await button(page, "All moves").click();
  await expect.poll(() => dialog(page).evaluate((sheet) => sheet.getAnimations().length)).toBe(0);
  // On the backdrop, over the chart's far end.
  await page.mouse.click(x + width - 4, y + 10);
  await expect(dialog(page)).toBeHidden();
  await page.evaluate(() => void Object.assign(window, { tapGap: 100 }));
  await page.mouse.click(x + width - 4, y + 10);
  await expect(page.locator(".story")).toContainText("Move 1.");
  await page.mouse.click(x + width / 2, y + 10);
  await expect(page.locator(".story")).toContainText("Move 3.");
});

test("quick taps on neighbouring piles all count, and so do quick keys", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await openDeal(page, 2);
  await page.evaluate(() => void Object.assign(window, { tapGap: 30 }));
  // The second column is refused, and the third plays, a few pixels away.
  const { x, y } = await page.getByRole("button", { name: /^Column 3/ }).boundingBox();
  await page.mouse.click(x - 8, y + 20);
  await expect(caption(page)).toContainText("You cannot play the four on a two");
  await page.mouse.click(x + 4, y + 20);
  await expect(cardsLeft(page)).toHaveText("34");
  await stock(page).click();
  await byKeys(page, "dd");
  await stock(page).press("Enter");
  await stock(page).press("Enter");
  await expect(stock(page)).toHaveAccessibleName("Stock: 11 cards");
});

test("Back closes a dialog, and passes over one that is closed already", async ({ page }) => {
  await page.goto("./");
  await openDeal(page, 2);
  await button(page, "Menu").click();
  await button(page, "Settings").click();
  await page.reload();
  await expect(dialog(page)).toHaveAccessibleName("Settings");
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(stock(page)).toBeVisible();

  await button(page, "Rules").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(page.getByText("The lowest score wins.")).toBeVisible();
});

test("the browser's own Back button closes two dialogs one by one, and stays in the app", async ({ page, context }) => {
  await page.goto("./");
  await lose(page, 2);
  await button(page, "Share").click();
  await expect(dialog(page)).toHaveCount(2);
  // Only the mouse's button shows which entries Chrome skips. Playwright's own queries would count as taps.
  const browser = await context.newCDPSession(page);
  const read = async (expression) => (await browser.send("Runtime.evaluate", { expression })).result.value;
  for (const left of ["1 #/golf/golf/2", "0 #/golf/golf/2", "0 "]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await browser.send("Input.dispatchMouseEvent", { type, button: "back", x: 5, y: 5, clickCount: 1 });
    }
    await expect.poll(() => read("[document.querySelectorAll('dialog').length, location.hash].join(' ')")).toBe(left);
  }
  await expect(page.getByRole("button", { name: /Golf Solitaire/ })).toBeVisible();
});

test("Back leads from Show me to the review, and from Try again to the same move, even after a reload", async ({
  page,
}) => {
  await lose(page, 2);
  await link(dialog(page), "Review").click();
  await link(page, "Show me").click();
  await page.reload();
  await button(page, "Back").click();

  for (let move = 0; move < 3; move++) await button(page, "Step").click();
  await button(page, "Try again").click();
  await button(page, "Rules").click();
  await button(page, "Close").click();
  await page.reload();
  await button(page, "Back").click();
  await expect(page.locator(".story")).toContainText("Move 4.");
  await button(page, "Back").click();
  await expect(dialog(page)).toContainText("left in the columns");
});

test("Back from a screen that a link opened leads home", async ({ page }) => {
  await page.goto("#/golf/golf/2/best");
  await button(page, "Back").click();
  await expect(page.getByText("The lowest score wins.")).toBeVisible();
});

test("Back leads from a replay to the same place in Records", async ({ page }) => {
  await choose(page, "Instant");
  for (const deal of [1, 2]) await lose(page, deal);
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto("#/records/golf");
  const replay = link(page, "Replay: Deal 1");
  await replay.scrollIntoViewIfNeeded();
  const scrolled = () => page.evaluate(() => scrollY);
  await replay.click({ trial: true });
  const place = await scrolled();
  expect(place).toBeGreaterThan(100);
  await replay.click();
  await page.reload();
  await button(page, "Back").click();
  await expect.poll(scrolled).toBe(place);
});

test("over plain http, one button copies what the preview shows", async ({ page }) => {
  await openDeal(page, 2);
  await button(page, "Menu").click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  await page.getByLabel("Deal number").press("ControlOrMeta+v");
  await expect(page.getByLabel("Deal number")).toHaveValue(page.url());
});

test("a phone that has a share sheet is given that instead", async ({ device }) => {
  const page = await device(PHONE);
  await page.addInitScript(() => Object.assign(navigator, { share: async (sent) => Object.assign(window, { sent }) }));
  await openDeal(page, 2);
  await button(page, "Menu").tap();
  await button(page, "Share").tap();
  expect(await page.evaluate(() => window.sent)).toEqual({ text: page.url() });
  await expect(button(page, "Copy")).toBeHidden();
});
