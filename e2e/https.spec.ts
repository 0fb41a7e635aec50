import { button, dialog, expect } from "./support/app.js";
import { startCaddy } from "./support/caddy.js";
import { LAN_HOST, wholeBrowser } from "./support/chromium.js";
import { bestLine, byKeys, openDeal } from "./support/golf.js";
import { makeTable, playOn, start, takeSeat, test } from "./support/online.js";
import { freePort } from "./support/ports.js";
import { startServer } from "./support/server.js";

test.use({
  // A context's own `ignoreHTTPSErrors` does not reach a service worker.
  launchOptions: { ...wholeBrowser, args: [...wholeBrowser.args, "--ignore-certificate-errors"] },
});

test("through the Caddyfile, the app is installed, plays an online hole over https, and then works offline", async ({
  device,
}) => {
  const domain = `${LAN_HOST}:${await freePort()}`;
  const baseURL = `https://${domain}/`;
  const server = await startServer({ flags: ["--trust-proxy", "loopback", "--url", baseURL, "--expire-days", "45"] });
  const [host, guest] = [await device({ baseURL }), await device({ baseURL })];
  let caddy = null;
  try {
    caddy = await startCaddy(domain, [server]);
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
    await takeSeat(guest, link, "East");
    await start(host, guest);
    await playOn([host, guest], 2);
    await server.restart();
    await Promise.all([host.reload(), guest.reload()]);
    await playOn([host, guest]);
    await expect(dialog(guest)).toContainText("North");
  } finally {
    await caddy?.close();
    await server.close();
  }

  await host.context().setOffline(true);
  await host.goto("about:blank");
  await host.goto("./");
  // Unlike a static site, an installed app that is merely offline still offers online play.
  await expect(host.locator("a[href*='#/online']").first()).toBeAttached();
  await openDeal(host, 2);
  await byKeys(host, bestLine(2));
  await expect(dialog(host)).toContainText("−5");
});
