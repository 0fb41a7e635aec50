import { readFileSync } from "node:fs";
import { button, caption, choose, dialog, expect, figure, link, test } from "./support/app.js";
import { bestLine, byKeys, cardsLeft, openDeal, withoutCaddie } from "./support/golf.js";
import { awaitTurn } from "./support/hangten.js";
import { discard, exportFile, finishedHole, importFile, inProgress, sample } from "./support/stored.js";

test.beforeEach(({ page }) => withoutCaddie(page));

/** What the samples of format 1 hold. Every later version must still find it all. */
async function expectFirstSample(page, holes = 3) {
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText(String(holes));
  await expect(page.locator("html")).toHaveAttribute("data-four-colours", "true");
  await page.goto("#/records/standard");
  await link(page, "Replay: 1 hole · 4 players").click();
  await button(page, "End of hole").click();
  await expect(caption(page)).toContainText("the match, with");
  await page.goto("#/daily/2026-12-24");
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();

  await page.goto("./");
  await expect(page.getByText("Continue hole 2")).toBeVisible();
  await expect(page.getByText("Deal 4 · 35 cards left")).toBeVisible();
  await page.getByRole("button", { name: /Hang Ten.*Hole 2 of 3/ }).click();
  expect(await awaitTurn(page)).toContain("Swap the");
}

/** The samples of format 2 hold all of that, and one of each thing that it added. */
async function expectSecondSample(page) {
  await expectFirstSample(page, 4);
  await page.goto("#/records/golf/golf");
  await expect(page.getByText("Contest: Club night")).toBeVisible();
  await page.goto("#/records/family/six");
  await expect(page.locator(".history > li")).toHaveText([/of 2 With Sam/, /Won by/]);
  await page.goto("#/pad/0p1q2r3s4t5u6v7w8x9y0");
  await expect(page.locator(".scorecard tbody td:last-child")).toHaveText(["−1", "11"]);
  const [kept, file] = [JSON.parse(await exportFile(page)), JSON.parse(sample("export-2.json"))];
  for (const kind of ["deals", "rounds", "matches", "puzzles", "challenges", "pads", "games"])
    expect(kept[kind], kind).toEqual(expect.arrayContaining(file[kind]));
  expect(kept.settings).toMatchObject({ largeCards: true, name: "Zoë" });
}

const withStorage = (device, baseURL, stored) =>
  device({ storageState: { cookies: [], origins: [{ ...stored, origin: new URL(baseURL).origin }] } });

/** These also have versions: of deal 5, which was discarded, and of two separate games of deal 6. */
async function expectVersionsSample(page) {
  await expectSecondSample(page);
  const { versions } = JSON.parse(await exportFile(page));
  const copiesOf = (deal) => versions.find(({ key }) => key === `golf/${deal}`).copies.map(({ value }) => value?.moves);
  expect([copiesOf(5), copiesOf(6)]).toEqual([[undefined], ["ddd", "d"]]);
  await openDeal(page, 6);
  await expect(caption(page)).toContainText("13 in the stock");
}

for (const [format, expectSample] of [
  [1, expectFirstSample],
  [2, expectSecondSample],
  ["2-versions", expectVersionsSample],
]) {
  test(`the sample of browser storage in format ${format} opens whole`, async ({ device, baseURL }) => {
    const page = await withStorage(device, baseURL, JSON.parse(sample(`browser-${format}.json`)));
    await withoutCaddie(page);
    await expectSample(page);
    await expect(page.locator(".notice")).toHaveCount(0);
  });

  test(`the sample export in format ${format} opens whole`, async ({ page }) => {
    await importFile(page, sample(`export-${format}.json`));
    await expectSample(page);
  });
}

