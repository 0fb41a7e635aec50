import { AxeBuilder } from "@axe-core/playwright";
import { commands } from "./engines/drivers.js";
import { tabOf } from "./engines/tab.js";
import { LEGS } from "./engines/tour.js";
import { caption, choose, expect, lanUrl, PHONE, SIDEWAYS, test } from "./support/app.js";
import { openDeal } from "./support/golf.js";
import { answer, awaitTurn, startMatch } from "./support/hangten.js";

const SIX = ["Person", "Casual", "Club", "Club", "Club", "Club"];

/** What axe finds, whether the focus is lost, and whether the page scrolls sideways. */
async function faultsOn(page) {
  // At a page's end, no row is half under the bar that stays in sight, which axe would take for a small target.
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).setLegacyMode();
  const { violations } = await axe.analyze();
  const own = await page.evaluate(() => [
    document.activeElement === document.body && "the focus is lost",
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
  ]);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)),
    ...own.filter(Boolean),
  ];
}

for (const leg of LEGS) {
  test(`axe finds nothing on any screen or dialog, and the focus is never lost: ${leg.name}`, async ({
    device,
    server,
  }) => {
    test.slow();
    const page = await device({ viewport: PHONE.viewport, reducedMotion: "reduce" });
    const tab = tabOf(commands(page), lanUrl(server));
    await leg.walk(tab, server, async (name) => {
      for (const [colorScheme, size] of [
        ["dark", { width: 1280, height: 800 }],
        ["light", PHONE.viewport],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize(size);
        await tab.rest();
        expect.soft(await faultsOn(page), `${name}, ${colorScheme}`).toEqual([]);
      }
    });
  });
}

/** How far the page scrolls, how narrow its narrowest card is, and whether all cards are within its width. */
const measure = (page) =>
  page.evaluate(async () => {
    // A match's table is laid out anew within the first frame at a new size.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cards = [...document.querySelectorAll(".table .card")].map((card) => card.getBoundingClientRect());
    return {
      across: scrollWidth - innerWidth,
      down: scrollHeight - innerHeight,
      inside: cards.every(
        ({ left, right, top, bottom }) => left >= 0 && right <= innerWidth && top >= 0 && bottom <= scrollHeight,
      ),
      smallestRank: Math.min(
        ...[...document.querySelectorAll(".table .rank")].map((rank) =>
          Number.parseFloat(getComputedStyle(rank).fontSize),
        ),
      ),
    };
  });

for (const [name, open] of [
  ["Golf", (page) => openDeal(page, 2)],
  [
    "Hang Ten for six",
    (page) =>
      startMatch(page, { seats: SIX })
        .then(async () => answer(page, await awaitTurn(page)))
        .then(() => awaitTurn(page)),
  ],
]) {
  test(`${name} fits every screen with legible cards, and when zoomed scrolls only down`, async ({ page }) => {
    await choose(page, "Instant");
    await open(page);
    for (const size of [
      PHONE.viewport,
      SIDEWAYS,
      { width: 768, height: 1024 },
      { width: 1280, height: 800 },
      { width: 2560, height: 1080 },
      { width: 640, height: 400 },
    ]) {
      await page.setViewportSize(size);
      const { smallestRank, ...fit } = await measure(page);
      expect.soft(fit, JSON.stringify(size)).toEqual({ across: 0, down: 0, inside: true });
      expect.soft(smallestRank, JSON.stringify(size)).toBeGreaterThanOrEqual(13);
    }
    await page.setViewportSize({ width: 320, height: 256 });
    expect(await measure(page)).toMatchObject({ across: 0, inside: true });
  });
}

test("with large German text, the tools fit, and Tab reaches a caption only while it scrolls", async ({ device }) => {
  const page = await device({ locale: "de", viewport: { width: 360, height: 640 } });
  await page.goto("#/golf/golf/2");
  const words = page.locator(".caption p");
  await expect(words).toBeVisible();
  await expect(words).not.toHaveAttribute("tabindex");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const tool of await page.locator(".button.tool").all()) await expect(tool).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 400 });
  await page.keyboard.press("h");
  await expect(words).toHaveAttribute("tabindex", "0");
  await page.setViewportSize({ width: 360, height: 800 });
  await expect(words).not.toHaveAttribute("tabindex");

  await page.goto("#/golf/golf/2/review/d");
  for (const part of [".analysis", ".column", ".button.tool"])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
});

test("Golf is played with Tab, arrows and Enter alone, and each move is announced", async ({ page }) => {
  await choose(page, "Single-key shortcuts");
  await openDeal(page, 2);
  await page.keyboard.press("d");
  for (const key of ["Tab", "Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName(
    "Column 3: ace of clubs, playable. Under it: queen of hearts, ten of diamonds, jack of diamonds and king of clubs",
  );
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Foundation: ace of clubs. 34 cards left, 16 in the stock.");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Column 3: queen of hearts/);
});

test("a card that turns over in flight lands face up", async ({ page }) => {
  await openDeal(page, 2);
  const backs = page.locator(".card .reverse");
  await expect(backs).toHaveCount(0);
  const inFlight = await page.evaluate(async () => {
    document.querySelector(".stock").click();
    await Promise.resolve();
    return document.querySelectorAll(".foundation .card:last-child .reverse").length;
  });
  expect(inFlight).toBe(1);
  await expect(backs).toHaveCount(0);
});

test("cards travel, unless motion is reduced", async ({ page }) => {
  await openDeal(page, 2);
  const flights = () =>
    page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.cancel();
      document.querySelector(".stock").click();
      await Promise.resolve();
      return document.querySelector(".foundation .card:last-child").getAnimations().length;
    });
  expect(await flights()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await flights()).toBe(0);
});
