import { test as base, expect } from "@playwright/test";
import { LAN_HOST } from "./chromium.js";
import { startServer } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { width: 844, height: 390 };

export const lanUrl = (server) => `http://${LAN_HOST}:${server.port}/`;

/** Every test runs against the real server, over plain http://, and fails on an error in any of its pages. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(lanUrl(server)),

  /** Opens the app on another device. */
  device: async ({ browser, baseURL, errors }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(await prepare(context, errors));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  errors: [
    async ({ context }, use) => {
      const errors = [];
      await prepare(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** By the page's clock, taps come a second apart, or `tapGap` if that is set, however quick or slow the machine is. */
function paceTaps() {
  let now = 0;
  const tick = () => {
    now += window.tapGap ?? 1000;
  };
  addEventListener("pointerdown", tick, { capture: true });
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => now });
}

async function prepare(context, errors) {
  await context.addInitScript(paceTaps);
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  return context;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const caption = (page) => page.locator(".caption [role=status]");

/** From Home, where a dialog that was left open is still open after a reload. */
export async function openSettings(page) {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Underpar", includeHidden: true })).toBeVisible();
  if (await dialog(page).count()) await button(page, "Close").click();
  await button(page, "Settings").click();
}

/** Changes settings from the home page, as a player would. A name is a switch to flip, or a choice to pick. */
export async function choose(page, ...names) {
  await openSettings(page);
  await dialog(page).getByText("More settings").click();
  for (const name of names) await dialog(page).getByLabel(name).click();
  await button(page, "Close").click();
}

/** Taps a pile, and waits for the table, which follows its card by a frame. */
export async function tap(page, name) {
  await page.getByRole("button", { name: new RegExp(`^${name}:`) }).tap();
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
}

/** Taps a control, and then the same place again `gap` milliseconds later, once what the first tap brings has come. */
export async function doubleTap(control, { gap = 120, between } = {}) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const pointer = (await page.evaluate(() => navigator.maxTouchPoints)) ? "touchscreen" : "mouse";
  const press = () => page[pointer][pointer === "mouse" ? "click" : "tap"](x + width / 2, y + height / 2);
  await press();
  await between?.();
  await page.evaluate((tapGap) => void Object.assign(window, { tapGap }), gap);
  await press();
  await page.evaluate(() => delete window.tapGap);
}

/** The text that a share box offers. */
export async function shared(scope, label) {
  const lines = scope.getByRole("figure", { name: label, exact: true }).locator("blockquote p");
  await lines.first().waitFor();
  return (await lines.allTextContents()).join("\n");
}

/** One of the figures on the records page. */
export const figure = (page, name) =>
  page.locator(".figures > div", { has: page.getByText(name, { exact: true }) }).locator("dd");
