import { button, dialog, expect } from "./support/app.js";
import { startCaddy } from "./support/caddy.js";
import { LAN_HOST, wholeBrowser } from "./support/chromium.js";
import { bestLine, byKeys, openDeal } from "./support/golf.js";
import { test as base, makeTable, playOn, start, takeSeat } from "./support/online.js";
import { freePort } from "./support/ports.js";
import { startServer } from "./support/server.js";

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const domain = `${LAN_HOST}:${await freePort()}`;
      const url = `https://${domain}/`;
      const server = await startServer({ flags: ["--trust-proxy", "loopback", "--url", url, "--expire-days", "45"] });
      const caddy = await startCaddy(domain, [server]).catch(async (error) => {
        await server.close();
        throw error;
      });
      await use({ url, server, caddy });
      await Promise.all([caddy.close(), server.close()]);
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  launchOptions: [
    ({ site }, use) => {
      const trust = `--ignore-certificate-errors-spki-list=${site.caddy.fingerprint}`;
      return use({ ...wholeBrowser, args: [...wholeBrowser.args, trust] });
    },
    { scope: "worker" },
  ],
});

test("through the Caddyfile, the app is installed, plays an online hole over https, and then works offline", async ({
  page: host,
  device,
  site: { url: baseURL, server, caddy },
}) => {
  const home = await host.goto("./");
  expect(await home.headerValue("strict-transport-security")).toBe("max-age=31536000");
  await host.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await host.context().newCDPSession(host)).send(
    "Page.getInstallabilityErrors",
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const picture = await host.locator("meta[property='og:image']").getAttribute("content");
  expect(picture).toBe(`${baseURL}preview.jpg`);
  const statusOf = (url) => host.evaluate(async (url) => (await fetch(url)).status, url);
  expect([await statusOf(picture), await statusOf("metrics")]).toEqual([200, 404]);

  await button(host, "Settings").click();
  await dialog(host).getByText("What the server keeps").click();
  await expect(dialog(host).getByText("It deletes them 45 days after")).toBeVisible();
  await button(host, "Close").click();

  const link = await makeTable(host, "North", { game: "family" });
  expect(link).toContain(`${baseURL}#/room/`);
  const guest = await device();
  await takeSeat(guest, link, "East");
  await start(host, guest);
  await playOn([host, guest], 2);
  await server.restart();
  await Promise.all([host.reload(), guest.reload()]);
  await playOn([host, guest]);
  await expect(dialog(guest)).toContainText("North");

  await caddy.close();
  await host.context().setOffline(true);
  await host.goto("about:blank");
  await host.goto("./");
  // Unlike a static site, an installed app that is merely offline still offers online play.
  await expect(host.locator("a[href*='#/online']").first()).toBeAttached();
  await openDeal(host, 2);
  await byKeys(host, bestLine(2));
  await expect(dialog(host)).toContainText("−5");
});
