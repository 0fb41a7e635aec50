import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cipherOf } from "../src/web/people/devices/cipher.js";
import { button, caption, choose, dialog, expect, figure, lanUrl, link, PHONE } from "./support/app.js";
import { openContest } from "./support/contest.js";
import { bestLine, byKeys, carelessLine, openDeal, withoutCaddie } from "./support/golf.js";
import { answer, awaitTurn } from "./support/hangten.js";
import { acceptLink, leaveLink, linkShown, offerLink } from "./support/linked.js";
import { test as base, setHidden, takeSeat, unfold } from "./support/online.js";
import { startServer } from "./support/server.js";
import { discard, exportFile, finishedHole, importFile, inProgress } from "./support/stored.js";

/** `own` starts a server that the test may crash or wipe, and gives it with a way to open devices on it. */
const test = base.extend({
  own: async ({ device }, use) => {
    const servers = [];
    await use(async (flags) => {
      const server = servers[servers.push(await startServer({ flags })) - 1];
      return [server, () => quick(device, { baseURL: lanUrl(server) })];
    });
    for (const server of servers) await server.close();
  },
});

async function quick(device, options) {
  const page = await device(options);
  await withoutCaddie(page);
  return page;
}

const holes = (count, more) => {
  const hole = finishedHole(2);
  return Array.from({ length: count }, (_, i) => ({ ...hole, id: `hole-${i}`, ...more?.(i) }));
};

async function expectGames(page, count) {
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText(count.toLocaleString("en"));
}

const day = (back) => new Date(Date.now() - back * 86_400_000).toISOString().slice(0, 10);
const daily = (back) => finishedHole(2, { id: `daily-${day(back)}`, daily: { day: day(back), late: false } });

async function seat(robot, page, name) {
  const host = robot();
  const { room } = await host.ask("create", { name: "Host" });
  await takeSeat(page, `#/room/${room}`, name);
  return [host, `#/room/${room}`];
}

const lobby = (page) => page.getByRole("heading", { name: "Your table" });

const heldTokens = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .flatMap((key) => (key.startsWith("underpar/places/") ? JSON.parse(localStorage[key]).value : []))
      .flatMap(({ state, token }) => (state === "held" ? token : [])),
  );

