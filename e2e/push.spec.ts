// The server pushes to a mock service on loopback. The test hands each message to the service worker, as a browser would.
import { button, choose, expect, link } from "./support/app.js";
import { wholeBrowser } from "./support/chromium.js";
import { leaveLink, offerLink } from "./support/linked.js";
import { memberOf } from "./support/member.js";
import { test as base, playTurn, setHidden, skipGuide, slowTable, takeSeat, tapLine } from "./support/online.js";
import { startPushService } from "./support/push.js";
import { startServer } from "./support/server.js";

// The headless shell has no notifications.
const test = base.extend({
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const service = await startPushService();
      await use(service);
      service.close();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ service }, use) => {
      const server = await startServer(service);
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],
  // Only a secure origin has a service worker.
  baseURL: ({ server }, use) => use(server.url),
});
test.use({ launchOptions: wholeBrowser });

/** Runs in the page. The real `subscribe` would contact the browser's own push service. */
function mockSubscribing(json) {
  const subscription = (key) => ({
    options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
    toJSON: () => json,
    unsubscribe: async () => delete localStorage.pushKey,
  });
  Object.assign(PushManager.prototype, {
    getSubscription: async () => (localStorage.pushKey ? subscription(localStorage.pushKey) : null),
    async subscribe({ applicationServerKey }) {
      localStorage.pushKey = JSON.stringify([...applicationServerKey]);
      return subscription(localStorage.pushKey);
    },
  });
  navigator.setAppBadge = async (count) => Object.assign(window, { badge: count });
}

/** Runs in the service worker. Only a real tap may focus or open a window, so those calls are noted and not made. */
async function tapNotification(tag) {
  const calls = [];
  WindowClient.prototype.focus = async () => calls.push("focus");
  self.clients.openWindow = async (url) => calls.push(url);
  const [notification] = await self.registration.getNotifications({ tag });
  const event = new NotificationEvent("notificationclick", { notification });
  await new Promise((done) => self.dispatchEvent(Object.assign(event, { waitUntil: done })));
  return calls;
}

