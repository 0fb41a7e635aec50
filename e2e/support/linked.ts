import { button, dialog, expect, shared } from "./app.js";

/** Links a device if it is not yet linked, and gives the private link for another, without the server's address. */
export async function offerLink(page) {
  await page.goto("#/devices");
  await button(page, "Link another device").click();
  return linkShown(page);
}

export const linkShown = async (page) => new URL(await shared(page, "Link")).hash;

export async function acceptLink(page, link) {
  await page.goto(link);
  await button(page, "Link this device").click();
  await expect(page.getByText("Last caught up")).toBeVisible();
}

/** Unlinks, shuts out or erases, by the names of its two buttons. */
export async function leaveLink(page, way, confirm) {
  await page.goto("#/devices");
  await button(page, way).click();
  await button(dialog(page), confirm).click();
  await expect(dialog(page)).toHaveCount(0);
}
