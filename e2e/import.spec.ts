import { button, caption, choose, dialog, expect, figure, PHONE, test } from "./support/app.js";
import { bestLine, byKeys, carelessLine, openDeal, withoutCaddie } from "./support/golf.js";
import { playHole, startMatch } from "./support/hangten.js";
import { discard, exportFile, finishedHole, importFile, inProgress, sample } from "./support/stored.js";

test.beforeEach(({ page }) => withoutCaddie(page));

test("an export is imported whole into an empty browser, and a second time doubles nothing", async ({
  page,
  device,
}) => {
  await choose(page, "Instant", "Four-colour deck");
  await startMatch(page, { holes: 1 });
  await playHole(page);
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await openDeal(page, 4);
  await byKeys(page, "dd");
  const file = await exportFile(page);

  const other = await device();
  await importFile(other, file);
  await expect(dialog(other)).toContainText("Imported 2 finished games and 1 unfinished game.");
  // As an editor on Windows would save it again.
  await importFile(other, `\uFEFF${JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n")}\r\n`);
  await expect(dialog(other)).toContainText(
    "Imported 0 finished games and 0 unfinished games. 2 games were already here.",
  );
  const third = await device();
  await openDeal(third, 4);
  await importFile(third, Buffer.from(`\uFEFF${file}`, "utf16le"));
  await expect(dialog(third)).toContainText("Imported 2 finished games");
  await openDeal(third, 4);
  await expect(caption(third)).toContainText("14 in the stock");
  expect(JSON.parse(await exportFile(other))).toEqual(JSON.parse(file));
});

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  const before = await exportFile(page);
  const good = sample("export-1.json");
  const changed = (change) => {
    const backup = JSON.parse(good);
    change(backup);
    return JSON.stringify(backup);
  };
  for (const [content, cause] of [
    [good.slice(0, -200), "damaged or cut short"],
    ['{"scores": []}', "not an Underpar export"],
    [changed((backup) => (backup.format = 99)), "from a newer version"],
    [changed(({ games }) => (games.at(-1).finishedAt = "yesterday")), /damaged at games\[\d+\]\.finishedAt/],
    [changed(({ games }) => games.find(({ game }) => game === "golf").score--), "don't match its score"],
    [changed(({ dailies }) => dailies[0].result.score--), "don't match its score"],
    [changed(({ matches }) => matches[0].record.shuffles.pop()), "damaged at matches[0]"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.locator("input[type=file]").evaluate((input) => {
    const files = new DataTransfer();
    files.items.add(new File(Array(51).fill(new Blob([new Uint8Array(10e6)])), "film.json"));
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toHaveText("The file is larger than 500 MB. Nothing was changed.");
  expect(await exportFile(page)).toBe(before);
});

test("a round that is finished elsewhere replaces its unfinished copy, and each hole counts once", async ({ page }) => {
  const holes = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((deal) => {
    const result = finishedHole(deal, { id: `r-${deal}`, round: "r" });
    return { ...result, undone: "", result };
  });
  const exported = (holes) => ({
    rounds: [{ id: "r", rules: "golf", deal: "1", holes }],
    games: holes.flatMap(({ result }) => result ?? []),
  });
  const atThird = exported([holes[0], holes[1], { ...holes[2], moves: "", result: undefined }]);
  await importFile(page, atThird);
  await expect(dialog(page)).toContainText("Imported 2 finished games and 1 unfinished");
  // The third hole is then played on both devices.
  await page.goto("#/round/golf/1");
  await byKeys(page, carelessLine(3));
  await expect(dialog(page)).toBeVisible();

  await importFile(page, exported(holes));
  await importFile(page, atThird);
  await expect(dialog(page)).toContainText(
    "Imported 0 finished games and 0 unfinished games. 2 games were already here.",
  );
  const total = String(holes.reduce((total, { score }) => total + score, 0)).replace("-", "−");
  await page.goto("#/round/golf/1");
  await expect(dialog(page)).toHaveAccessibleName(`You finished the round ${45 - total} under par`);
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("9");
  await expect(figure(page, "Best round")).toHaveText(total);
});

test("a deal and a match move on to the copy that has gone further, and end if it has ended", async ({ page }) => {
  const file = JSON.parse(sample("export-1.json"));
  const [deal, match] = [file.deals[0], file.matches[0]];
  const record = { ...match.record, moves: match.record.moves.slice(0, 9), shuffles: [match.record.shuffles[0]] };
  await importFile(page, { format: 1, deals: [{ ...deal, moves: "d", undone: "" }], matches: [{ ...match, record }] });
  await importFile(page, { format: 1, deals: [deal], matches: [match] });
  await expect(dialog(page)).toContainText("0 finished games and 2 unfinished");
  await button(page, "Close").click();
  await expect(await inProgress(page)).toContainText("Hole 2 of 3");

  await importFile(page, { games: [finishedHole(4, { id: deal.id })] });
  await button(page, "Close").click();
  await expect((await inProgress(page)).getByRole("link")).toHaveText([/Hang Ten/]);
});

test("a day that was played on time outranks the same day played late, whichever is imported", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-03T12:00Z");
  const played = (day, late, moves) =>
    finishedHole(2, { id: `daily-${day}`, daily: { day, late }, moves, finishedAt: late ? 1 : 2 });
  const late = { games: [played("2027-03-02", true, carelessLine(2))] };
  await importFile(page, late);
  await importFile(page, { games: [played("2027-03-01", false), played("2027-03-02", false)] });
  await importFile(page, late);
  await page.goto("#/calendar");
  await expect(page.getByText("2 days in a row")).toBeVisible();
  await expect(page.getByRole("link", { name: /^2 March, scored −5/ })).toBeVisible();
});

test("with localStorage full, an import is refused in plain view, and changes nothing", async ({ device }) => {
  const page = await device(PHONE);
  const before = await exportFile(page);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + " ".repeat(size);
      } catch {}
    }
  });
  await importFile(page, sample("export-1.json"));
  await expect(page.getByRole("alert")).toHaveText("This browser's storage is full or blocked. Nothing was changed.");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
  expect(await exportFile(page)).toBe(before);
});

