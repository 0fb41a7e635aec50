import { button, expect, shared } from "./app.js";

/** Makes a table from the home page, and gives its link. */
export async function makeTable(page, name, { holes = 1, computers = 0 } = {}) {
  await page.getByRole("link", { name: /With friends/ }).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Make a table").click();
  await page.getByLabel(String(holes), { exact: true }).click();
  await expect(page.getByLabel(String(holes), { exact: true })).toBeChecked();
  for (let i = 0; i < computers; i++) await button(page, "Add a computer").click();
  await expect(page.locator(".players li")).toHaveCount(1 + computers);
  return shared(page, "Link");
}

export async function takeSeat(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Your table" })).toBeVisible();
}
