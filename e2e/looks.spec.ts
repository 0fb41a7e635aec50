import { button, choose, dialog, expect, PHONE, test } from "./support/app.js";

const styleOf = (part, name) => part.evaluate((part, name) => getComputedStyle(part)[name], name);

test("the table gets the felt and the back that their samples show, and keeps them", async ({ page }) => {
  await choose(page, "Blue table", "Purple waves");
  await button(page, "Settings").click();
  const samples = async (selector, name) => {
    await expect(dialog(page).locator(selector)).toHaveCount(4);
    return Promise.all((await dialog(page).locator(selector).all()).map((sample) => styleOf(sample, name)));
  };
  const felts = await samples(".sample .felt", "backgroundColor");
  const backs = await samples(".sample .back", "backgroundImage");
  expect([new Set(felts).size, new Set(backs).size]).toEqual([4, 4]);

  await page.goto("#/family");
  await page.reload();
  expect(await styleOf(page.locator("main"), "backgroundColor")).toBe(felts[1]);
  expect(await styleOf(page.locator(".card.back").first(), "backgroundImage")).toBe(backs[3]);
  const bars = await page.locator("meta[name=theme-color]").getAttribute("content");
  expect(bars).toBe(await styleOf(page.locator("html"), "backgroundColor"));
});

test("on a phone, Settings opens on a few choices, with the rest folded away", async ({ device }) => {
  const page = await device(PHONE);
  await page.goto("./");
  await button(page, "Settings").tap();
  for (const name of ["Language", "Sound", "Green table", "Dark", "Instant"])
    await expect(dialog(page).getByLabel(name)).toBeInViewport();
  await expect(page.getByLabel("Left-handed layout")).toBeHidden();
  await page.getByText("More settings").tap();
  await expect(page.getByLabel("Left-handed layout")).toBeVisible();
});