test("a long import shows its progress, and Records then reads no match's moves", async ({ page }) => {
  const match = JSON.parse(sample("export-1.json")).games.find(({ record }) => record);
  await page.addInitScript(() => {
    Object.assign(window, { shown: new Set(), stores: new Set() });
    new MutationObserver(() => shown.add(document.querySelector("progress")?.value)).observe(document, {
      subtree: true,
      attributeFilter: ["value"],
    });
    const { objectStore } = IDBTransaction.prototype;
    IDBTransaction.prototype.objectStore = function (name) {
      stores.add(name);
      return objectStore.call(this, name);
    };
  });
  await importFile(page, { format: 1, games: Array.from({ length: 250 }, (_, id) => ({ ...match, id: `m${id}` })) });
  expect(await page.evaluate(() => [...shown].some((share) => share > 0 && share < 1))).toBe(true);
  await page.goto("#/records/standard");
  await expect(figure(page, "Games")).toHaveText("250");
  expect(await page.evaluate(() => [...stores])).toEqual(["summaries"]);
  expect(JSON.parse(await exportFile(page)).games).toHaveLength(250);
});

test("an undo, a discard and a setting put back are changes, which an earlier file does not reverse", async ({
  page,
  device,
}) => {
  await choose(page, "Dark");
  for (const deal of [4, 5]) {
    await openDeal(page, deal);
    await byKeys(page, "dd");
  }
  const earlier = await exportFile(page);
  const other = await device();
  await importFile(other, earlier);
  await button(other, "Close").click();
  await choose(other, "Automatic");
  await openDeal(other, 4);
  await button(other, "Undo").click();
  await other.goto("./");
  await discard(other, "Deal 5");

  await importFile(other, earlier);
  await importFile(page, await exportFile(other));
  for (const each of [page, other]) {
    const { deals, settings } = JSON.parse(await exportFile(each));
    expect(deals).toMatchObject([{ deal: "4", moves: "d", assisted: true }]);
    expect(settings.theme).toBe("system");
  }
});

test("a game that a shelf has trimmed is not discarded on another device", async ({ page, device }) => {
  await openDeal(page, 4);
  const other = await device();
  await importFile(other, await exportFile(page));
  for (let deal = 11; deal <= 22; deal++) await openDeal(page, deal);
  const { deals, versions } = JSON.parse(await exportFile(page));
  expect(deals.map(({ deal }) => deal)).not.toContain("4");
  await importFile(other, { versions });
  expect(JSON.parse(await exportFile(other)).deals).toMatchObject([{ deal: "4" }]);
});

test("a daily deal that was begun on its day keeps the streak, though it was finished late elsewhere", async ({
  page,
}) => {
  await page.clock.setFixedTime("2027-03-03T12:00Z");
  const [id, day] = ["daily-2027-03-02", "2027-03-02"];
  const begun = { id, rules: "golf", deal: "2", moves: "d", undone: "", assisted: false, daily: { day, late: false } };
  await importFile(page, { dailies: [begun] });
  await importFile(page, { games: [finishedHole(2, { id, daily: { day, late: true } })] });
  await page.goto("#/calendar");
  await expect(page.getByText("1 day in a row")).toBeVisible();
});
