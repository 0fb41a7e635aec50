// How much script does the first screen load, how fast is a tap answered on a slow processor,
// and do 10,000 stored games slow the start?   node bench/web.js [ROUNDS]
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { golf } from "../dist/index.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { buildRelease, RELEASE } from "./release.js";
import { scratchFolder, startServer } from "./server/site.js";

const SLOWDOWN = 4;
const LIMIT_MS = 100;
const ROUNDS = Number(process.argv[2] ?? 3);
const STORED_GAMES = 10_000;
const STARTS = 7;

/** The baseline: the least that a page can do for a tap. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <button aria-label="Count:" style="width: 20rem; height: 20rem" onclick="this.textContent++">0</button>`;

const serve = async (folder) => (await startServer(folder, ["--data", scratchFolder(), "--rate-limit", "0"])).url;

const [released, baseURL] = [await serve(buildRelease()), await serve(".")];
const browser = await chromium.launch(launchOptions);

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

async function phone() {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  return context.newPage();
}

const slowDown = async (page) =>
  (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

async function firstScreen(path) {
  const page = await phone();
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(path, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  await page.context().close();
  return `${(bytes / 1000).toFixed(0)} kB`;
}

/** From the finger lifting to the next paint, as the browser's Event Timing reports it, with the default settings. */
async function taps(path, play) {
  const page = await phone();
  await page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body: BARE_PAGE }));
  await page.goto(path, { waitUntil: "networkidle" });
  await slowDown(page);
  await page.evaluate(() => {
    window.slowest = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries())
        if (id) slowest.set(id, Math.max(duration, slowest.get(id) ?? 0));
    }).observe({ type: "event", durationThreshold: 16 });
  });
  let count = 0;
  await play(page, async (name) => {
    const { x, y, width, height } = await page.locator(`button[aria-label^="${name}:"]`).boundingBox();
    await page.waitForTimeout(300);
    await page.touchscreen.tap(x + width / 2, y + height / 4);
    await page.waitForTimeout(200);
    count++;
  });
  // A tap that is answered within 16 ms is not reported.
  const reported = await page.evaluate(() => [...slowest.values()]);
  await page.context().close();
  return [...reported, ...Array(count - reported.length).fill(16)];
}

function spread(times) {
  const [median, most, all] = [0.5, 0.95, 1].map((share) => quantile(times, share));
  const prompt = times.filter((time) => time <= LIMIT_MS).length;
  return `median ${median} ms, 95% within ${most} ms, slowest ${all} ms; ${prompt} of ${times.length} within ${LIMIT_MS} ms`;
}

async function countUp(_, tap) {
  for (let i = 0; i < 16; i++) await tap("Count");
}

async function winGolf(page, tap) {
  for (const move of golf.solve(golf.deal(2)).moves) await tap(move === "d" ? "Stock" : `Column ${move}`);
  await page.getByText("You won!").waitFor();
}

async function playHangTen(page, tap) {
  const asked = (text) => page.locator(".caption", { hasText: text }).waitFor({ timeout: 60_000 });
  await asked("Turn up two");
  for (const place of [1, 7]) await tap(`Place ${place}`);
  for (const place of [2, 3, 4, 5, 6, 8, 9]) {
    await asked("Take a card");
    await tap("Deck");
    await tap(`Place ${place}`);
  }
}

/** From a hole's last move to its review: once played at a move a second, and once opened by link with nothing done. */
async function reviewWaits() {
  const { moves } = golf.solve(golf.deal(2));
  const waits = [];
  for (const played of [moves, ""]) {
    const page = await phone();
    await page.goto("#/golf/golf/2", { waitUntil: "networkidle" });
    for (const move of played) {
      await page.waitForTimeout(1000);
      await page.keyboard.press(move);
    }
    const ended = performance.now();
    await page.goto(`#/golf/golf/2/review/${moves}`);
    await page.waitForFunction(() => document.body.textContent.includes("You scored"), null, { timeout: 0 });
    waits.push(performance.now() - ended);
    await page.context().close();
  }
  const [played, cold] = waits;
  return `${played.toFixed(0)} ms after the last move, ${cold.toFixed(0)} ms if none of it is done in play`;
}

/** A browser that holds `count` games, put there by the app's own import. */
async function withGames(count) {
  const page = await phone();
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  const backup = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()));
  backup.games = Array.from({ length: count }, (_, i) => {
    const { moves, score } = golf.solve(golf.deal(i + 1));
    return {
      id: `game-${i}`,
      game: "golf",
      rules: "golf",
      deal: String(i + 1),
      moves,
      score,
      assisted: false,
      finishedAt: Date.now() - i * 3_600_000,
    };
  });
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) });
  await page.getByText(`Imported ${count} finished`).waitFor({ timeout: 120_000 });
  await page.getByRole("button", { name: "Close" }).click();
  await slowDown(page);
  return page;
}

async function start(page) {
  await page.reload();
  const painted = await page.waitForFunction(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
  );
  await page.waitForTimeout(500);
  return painted.jsonValue();
}

for (const path of ["#/", "#/golf/golf/2", "#/hangten", "#/online"]) {
  const [now, then] = [await firstScreen(path), await firstScreen(`${released}/${path}`)];
  console.log(`Script, gzipped, at ${path}: ${now} (${RELEASE}: ${then})`);
}
console.log(`A review is ready ${await reviewWaits()}`);
console.log(`With the processor slowed ${SLOWDOWN} times:`);
// They take turns, each time in a new browser context, so that all meet the machine in the same moods.
const games = [
  { name: "Taps on a bare button", path: "bare", play: countUp, times: [] },
  { name: "Golf taps", path: "#/golf/golf/2", play: winGolf, times: [] },
  { name: `Golf taps, ${RELEASE}`, path: `${released}/#/golf/golf/2`, play: winGolf, times: [] },
  { name: "Hang Ten taps", path: "#/hangten", play: playHangTen, times: [] },
  { name: `Hang Ten taps, ${RELEASE}`, path: `${released}/#/hangten`, play: playHangTen, times: [] },
];
for (let round = 0; round < ROUNDS; round++)
  for (const { path, play, times } of games) times.push(...(await taps(path, play)));
for (const { name, times } of games) console.log(`  ${name}: ${spread(times)}`);

const pages = [await withGames(0), await withGames(STORED_GAMES)];
const starts = [[], []];
for (let i = 0; i < 2 * STARTS; i++) starts[i % 2].push(await start(pages[i % 2]));
const [empty, full] = starts.map((times) => quantile(times, 0.5));
console.log(
  `  Start: ${empty.toFixed(0)} ms with no games, ${full.toFixed(0)} ms with ${STORED_GAMES} (${(full / empty).toFixed(2)} times)`,
);

await browser.close();
process.exit();
