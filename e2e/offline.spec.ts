import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { button, caption, choose, dialog, expect, test } from "./support/app.js";
import { bestLine, byKeys, cardsLeft, dealNumber, openDeal } from "./support/golf.js";
import { playHole, startMatch } from "./support/hangten.js";
import { startServer } from "./support/server.js";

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
  await expect(caption(page)).toContainText("Chance to win");
  expect(await page.locator(".card img").evaluateAll((images) => images.every((image) => image.naturalWidth > 0))).toBe(
    true,
  );
  await byKeys(page, bestLine(deal));
  await expect(dialog(page)).toContainText("That is the best score");
  await startMatch(page, { holes: 1 });
  await playHole(page);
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

  test("the games work, it can be installed, and online tables say that they need the server", async ({
    page,
    context,
  }) => {
    await openDeal(page, 2);
    await byKeys(page, bestLine(2));
    await expect(dialog(page)).toContainText("That is the best score");
    await installed(page);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await page.goto("#/room/BKTRZF");
    await expect(page.getByRole("alert")).toContainText("Online tables need the Underpar server");
  });

  test("an update waits until the game is closed, and the game survives it", async ({ page, context }, {
    outputDir,
  }) => {
    await openDeal(page, 2);
    await installed(page);
    await byKeys(page, "3");
    await page.evaluate(() => Object.assign(window, { undisturbed: true }));

    appendFileSync(`${outputDir}/index.html`, '<meta name="edition" content="2">');
    const worker = readFileSync(`${outputDir}/sw.js`, "utf8");
    writeFileSync(`${outputDir}/sw.js`, worker.replace(/(url:"index.html",revision:")/, "$1new"));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    await button(page, "Hint").click();
    await expect(caption(page)).toContainText("Chance to win");
    expect(await page.evaluate(() => window.undisturbed)).toBe(true);

    await page.close();
    await expect(async () => {
      const next = await context.newPage();
      await openDeal(next, 2);
      await expect(cardsLeft(next)).toHaveText("34");
      const editions = await next.locator("meta[name=edition]").count();
      await next.close();
      expect(editions).toBe(1);
    }).toPass();
  });
});