test("a round, a streak and a seat go between two devices, through time offline and a crash", async ({ own }) => {
  const [server, open] = await own();
  const [phone, laptop] = [await open(), await open()];
  await choose(phone, "Dark", "Four-colour deck");
  await importFile(phone, { games: [daily(2)] });
  await importFile(laptop, { games: [daily(1)] });
  await phone.goto("#/online/hangten");
  await phone.getByLabel("Your name").fill("Annabelle");
  await button(phone, "Make a table").click();
  await expect(lobby(phone)).toBeVisible();
  const table = new URL(phone.url()).hash;

  const secret = await offerLink(phone);
  await laptop.goto(secret);
  await expect(laptop.getByRole("heading", { name: "Are you Annabelle?" })).toBeVisible();
  await acceptLink(laptop, secret);
  expect(laptop.url()).toMatch(/#\/devices$/);
  await expect(laptop.locator("html[data-theme=system][data-four-colours=true]")).toBeAttached();

  for (const page of [phone, laptop]) await page.goto("#/round/golf/1");
  await byKeys(phone, "dd");
  await expect(caption(laptop)).toContainText("14 in the stock");
  await button(laptop, "Undo").click();
  await expect(caption(phone)).toContainText("15 in the stock");

  await phone.context().setOffline(true);
  await byKeys(phone, carelessLine(1, "d").slice(1));
  await button(phone, "Next hole").click();
  await byKeys(phone, "ddd");
  await byKeys(laptop, "d");
  await server.kill();
  await phone.context().setOffline(false);
  await server.start();
  await expect(laptop.getByRole("heading", { name: "Hole 2" })).toBeVisible();
  await expect(caption(laptop)).toContainText("13 in the stock");

  for (const page of [phone, laptop]) {
    await page.goto("#/calendar");
    await expect(page.getByText("2 days in a row")).toBeVisible();
    await page.goto(table);
    await expect(lobby(page)).toBeVisible();
  }
  await laptop.goto("./");
  await phone.goto("./");
  await expect(phone.getByText("Continue hole 2")).toBeVisible();
  await discard(laptop, "Round from deal 1");
  await expect(phone.getByText("Continue hole 2")).toHaveCount(0);

  const code = secret.split("/").at(-1);
  const file = await exportFile(laptop);
  for (const key of [code, ...(await heldTokens(laptop))]) expect(file).not.toContain(key);
  await expect(dialog(laptop)).toContainText("Last caught up");
  const stored = readdirSync(server.data).map((name) => readFileSync(join(server.data, name), "latin1"));
  for (const text of [code, "rounds/golf", "daily-", carelessLine(1, "d")]) expect(stored.join()).not.toContain(text);
});

test("a device that links takes the player's name and face, though it chose its own later", async ({ device }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  await importFile(phone, { settings: { name: "Annabelle", face: 0 } });
  await importFile(laptop, { settings: { name: "Guest", face: 5 } });
  await acceptLink(laptop, await offerLink(phone));
  for (const page of [laptop, phone]) {
    await page.goto("./");
    expect(JSON.parse(await exportFile(page)).settings).toMatchObject({ name: "Annabelle", face: 0 });
  }
});

test("a wiped browser gets everything back from the typed code, and then only changes travel", async ({ device }) => {
  const [old, fresh] = [await quick(device), await quick(device, PHONE)];
  await importFile(old, { games: holes(1200) });
  await openDeal(old, 4);
  await byKeys(old, "dd");
  await offerLink(old);
  await expect(old.getByText("Last caught up")).toBeVisible();
  const code = await old.locator(".link-code").textContent();
  await old.context().close();

  await fresh.goto("./");
  await button(fresh, "Settings").click();
  await link(fresh, "Linked devices").click();
  for (const [typed, complaint] of [
    ["BKT RZF", "The code has 24 letters"],
    [code.replace(/^./, (letter) => (letter === "B" ? "C" : "B")), "no games for that code"],
  ]) {
    await fresh.getByLabel("Code from another device").fill(typed);
    await button(fresh, "Continue").click();
    await expect(fresh.getByRole("alert").filter({ hasText: complaint })).toBeVisible();
  }
  await fresh.getByLabel("Code from another device").fill(code.toLowerCase());
  await button(fresh, "Continue").click();
  await expect(button(fresh, "Link this device")).toBeVisible();

  // The second page never comes, and the app is closed meanwhile.
  await fresh.route("**/sync/read", (route) => route.request().postDataJSON().cursor || route.continue());
  await button(fresh, "Link this device").click();
  await expect(fresh.getByRole("progressbar", { name: "Getting your games…" })).toBeVisible();
  await fresh.goto("icon.svg");
  await fresh.unroute("**/sync/read");
  await expectGames(fresh, 1200);
  await openDeal(fresh, 4);
  await expect(caption(fresh)).toContainText("14 in the stock");
  await fresh.goto("#/devices");
  await expect(fresh.getByText("Last caught up")).toBeVisible();

  await fresh.goto("icon.svg");
  await openDeal(fresh, 4);
  const writing = fresh.waitForRequest("**/sync/write");
  await byKeys(fresh, "d");
  const written = await Promise.all(
    (await writing).postDataJSON().items.map(cipherOf(code.replaceAll(" ", "")).decrypt),
  );
  expect(written.map((text) => JSON.parse(text).name)).toEqual(["deals/golf/4"]);
});

test("of two devices that show one match, only the one that moved last plays the computers", async ({ device }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  await acceptLink(laptop, await offerLink(phone));
  await phone.goto("#/hangten");
  await awaitTurn(phone);
  await laptop.goto("./");
  await laptop.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("underpar/matches/")));
  const stored = (page) =>
    page.evaluate(() =>
      JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith("underpar/matches/"))[1]),
    );
  const expectSame = async () => {
    const { value, version } = await stored(phone);
    await expect.poll(() => stored(laptop)).toMatchObject({ value, version });
    return Object.keys(version);
  };
  await expectSame();
  // The laptop's long waits never end, so that a slow machine cannot make it take over.
  await laptop.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (run, ms) => (ms >= 5000 ? 0 : setTimeout(run, ms));
  });
  await laptop.goto("#/hangten");
  await answer(phone, await awaitTurn(phone));
  await expect(caption(phone)).toContainText("Take a card");
  expect(await expectSame()).toHaveLength(1);
  await expect(caption(laptop)).toContainText("Take a card");
});