test("a tab of the first release plays on beside this one, and keeps its own storage", async ({ device, baseURL }) => {
  const stored = JSON.parse(sample("browser-1.json"));
  const page = await withStorage(device, baseURL, stored);
  await page.goto("./");
  await discard(page, "Round from deal 100");
  await expect((await inProgress(page)).getByRole("link")).toHaveCount(2);

  // Just what that release does with storage, from a page of the same origin.
  const old = await page.context().newPage();
  await old.goto("icon.svg");
  const untouched = await old.evaluate(async (hole) => {
    const before = Object.entries(localStorage).filter(([key]) => key.startsWith("underpar:"));
    localStorage["underpar:deals"] = localStorage["underpar:deals"].replace('"dd","undone":"d"', '"dddd","undone":""');
    localStorage["underpar:settings"] = localStorage["underpar:settings"].replace('"system"', '"dark"');
    const opening = indexedDB.open("underpar", 1);
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    const transaction = opening.result.transaction("games", "readwrite");
    transaction.objectStore("games").add(hole);
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
    new BroadcastChannel("underpar:archive").postMessage(null);
    return Object.fromEntries(before);
  }, finishedHole(7));
  expect(untouched).toEqual(Object.fromEntries(stored.localStorage.map(({ name, value }) => [name, value])));

  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("4");
  await openDeal(page, 4);
  await expect(caption(page)).toContainText("12 in the stock");
  await page.goto("./");
  await expect((await inProgress(page)).getByRole("link")).toHaveCount(2);
});

test("a tab of the second release plays on beside this one, and its undo is a change", async ({ page }) => {
  await openDeal(page, 5);
  await byKeys(page, "d");
  await openDeal(page, 4);
  await byKeys(page, "ddd");
  const earlier = await exportFile(page);
  await button(page, "Close").click();
  await discard(page, "Deal 5");
  await button(page, "Close").click();

  // That release reads `format` and `value` of every key of a shelf, and writes no version.
  const old = await page.context().newPage();
  await old.goto("icon.svg");
  const found = await old.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("underpar/deals/"));
    const found = keys.map((key) => JSON.parse(localStorage[key]));
    const value = { ...found[0].value, moves: "d", undone: "dd", assisted: true };
    localStorage[keys[0]] = JSON.stringify({ format: 2, value, at: Date.now() });
    return found;
  });
  expect(found).toMatchObject([{ format: 2, value: { deal: "4", moves: "ddd" } }]);
  await expect.poll(() => page.evaluate(() => localStorage["underpar/deals/golf/4"])).toContain('"undone":"dd"');
  await button(page, "Settings").click();
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(earlier) });
  await expect(dialog(page)).toContainText("0 unfinished");
  await openDeal(page, 4);
  await expect(caption(page)).toContainText("15 in the stock");
});

test("one unreadable game of the first release costs no other, nor does a shelf that it set aside", async ({
  page,
}) => {
  const deal = (deal, moves) => ({ id: deal, rules: "golf", deal, moves, undone: "", assisted: false });
  const shelf = (...value) => JSON.stringify({ format: 1, value });
  await page.addInitScript((keys) => Object.assign(localStorage, keys), {
    "underpar:deals": shelf(deal("2", "1"), deal("4", "d")),
    "underpar:deals:unreadable:1790000000000": shelf({ ...deal("5", "d"), rules: "links" }, deal("6", "d")),
  });
  await page.goto("./");
  await expect((await inProgress(page)).getByRole("link")).toHaveText([/^Deal 4/, /^Deal 6/]);
});

test("settings are read one by one, and one from a later release is left alone", async ({ page }) => {
  await choose(page, "Dark", "Four-colour deck");
  const later = (value) => JSON.stringify({ format: 2, value });
  const keys = { "underpar/settings/theme": later({ theme: "sepia" }), "underpar/settings/caddy": later({ caddy: 1 }) };
  await page.evaluate((keys) => void Object.assign(localStorage, keys), keys);
  await choose(page, "Left-handed layout");
  await page.reload();
  await expect(page.locator("html[data-theme=system][data-four-colours=true][data-left-handed=true]")).toBeAttached();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(keys);
});

test("an archive that a later release has upgraded is left alone, and the update is offered", async ({ page }) => {
  await page.goto("icon.svg");
  await page.evaluate(
    () => new Promise((onsuccess) => Object.assign(indexedDB.open("underpar-archive", 99), { onsuccess })),
  );
  await page.goto("./#/records/golf");
  await expect(page.getByRole("alert")).toContainText("A newer version");
});

