import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { button, caption, choose, dialog, expect, test } from "./support/app.js";
import { wholeBrowser } from "./support/chromium.js";
import { bestLine, byKeys, cardsLeft, dealNumber, openDeal } from "./support/golf.js";
import { playHole, startMatch } from "./support/hangten.js";
import { startServer } from "./support/server.js";

test.use({ launchOptions: wholeBrowser });

// These use 127.0.0.1, since only a secure origin has a service worker.
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit, everything but online tables works with the network off", async ({ device }) => {
  const server = await startServer();
  const page = await device({ baseURL: server.url });
  await page
    .goto("./")
    .then(() => installed(page))
    .finally(server.close);
  await page.context().setOffline(true);

  await choose(page, "Instant");
  await page.getByRole("link", { name: /Daily deal/ }).click();
  const deal = await dealNumber(page);
  await page.keyboard.press("h");
  await expect(caption(page)).toContainText("Expected score");
  expect(await page.locator(".card img").evaluateAll((images) => images.every((image) => image.naturalWidth > 0))).toBe(
    true,
  );
  await byKeys(page, bestLine(deal));
  await expect(dialog(page)).toContainText("That is the best score");
  await startMatch(page, { holes: 1 });
  await playHole(page);
  await page.goto("#/pad");
  await button(page, "Start scoring").click();
  await expect(button(page, "Score hole 1")).toBeVisible();
  await page.goto("#/online");
  await expect(page.getByRole("status")).toContainText("The server cannot be reached");
});

test.describe("on a static host, under a path", () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    baseURL: async ({}, use, { outputDir: root }) => {
      cpSync("dist/web", root, { recursive: true });
      const host = fastify({ forceCloseConnections: true }).register(fastifyStatic, { root, prefix: "/games/golf/" });
      await use(`${await host.listen({ port: 0, host: "127.0.0.1" })}/games/golf/`);
      await host.close();
    },
  });

  test("the games work, it can be installed, and nothing that needs a server is offered", async ({ page, context }) => {
    await openDeal(page, 2);
    await byKeys(page, bestLine(2));
    await expect(dialog(page)).toContainText("That is the best score");
    await installed(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await context.setOffline(true);
    await page.goto("about:blank");
    await page.goto("./");
    await button(page, "Settings").click();
    await expect(button(page, "Export")).toBeVisible();
    const targets = await page.locator("a").evaluateAll((links) => links.map(({ hash }) => hash));
    expect(targets).toContain("#/pad");
    expect(targets.filter((hash) => /^#\/(online|room|join|contest|club|devices)/.test(hash))).toEqual([]);
    await expect(page.getByText("What the server keeps")).toHaveCount(0);
    await page.goto("#/room/BKTRZF");
    await expect(page.getByRole("alert")).toContainText("Playing online needs the Underpar server");
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Practice" })).toBeVisible();
    await expect(page.getByRole("link", { name: /With friends|Join|Contest/ })).toHaveCount(0);
  });

  test("a new version is offered and waits to be taken, and the game survives it", async ({ page }, { outputDir }) => {
    await openDeal(page, 2);
    await installed(page);
    await byKeys(page, "3");
    await page.evaluate(() => Object.assign(window, { undisturbed: true }));

    appendFileSync(`${outputDir}/index.html`, '<meta name="edition" content="2">');
    const worker = readFileSync(`${outputDir}/sw.js`, "utf8");
    writeFileSync(`${outputDir}/sw.js`, worker.replace(/(url:"index.html",revision:")/, "$1new"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await expect(page.getByRole("alert")).toHaveText("A new version is ready.");
    await button(page, "Hint").click();
    await expect(page.locator(".advised").first()).toBeVisible();
    expect(await page.evaluate(() => window.undisturbed)).toBe(true);

    await button(page, "Update").click();
    await expect(page.locator("meta[name=edition]")).toBeAttached();
    await expect(cardsLeft(page)).toHaveText("34");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("the browser is asked to keep its storage once there is a result, and Workbox is credited", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean(Object.assign(window, { asked: true }));
    });
    await openDeal(page, 2);
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await byKeys(page, bestLine(2));
    await page.waitForFunction(() => window.asked);
    expect(readFileSync("dist/web/licences.md", "utf8")).toMatch(/## workbox-precaching .*\n\nCopyright/);
  });
});