test("a device fills a wiped server again", async ({ own }) => {
  const [server, open] = await own();
  const [phone, laptop] = [await open(), await open()];
  await importFile(phone, { games: holes(3) });
  const secret = await offerLink(phone);
  await server.kill();
  for (const name of readdirSync(server.data)) rmSync(join(server.data, name));
  const filled = phone.waitForResponse((response) => response.url().endsWith("sync/write") && response.ok());
  await server.start();
  await filled;
  await acceptLink(laptop, secret);
  await expectGames(laptop, 3);
});

test("shutting out a lost device takes its seat and its code, and another device links again", async ({
  device,
  robot,
}) => {
  const [laptop, lost, tablet] = [await quick(device), await quick(device), await quick(device)];
  const secret = await offerLink(laptop);
  for (const page of [lost, tablet]) await acceptLink(page, secret);
  const [, table] = await seat(robot, lost, "Ann");
  const [token] = await heldTokens(lost);
  await expect.poll(() => heldTokens(laptop)).toEqual([token]);

  await leaveLink(laptop, "Shut out a lost device", "Make a new code");
  const newSecret = await linkShown(laptop);
  expect(newSecret).not.toBe(secret);
  for (const page of [lost, tablet]) await expect(page.getByText("another device changed the code")).toBeVisible();
  await expect(lobby(lost)).toHaveCount(0);
  expect(await robot().ask("resume", { room: table.split("/").at(-1), token })).toMatchObject({ code: "bad-token" });
  await lost.goto(secret);
  await expect(lost.getByText("That code has been replaced")).toBeVisible();

  await acceptLink(tablet, newSecret);
  for (const page of [laptop, tablet]) {
    await page.goto(table);
    await expect(lobby(page)).toBeVisible();
  }
  expect(await heldTokens(lost)).toEqual([]);
});

test("shutting out replaces the keys to a contest, a club, and a seat that was given while away", async ({
  device,
  robot,
}) => {
  const page = await quick(device);
  const contest = (await openContest(page, "Ann")).split("/").at(-1);
  const { club, token } = await robot().ask("openClub", { title: "Sundays", name: "Ann" });
  const host = robot();
  const { room } = await host.ask("create", { name: "Host" });
  const asking = { name: "Ann" };
  const newToken = "a-key-that-asked-for-a-seat";
  const { id } = await robot().ask("watch", { room, ...asking, newToken });
  expect(await host.ask("handSeat", { watcher: id })).toMatchObject({ ok: true });
  const [entry] = await heldTokens(page);
  await page.evaluate(
    (places) => {
      for (const value of places)
        localStorage[`underpar/places/${value.venue}/${value.code}/${value.token}`] = JSON.stringify({
          format: 2,
          value,
        });
    },
    [
      { venue: "club", code: club, token, state: "held", chosenAt: 1 },
      { venue: "room", code: room, token: newToken, state: "spare", asking, chosenAt: 1 },
    ],
  );
  await page.goto("icon.svg");
  await offerLink(page);
  await leaveLink(page, "Shut out a lost device", "Make a new code");
  await expect(page.getByText("Still replacing")).toHaveCount(0);

  const fresh = await heldTokens(page);
  for (const [request, body] of [
    ["resumeContest", { contest, token: entry }],
    ["resumeClub", { club, token }],
    ["resume", { room, token: newToken }],
  ]) {
    expect(await robot().ask(request, body)).toMatchObject({ code: "bad-token", reason: "moved" });
    const answers = await Promise.all(fresh.map((token) => robot().ask(request, { ...body, token })));
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
  }
});