test("a dropped connection to the archive is made again, with no complaint", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
      if (mode !== "readwrite" || sessionStorage.dropped) return transaction.call(this, stores, mode);
      sessionStorage.dropped = true;
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  await page.goto("./");
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  const archived = () =>
    page.evaluate(async () => {
      const answer = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      return answer(
        (await answer(indexedDB.open("underpar-archive"))).transaction("games").objectStore("games").count(),
      );
    });
  await expect(dialog(page)).toBeVisible();
  await expect.poll(archived).toBe(1);
  expect(await page.evaluate(() => sessionStorage.dropped)).toBe("true");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every game that is begun is kept and listed, and discarding one can be taken back", async ({ page }) => {
  await page.goto("#/round/golf/100");
  await byKeys(page, "d");
  for (let deal = 11; deal <= 24; deal++) {
    await openDeal(page, deal);
    await byKeys(page, "d");
  }
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await page.goto("./");
  await discard(page, "Deal 11");
  await expect((await inProgress(page)).getByRole("link")).toHaveCount(14);
  await button(page, "Put it back").click();
  await page.reload();
  await expect((await inProgress(page)).getByRole("link")).toHaveCount(15);
  await (await inProgress(page)).getByRole("link", { name: /^Deal 11/ }).click();
  await expect(caption(page)).toContainText("15 in the stock");
});

for (const [browser, standalone, advice] of [
  ["a browser that has not agreed to keep them", undefined, "may delete your games"],
  ["Safari", false, "after seven days"],
  ["an app on an iPhone's Home Screen", true, "doesn't share its games with Safari"],
]) {
  test(`${browser} is told once how to keep its games`, async ({ page }) => {
    await page.addInitScript((standalone) => Object.assign(navigator, { standalone }), standalone);
    const note = page.getByRole("complementary", { name: "Keeping your games" });
    if (!standalone) await importFile(page, { games: [finishedHole(2)] }).then(() => button(page, "Close").click());
    await page.goto("./");
    await expect(note).toContainText(advice);
    await button(note, "Got it").click();
    await page.reload();
    await link(page, "Records").click();
    await link(page, "Home").click();
    await expect(note).toHaveCount(0);
  });
}

const BREAKAGES = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with storage ${name}, the game is played, counted and exported, and says that it is not saved`, async ({
    page,
  }) => {
    await page.addInitScript(breakage);
    await openDeal(page, 2);
    await expect(page.getByRole("alert")).toContainText("Your games are not being saved");
    await byKeys(page, bestLine(2));
    await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
    await page.goto("#/records/golf");
    await expect(figure(page, "Wins")).toHaveText("1");
    await link(page, "Home").click();
    await button(page, "Settings").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).games).toHaveLength(1);
  });
}

const KEY = "underpar/deals/golf/2";

/** Leaves deals 2 and 4 in progress, and then changes what is stored of deal 2. */
async function tamper(page, change) {
  await openDeal(page, 4);
  await byKeys(page, "dd");
  await openDeal(page, 2);
  await byKeys(page, "3");
  const text = change(await page.evaluate((key) => localStorage[key], KEY));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
  return text;
}

for (const [name, damage] of [
  ["cut short", (text) => text.slice(0, 40)],
  ["with an illegal move", (text) => text.replace('"moves":"3"', '"moves":"1"')],
]) {
  test(`a saved game ${name} is set aside, and costs no other`, async ({ page }) => {
    const damaged = await tamper(page, damage);
    await expect(page.getByRole("alert")).toContainText("set aside");
    await byKeys(page, "5");
    await page.reload();
    await expect(cardsLeft(page)).toHaveText("34");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
    await openDeal(page, 4);
    await expect(caption(page)).toContainText("14 in the stock");
  });
}

for (const [name, change] of [
  ["of a newer format", (text) => text.replace(/"format":\d+/, '"format":99')],
  ["of an unknown preset", (text) => text.replace('"rules":"golf"', '"rules":"links"')],
]) {
  test(`a saved game ${name} is left where it is, and the update is offered`, async ({ page }) => {
    const newer = await tamper(page, change);
    await expect(page.getByRole("alert")).toContainText("A newer version");
    await expect(button(page, "Update")).toBeVisible();
    await byKeys(page, "5");
    await expect(cardsLeft(page)).toHaveText("34");
    expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(newer);
    await openDeal(page, 4);
    await expect(caption(page)).toContainText("14 in the stock");
  });
}
