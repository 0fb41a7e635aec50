import { readFileSync } from "node:fs";
import { button, caption, choose, dialog, expect, figure, link, test } from "./support/app.js";
import { bestLine, byKeys, cardsLeft, openDeal } from "./support/golf.js";
import { awaitTurn, playHole, startMatch } from "./support/hangten.js";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

async function importFile(page, content) {
  await page.goto("./");
  if (!(await dialog(page).count())) await button(page, "Settings").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

async function exportFile(page) {
  await page.goto("./");
  if (!(await dialog(page).count())) await button(page, "Settings").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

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
  await expect(dialog(other)).toContainText("Imported 2 finished games and 1 unfinished; 0 already here.");
  // As an editor on Windows would save it again.
  await importFile(other, `\uFEFF${JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n")}\r\n`);
  await expect(dialog(other)).toContainText("Imported 0 finished games and 0 unfinished; 2 already here.");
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
    [changed((backup) => (backup.format = 99)), "from a newer Underpar"],
    [changed(({ games }) => (games.at(-1).finishedAt = "yesterday")), /damaged at games\[\d+\]\.finishedAt/],
    [changed(({ games }) => games.find(({ game }) => game === "golf").score--), "its moves do not give its score"],
    [changed(({ dailies }) => dailies[0].result.score--), "its moves do not give its score"],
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

/** What both samples of format 1 hold. Every later version must still find it all. */
async function expectSample(page) {
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("3");
  await expect(page.locator("html")).toHaveAttribute("data-four-colours", "true");
  await page.goto("#/records/standard");
  await link(page, "Replay: 1 hole, 4 players").click();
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

test("the sample of browser storage in format 1 opens whole", async ({ device, baseURL }) => {
  const stored = JSON.parse(sample("browser-1.json"));
  await expectSample(
    await device({ storageState: { cookies: [], origins: [{ ...stored, origin: new URL(baseURL).origin }] } }),
  );
});

test("the sample export in format 1 opens whole", async ({ page }) => {
  await importFile(page, sample("export-1.json"));
  await expect(dialog(page)).toContainText("Imported 4 finished games");
  await expectSample(page);
});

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
