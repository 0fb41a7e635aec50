// A tapped card sets out a frame before the rest of the table is drawn.
import { expect, PHONE, test } from "./support/app.js";
import { openDeal, stock } from "./support/golf.js";
import { answer, awaitTurn, startMatch } from "./support/hangten.js";

test.use(PHONE);

const still = (page) => expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);

/** Taps a pile with frames held back and flights slowed, so that the page stays as the first one would show it. */
async function tapAndHold(page, name) {
  await still(page);
  const { x, y, width, height } = await page.getByRole("button", { name }).boundingBox();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      return animate.call(this, keyframes, { ...timing, duration: 600_000 });
    };
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

const flights = (page) =>
  page.evaluate(() =>
    document
      .getAnimations()
      .filter(({ effect }) => effect.target.matches(".card"))
      .map(({ effect, startTime }) => ({ spot: effect.target.parentElement.dataset.spot, startTime })),
  );

test("in Golf the move is stored as the card sets out, and the next input meets the new table", async ({ page }) => {
  await openDeal(page, 2);
  await tapAndHold(page, /^Stock:/);
  const [first] = await flights(page);
  expect(first.spot).toBe("stock");
  await expect(stock(page)).toHaveAccessibleName("Stock: 16 cards");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"moves":"d"');

  await page.keyboard.press("d");
  await expect(stock(page)).toHaveAccessibleName("Stock: 14 cards");
  expect(await flights(page)).toEqual([
    { ...first, spot: "foundation" },
    expect.objectContaining({ spot: "foundation" }),
  ]);
});

test("in a match the card from the deck carries on the same flight to the hand", async ({ page }) => {
  await startMatch(page);
  await answer(page, await awaitTurn(page));
  expect(await awaitTurn(page)).toMatch(/Take a card/);
  await tapAndHold(page, /^Deck:/);
  const [first] = await flights(page);
  expect(first.spot).toBe("deck");
  await page.keyboard.press("Shift");
  expect(await flights(page)).toEqual([{ ...first, spot: "hand" }]);
});
