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
      contexts.push(watch(context, errors));
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  errors: [
    async ({ context }, use) => {
      const errors = [];
      watch(context, errors);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

function watch(context, errors) {
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  return context;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const caption = (page) => page.locator(".caption [role=status]");

/** Changes settings from the home page, as a player would. A name is a switch to flip, or a choice to pick. */
export async function choose(page, ...names) {
  await page.goto("./");
  await button(page, "Settings").click();
  for (const name of names) await dialog(page).getByLabel(name).click();
  await button(page, "Close").click();
}

const lastTaps = new WeakMap();

/** Taps a pile, slowly enough that a second tap on it is not taken for a slip. */
export async function tap(page, name) {
  const taps = lastTaps.get(page) ?? new Map();
  lastTaps.set(page, taps);
  await page.waitForTimeout(Math.max(0, (taps.get(name) ?? 0) + 220 - Date.now()));
  await page.getByRole("button", { name: new RegExp(`^${name}:`) }).tap();
  taps.set(name, Date.now());
}

/** One of the figures on the records page. */
export const figure = (page, name) =>
  page.locator(".figures > div", { has: page.getByText(name, { exact: true }) }).locator("dd");
