// With a long history of ten-hole matches: does the page answer during an import, can the export be imported again,
// and how soon does Records open?   node bench/storage.js [matches]
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { hangten, seededRandom, shuffler, unwrap } from "../dist/index.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { scratchFolder, startServer } from "./server/site.js";

const MATCHES = Number(process.argv[2] ?? 7800);
const PLAYERS = ["", "Birdie", "Bogey", "Mulligan"].map((name) => ({ name, level: name ? "club" : null }));

function playMatch() {
  const random = seededRandom(1);
  const shuffle = shuffler(random);
  let match = unwrap(hangten.startMatch({ rules: "standard", players: 4, holes: 10, dealer: 0 }, shuffle));
  while (hangten.legalMoves(match).length > 0) {
    const { turn } = hangten.viewOf(match, null);
    const move = turn === null ? "next" : hangten.BOTS.club(hangten.viewOf(match, turn), random);
    match = unwrap(hangten.play(match, move, shuffle));
  }
  const { totals } = hangten.viewOf(match, null);
  return { game: "hangten", record: match.record, players: PLAYERS, seat: 0, totals, assisted: false };
}

const folder = scratchFolder();
const { url: baseURL } = await startServer(".", ["--in-memory", "--rate-limit", "0"]);

/** A profile on disk, since a private window keeps its storage in memory. */
async function browser(name) {
  const options = { ...launchOptions, baseURL, serviceWorkers: "block" };
  const page = await (await chromium.launchPersistentContext(join(folder, name), options)).newPage();
  page.setDefaultTimeout(0);
  return page;
}

async function openSettings(page) {
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).click();
}

async function importFile(page, file) {
  await openSettings(page);
  await page.evaluate(() => {
    let last = performance.now();
    window.pause = 0;
    setInterval(() => {
      window.pause = Math.max(window.pause, performance.now() - last);
      last = performance.now();
    });
  });
  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  const outcome = await page.getByText(/Imported|Nothing was changed/).textContent();
  const [took, pause] = [performance.now() - began, await page.evaluate(() => window.pause)];
  console.log(`${(statSync(file).size / 1e6).toFixed(0)} MB: ${outcome}`);
  console.log(`  ${(took / 1000).toFixed(1)} s, in which the page's longest pause was ${pause.toFixed(0)} ms`);
}

/** The median time from a page's start to what it has read from the archive. */
async function opening(page, path, landmark) {
  const times = [];
  await page.goto(path);
  for (let i = 0; i < 5; i++) {
    await page.reload();
    times.push(
      await (
        await page.waitForFunction((text) => document.body.textContent.includes(text) && performance.now(), landmark)
      ).jsonValue(),
    );
  }
  return times.sort((a, b) => a - b)[2];
}

const [match, first, exported] = [playMatch(), join(folder, "first.json"), join(folder, "exported.json")];
const games = Array.from({ length: MATCHES }, (_, i) => ({ ...match, id: `match-${i}`, finishedAt: Date.now() - i }));
writeFileSync(first, JSON.stringify({ app: "underpar", format: 2, games }));

const page = await browser("first");
const empty = await opening(page, "#/records/golf/golf", "Nothing here yet");
await importFile(page, first);
for (const [name, path, landmark] of [
  ["Golf's empty Records", "#/records/golf/golf", "Nothing here yet"],
  ["Records of the matches", "#/records/hangten/standard", "Past games"],
]) {
  const time = await opening(page, path, landmark);
  console.log(`${name}: ${time.toFixed(0)} ms, ${(time / empty).toFixed(2)} times an empty browser's`);
}

await openSettings(page);
const [download] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "Export" }).click(),
]);
await download.saveAs(exported);
await page.context().close();
const other = await browser("second");
await importFile(other, exported);
await other.context().close();
process.exit();