test("a push is shown and counted, a tap brings up its table, and it goes with the turn", async ({
  page,
  context,
  server,
  service,
  robot,
}) => {
  const phone = service.newDevice();
  await context.addInitScript(mockSubscribing, phone.subscription);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((done) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && done(one)),
  );
  await devtools.send("ServiceWorker.enable");
  await choose(page, "Instant");
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [{ registrationId }, [worker]] = [await registered, context.serviceWorkers()];
  await worker.evaluate(() => {
    navigator.setAppBadge = async (count) => Object.assign(self, { badge: count });
  });
  const shown = () =>
    worker.evaluate(async () =>
      (await self.registration.getNotifications()).map(({ title, body }) => `${title}: ${body}`).sort(),
    );
  async function deliver(room) {
    await expect.poll(() => phone.messages.filter((message) => message.room === room)).not.toEqual([]);
    const data = JSON.stringify(phone.messages.findLast((message) => message.room === room));
    await worker.evaluate(() => delete self.badge);
    await devtools.send("ServiceWorker.deliverPushMessage", { origin: server.url, registrationId, data });
    // Chromium forgets a notification if the list is read while it is on its way to the screen. The badge is set last.
    await expect.poll(() => worker.evaluate(() => self.badge)).toBeDefined();
  }

  // It is offered after a move, and holds for the player's other table too.
  const [north, west] = [robot(), robot()];
  const other = await slowTable(page, west, { title: "Cousins" });
  await page.goBack();
  await skipGuide(page);
  await playTurn(page);
  const room = await slowTable(page, north, { title: "Sundays" });
  await page.goBack();
  await playTurn(page);
  await button(page, "Notify me").waitFor();
  await context.grantPermissions(["notifications"]);
  await button(page, "Notify me").click();
  await expect(button(page, "Notify me")).toBeHidden();
  await expect.poll(() => page.evaluate(() => localStorage.pushKey)).toBeTruthy();
  await link(page, "Home").click();
  await expect(page.getByRole("link", { name: /Cousins.*North's turn/ })).toBeVisible();
  await link(page, "Practice").click();

  for (const host of [north, west]) await host.ask("playTurn", { seq: host.table.seq });
  for (const code of [room, other]) await deliver(code);
  await expect.poll(shown).toEqual(["Cousins: It is your turn.", "Sundays: It is your turn."]);
  expect(await worker.evaluate(() => self.badge)).toBe(2);

  // The page is neither at that table nor was loaded there.
  expect(await worker.evaluate(tapNotification, other)).toEqual(["focus"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cousins");
  await expect.poll(shown).toEqual(["Sundays: It is your turn."]);
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(2);

  await setHidden(page, true);
  await north.ask("playTurn", { seq: north.table.seq });
  await expect.poll(() => north.table.view.turn).toBe(0);
  await setHidden(page, false);
  await expect.poll(shown).toEqual([]);
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(1);

  await page.goto("about:blank");
  await deliver(other);
  await expect.poll(shown).toHaveLength(1);
  expect(await worker.evaluate(tapNotification, other)).toEqual([new URL(`#/room/${other}`, server.url).href]);
});

test("a club's member hears of new tables until they turn that off", async ({ page, context, service, robot }) => {
  const [phone, other] = [service.newDevice(), service.newDevice()];
  await context.addInitScript(mockSubscribing, phone.subscription);
  await context.grantPermissions(["notifications"]);
  const line = await tapLine(page);
  const north = await memberOf(robot(), undefined, "North");
  const { club } = north;
  const south = await memberOf(robot(), club, "South");
  await south.must("subscribeClub", { subscription: other.subscription });
  await page.goto(`#/club/${club}`);
  await page.getByLabel("Your name").fill("East");
  await button(page, "Join the club").click();
  /** A socket's requests are answered in turn, so a ping follows only once this one has been. */
  const flip = async (request) => {
    await page.getByLabel("Notify me of new tables").click();
    await expect(async () => {
      await page.keyboard.press("Shift");
      expect(line.sent.at(-1).join()).toMatch(new RegExp(`,${request},ping`));
    }).toPass();
  };

  await flip("subscribeClub");
  const { room } = await north.must("create", { name: "North", game: "family", club });
  await expect.poll(() => phone.messages).toMatchObject([{ kind: "club-table", club, room }]);
  await page.reload();
  await expect(page.getByLabel("Notify me of new tables")).toBeChecked();

  await flip("unsubscribeClub");
  await (await memberOf(robot(), club, "West")).must("create", { name: "West", game: "family", club });
  await expect.poll(() => other.messages).toHaveLength(2);
  expect(phone.messages).toHaveLength(1);
});

test("an iPhone's browser is told that it needs the installed app", async ({ device, robot }) => {
  const page = await device({ hasTouch: true });
  await page.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await slowTable(page, robot());
  await page.goBack();
  await button(page, "Menu").click();
  await expect(page.getByText("only the installed app can notify you")).toBeVisible();
});

test("shutting out stops a lost device's pushes, and not this device's", async ({ page, context, service, robot }) => {
  const [laptop, lost] = [service.newDevice(), service.newDevice()];
  await context.addInitScript(mockSubscribing, laptop.subscription);
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(() => {
    localStorage["underpar/settings/notify"] ??= JSON.stringify({ format: 2, value: { notify: true } });
  });
  const host = robot();
  const { room } = await host.ask("create", { name: "North", game: "family", holes: 1, slow: 86_400 });
  await takeSeat(page, `#/room/${room}`, "East");
  const [key] = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/places/")));
  const seats = [{ room, token: key.split("/").at(-1) }];
  const { tables } = await robot().ask("tables", { seats, subscription: lost.subscription });
  expect(tables).toMatchObject([{ ok: true }]);

  await offerLink(page);
  const subscribed = new Promise((done) =>
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => payload.includes('"tables":[{"ok":true') && done()),
    ),
  );
  await leaveLink(page, "Shut out a lost device", "Make a new code");
  await subscribed;
  await host.ask("start");
  await expect.poll(() => laptop.messages).toMatchObject([{ kind: "turn", room }]);
  expect(lost.requests).toEqual([]);
});
