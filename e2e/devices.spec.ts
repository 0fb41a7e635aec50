import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { choose, expect, test } from "./support/app.js";
import { launchOptions } from "./support/chromium.js";
import { cardsLeft, openDeal, stock } from "./support/golf.js";

/** What each layout types, and from which place, for: column 3, draw, undo and redo. */
const KEYBOARDS = {
  Russian: ["3 Digit3", "в KeyD", "г KeyU", "к KeyR"],
  Greek: ["3 Digit3", "δ KeyD", "θ KeyU", "ρ KeyR"],
  Arabic: ["٣ Digit3", "ي KeyD", "ع KeyU", "ق KeyR"],
  AZERTY: ['" Digit3', "d KeyD", "u KeyU", "r KeyR"],
  Dvorak: ["3 Digit3", "d KeyH", "u KeyF", "r KeyO"],
};

async function strike(page, stroke) {
  const [key, code] = stroke.split(" ");
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key, code });
}

for (const [layout, [three, draw, undo, redo]] of Object.entries(KEYBOARDS)) {
  test(`the single keys work on a keyboard in ${layout}`, async ({ page }) => {
    await openDeal(page, 2);
    // These are in the place of D, on Dvorak and Colemak, and must not draw.
    for (const stroke of ["e KeyD", "s KeyD", three]) await strike(page, stroke);
    await expect(cardsLeft(page)).toHaveText("34");
    for (const [stroke, left] of [
      [draw, 15],
      [undo, 16],
      [redo, 15],
    ]) {
      await strike(page, stroke);
      await expect(stock(page)).toHaveAccessibleName(new RegExp(`^Stock: ${left}`));
    }
  });
}

test("a browser that is too old is told so, whatever its script does", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Underpar" })).toBeVisible();
  await expect(page.getByText("too old")).toBeHidden();

  await page.route("**/*.js", (route) => route.abort());
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch({
      url: route
        .request()
        .url()
        .replace(/\/\/[^:]+/, "//127.0.0.1"),
    });
    await route.fulfill({ response, body: (await response.text()).replace(":has(*)", ":unknown(*)") });
  });
  await page.reload();
  await expect(page.getByText("too old")).toBeVisible();
});

test("holding a court card finds no picture to open a menu for", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openDeal(page, 3);
  const { x, y, width, height } = await page.locator(".card img:visible").first().boundingBox();
  const held = await page.evaluate(
    ([x, y]) => document.elementFromPoint(x, y).className,
    [x + width / 2, y + height / 2],
  );
  expect(held).toMatch(/^card/);
});

test("sound is started by a tap, as WebKit demands, and again after it was stopped", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await page.goto("./");
  for (let round = 0; round < 2; round++) {
    await page.getByRole("heading", { name: "Underpar" }).click();
    await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe("running");
    await page.evaluate(() => audio.suspend());
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`forced dark mode leaves a card white and its ink black, on a ${colorScheme} system`, async ({ baseURL }) => {
    const args = [...launchOptions.args, "--blink-settings=forceDarkModeEnabled=true"];
    const browser = await chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ baseURL, colorScheme, reducedMotion: "reduce" });
    await choose(page, "Light");
    await openDeal(page, 3);
    for (const part of [".suit", ".pips"]) {
      const { data } = PNG.sync.read(await page.locator(`.foundation .suit-C ${part}`).screenshot());
      const greens = data.filter((_, i) => i % 4 === 1);
      expect(greens[0]).toBeGreaterThan(220);
      expect(greens.filter((green) => green < 60).length).toBeGreaterThan(greens.length / 20);
    }
    await browser.close();
  });
}
