// With a long history of ten-hole matches: does the page answer during an import, can the export be imported again,
// and how soon does Records open? With a long history of holes: how long does a first link take, and does catching up
// cost more than with ten?   node bench/storage.js [matches] [holes]
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { golf, hangten, seededRandom, shuffler, unwrap } from "../dist/index.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { scratchFolder, startServer } from "./server/site.js";

const MATCHES = Number(process.argv[2] ?? 7800);
const HOLES = Number(process.argv[3] ?? 10_000);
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

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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
  return median(times);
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

async function seconds(work) {
  const began = performance.now();
  await work();
  return ((performance.now() - began) / 1000).toFixed(1);
}

/** Links two browsers, one with this many holes. Gives what it then costs the other to start and catch up with a move. */
async function linked(count) {
  const [phone, laptop] = [await browser(`phone-${count}`), await browser(`laptop-${count}`)];
  const { moves, score } = golf.solve(golf.deal(2));
  const hole = { game: "golf", rules: "golf", deal: "2", moves, score, assisted: false };
  const games = Array.from({ length: count }, (_, i) => ({ ...hole, id: `hole-${i}`, finishedAt: Date.now() - i }));
  writeFileSync(first, JSON.stringify({ app: "underpar", format: 2, games }));
  await importFile(phone, first);

  const press = async (page, name) => {
    await page.getByRole("button", { name }).click();
    await page.getByText("Last caught up").waitFor();
  };
  await phone.goto("#/devices");
  const sending = await seconds(() => press(phone, "Link another device"));
  await laptop.goto(new URL(await phone.locator("blockquote").textContent()).hash);
  const getting = await seconds(() => press(laptop, "Link this device"));
  console.log(`A first link of ${count} holes: ${sending} s to send, and ${getting} s to get`);

  let bytes = 0;
  laptop.on("requestfinished", async (request) => {
    if (!request.url().includes("/sync/")) return;
    const { requestBodySize, responseBodySize } = await request.sizes();
    bytes += requestBodySize + responseBodySize;
  });
  const shown = (stock) =>
    laptop.waitForFunction(
      (text) => document.body.textContent.includes(text) && performance.now(),
      `${stock} in the stock`,
    );
  const draw = async () => {
    const written = phone.waitForResponse((response) => response.url().endsWith("/sync/write") && response.ok());
    await phone.keyboard.press("d");
    await written;
  };
  const [starts, sizes, lags] = [[], [], []];
  for (const page of [phone, laptop]) await page.goto("#/golf/golf/4");
  await phone.getByRole("button", { name: /^Stock:/ }).waitFor();
  for (let stock = 15; stock > 5; stock -= 2) {
    const began = performance.now();
    await Promise.all([draw(), shown(stock)]);
    lags.push(performance.now() - began);
    await laptop.goto("icon.svg");
    await draw();
    bytes = 0;
    await laptop.goto("./#/golf/golf/4");
    starts.push(await (await shown(stock - 1)).jsonValue());
    sizes.push(bytes);
  }
  for (const page of [phone, laptop]) await page.context().close();
  return { start: median(starts), bytes: median(sizes), lag: median(lags) };
}

const [few, many] = [await linked(10), await linked(HOLES)];
for (const [name, figure, unit] of [
  ["Starting and catching up", "start", "ms"],
  ["Sent and received for that", "bytes", "bytes"],
  ["From a move to the other device's screen", "lag", "ms"],
]) {
  const ratio = (many[figure] / few[figure]).toFixed(2);
  console.log(`${name}: ${many[figure].toFixed(0)} ${unit} with ${HOLES} holes, ${ratio} times that with ten`);
}
process.exit();