test("a removal holds on every device, whenever the seat was taken", async ({ device, robot }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  const tables = [await seat(robot, phone, "Ann")];
  const secret = await offerLink(phone);
  tables.push(await seat(robot, phone, "Ann"));
  // The laptop's id is the later one, and so becomes the phone's too.
  await seat(robot, laptop, "Ann");
  await acceptLink(laptop, secret);
  for (const page of [laptop, phone]) await expect.poll(() => heldTokens(page)).toHaveLength(3);
  for (const [host, table] of tables) {
    expect(await host.ask("removeSeat", { seat: 1 })).toMatchObject({ ok: true });
    for (const page of [laptop, phone]) {
      await page.goto("./");
      await page.goto(table);
      await expect(button(page, "Ask for a seat")).toBeVisible();
      await expect(button(page, "Take a seat")).toHaveCount(0);
    }
  }
});

test("two devices that each had a seat at one table keep both, in every tab", async ({ device, robot }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  const [, table] = await seat(robot, phone, "Ann");
  await takeSeat(laptop, table, "Annie");
  const tab = await laptop.context().newPage();
  await tab.goto(table);
  await acceptLink(laptop, await offerLink(phone));
  await phone.goto(table);
  for (const page of [phone, tab]) {
    await expect.poll(() => heldTokens(page)).toHaveLength(2);
    await unfold(page, "Table and seat");
    const own = page.locator(".players li", { hasText: "You" }).locator("b");
    const other = (await own.textContent()) === "Ann" ? "Annie" : "Ann";
    await button(page, `Switch to ${other}`).click();
    await expect(own).toHaveText(other);
  }

  // Either tab sends its moves, and both unlink together.
  for (const page of [phone, laptop, tab]) await page.goto("#/round/golf/1");
  for (const [i, page] of [laptop, tab, phone].entries()) {
    await byKeys(page, "d");
    for (const each of [phone, laptop, tab]) await expect(caption(each)).toContainText(`${15 - i} in the stock`);
  }
  await tab.goto("#/devices");
  await leaveLink(laptop, "Unlink this device", "Unlink");
  await expect(tab.getByLabel("Code from another device")).toBeVisible();
});

test("a key that comes while its table is opening is used", async ({ device, robot }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  let [release, noteWatch] = [];
  const hasKey = new Promise((resolve) => (release = resolve));
  const isWatching = new Promise((resolve) => (noteWatch = resolve));
  await laptop.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes('["watch"')) await Promise.all([noteWatch(), hasKey]);
      server.send(message);
    });
  });
  await acceptLink(laptop, await offerLink(phone));
  await laptop.route("**/sync/read", (route) => isWatching.then(() => route.continue()));
  await laptop.goto("icon.svg");
  const [, table] = await seat(robot, phone, "Ann");
  // Away from the table, the phone changes nothing more in the key.
  await phone.goto("#/devices");
  await laptop.goto(table);
  await expect.poll(() => heldTokens(laptop)).toHaveLength(1);
  release();
  await expect(lobby(laptop)).toBeVisible();
});

test("a device whose storage was full catches up once there is room", async ({ device }) => {
  const [phone, laptop] = [await quick(device), await quick(device)];
  await acceptLink(laptop, await offerLink(phone));
  await laptop.evaluate(() => {
    const { setItem } = Storage.prototype;
    window.isFull = true;
    Storage.prototype.setItem = function (...item) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      setItem.apply(this, item);
    };
  });
  await openDeal(phone, 4);
  await byKeys(phone, "dd");
  await expect(laptop.getByText("Your games are not being saved")).toBeVisible();
  await laptop.evaluate(() => (window.isFull = false));
  await setHidden(laptop, false);
  await laptop.waitForFunction(() => localStorage["underpar/deals/golf/4"]?.includes('"moves":"dd"'));
  await openDeal(laptop, 4);
  await byKeys(laptop, "d");
  await expect(caption(phone)).toContainText("13 in the stock");
});

test("a device that wakes with no network does not say that it has caught up", async ({ device }) => {
  const page = await quick(device);
  await offerLink(page);
  await expect(page.getByText("Last caught up")).toBeVisible();
  const caughtUpAt = () => page.evaluate(() => Number(localStorage["underpar/link/caught-up"]));
  const hiddenAt = await page.evaluate(() => Date.now());
  const lastRead = page.waitForResponse((response) => response.request().postDataJSON()?.cursor);
  await setHidden(page, true);
  await lastRead;
  await expect.poll(caughtUpAt).toBeGreaterThan(hiddenAt);

  await page.route("**/sync/*", (route) => route.abort());
  const wakesAt = await page.evaluate(() => Date.now() + 24 * 3_600_000);
  await page.clock.setSystemTime(wakesAt);
  const failed = page.waitForEvent("requestfailed");
  await setHidden(page, false);
  await failed;
  expect(await caughtUpAt()).toBeLessThan(wakesAt);
});

test("unlinking and erasing keep each device's games, and an erased copy is not filled again", async ({ device }) => {
  const [phone, laptop, tablet] = [await quick(device), await quick(device), await quick(device)];
  await importFile(phone, { games: holes(2) });
  const secret = await offerLink(phone);
  for (const page of [laptop, tablet]) await acceptLink(page, secret);
  await leaveLink(tablet, "Unlink this device", "Unlink");
  await openDeal(phone, 2);
  await byKeys(phone, bestLine(2));
  await expectGames(laptop, 3);

  await laptop.goto("icon.svg");
  await leaveLink(phone, "Erase the server's copy", "Erase");
  await expectGames(laptop, 3);
  await expect(laptop.getByText("the server's copy was erased")).toBeVisible();
  await expectGames(tablet, 2);
  await tablet.goto(secret);
  await expect(tablet.getByText("its games were erased from the server")).toBeVisible();
});

test("an item from a newer release is left alone, and the update is offered", async ({ device }) => {
  const [newer, ours] = [await quick(device), await quick(device)];
  // That release writes its deals in another format.
  await newer.addInitScript(() => {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) =>
      stringify(value?.name?.startsWith?.("deals/") ? { ...value, envelope: { format: 99 } } : value, ...rest);
  });
  await openDeal(newer, 4);
  await acceptLink(ours, await offerLink(newer));
  await expect(ours.getByText("A newer version")).toBeVisible();
  await newer.goto("./");
  for (const deal of [4, 5]) {
    await openDeal(ours, deal);
    await byKeys(ours, "d");
  }
  await expect((await inProgress(newer)).getByRole("link")).toHaveText([/^Deal 5/]);
  expect(await newer.evaluate(() => JSON.parse(localStorage["underpar/deals/golf/4"]).value.moves)).toBe("");
});

test("a server that is full, or does not link devices, says so and costs no game", async ({ own }) => {
  const off = await (await own(["--no-sync"]))[1]();
  await off.goto("#/devices");
  await button(off, "Link another device").click();
  await expect(off.getByText("This server doesn't link devices")).toBeVisible();

  const full = await (await own(["--sync-player-mb", "1"]))[1]();
  await importFile(full, { games: holes(4000) });
  await offerLink(full);
  await expect(full.getByText("Your space on the server is full")).toBeVisible();
  await expectGames(full, 4000);
});

test("a player who has not linked loads none of its script, and sends nothing", async ({ page }) => {
  const fetched = [];
  page.on("response", (response) =>
    fetched.push(
      response.text().then(
        (text) => response.url() + text,
        () => "",
      ),
    ),
  );
  await page.goto("./");
  await openDeal(page, 2);
  await byKeys(page, "d");
  const linking = /sync\/|link\/position/;
  expect((await Promise.all(fetched)).filter((text) => linking.test(text))).toHaveLength(0);
  await offerLink(page);
  expect((await Promise.all(fetched)).filter((text) => linking.test(text))).not.toHaveLength(0);
});
