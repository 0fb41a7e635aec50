// How much script does the first screen load, how fast is a tap answered on a slow processor,
// and do 10,000 stored games slow the start?   node bench/web.js [PART...] [--rounds N]
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { golf } from "../dist/index.js";
import { LANGUAGES } from "../dist/protocol/languages.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { buildRelease, RELEASE } from "./release.js";
import { scratchFolder, startServer } from "./server/site.js";

const SLOWDOWN = 4;
const LIMIT_MS = 100;
const STORED_GAMES = 10_000;
const STARTS = 7;
const PARTS = { script: scripts, review, taps: allTaps, start: starts };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" } },
});
const ROUNDS = Number(values.rounds);
if (!(ROUNDS >= 1) || !positionals.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`Usage: node bench/web.js [${Object.keys(PARTS).join("] [")}] [--rounds N]`);
  process.exit(2);
}

/** The baseline: the least that a page can do for a tap. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <button aria-label="Count:" style="width: 20rem; height: 20rem" onclick="this.textContent++">0</button>`;

const serve = async (folder) => (await startServer(folder, ["--data", scratchFolder(), "--rate-limit", "0"])).url;

const [released, baseURL] = [await serve(buildRelease()), await serve(".")];
const browser = await chromium.launch(launchOptions);

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const ratio = (now, then) => (now / then).toFixed(2);

async function phone(locale = "en-GB") {
  const context = await browser.newContext({
    baseURL,
    locale,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });
  return context.newPage();
}

const slowDown = async (page) =>
  (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

/** Kilobytes of every script that is fetched, workers' too, until the network is quiet. Each is gzipped by itself. */
async function firstScreen(path, language) {
  const page = await phone(language);
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto(path);
  await page.locator("h1").waitFor();
  await page.waitForTimeout(1000);
  await page.waitForLoadState("networkidle");
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  await page.context().close();
  return bytes / 1000;
}

/**
 * With the default settings. `answered` is from the finger lifting to the next paint, as the browser's Event Timing
 * reports it. A card may move before the rest of the table is drawn, so `redrawn` is until the frame that changes the
 * tapped pile's name has left the main thread.
 */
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
    window.redrawn = [];
    const watch = ({ target, timeStamp }) => {
      const renaming = new MutationObserver(() => {
        renaming.disconnect();
        requestAnimationFrame(() => setTimeout(() => redrawn.push(Math.round(performance.now() - timeStamp))));
      });
      renaming.observe(target.closest("button"), { attributeFilter: ["aria-label"], childList: true });
    };
    addEventListener("pointerup", watch, { capture: true });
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
  const [reported, redrawn] = await page.evaluate(() => [[...slowest.values()], window.redrawn]);
  await page.context().close();
  return { answered: [...reported, ...Array(count - reported.length).fill(16)], redrawn };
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
  await page.getByText("You won!").first().waitFor();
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
async function review() {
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
    await page.locator(".totals .choices").waitFor({ timeout: 120_000 });
    waits.push(performance.now() - ended);
    await page.context().close();
  }
  const [played, cold] = waits;
  console.log(
    `A review is ready ${played.toFixed(0)} ms after the last move, or ${cold.toFixed(0)} ms if none of it is done in play`,
  );
}

/** A browser that holds `count` games, put there by the app's own import. */
async function withGames(count) {
  const page = await phone();
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export", exact: true }).click(),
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
  await page.getByText(`Imported ${count.toLocaleString("en-GB")} finished`).waitFor({ timeout: 120_000 });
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

async function scripts() {
  console.log("Script, gzipped:");
  const sizes = [];
  for (const language of Object.keys(LANGUAGES)) sizes.push([language, await firstScreen("#/", language)]);
  const [largest] = sizes.toSorted(([, a], [, b]) => b - a)[0];
  console.log(
    `  #/ in each language: ${sizes.map(([language, size]) => `${language} ${size.toFixed(1)} kB`).join(", ")}`,
  );
  for (const path of ["#/", "#/golf/golf/2", "#/hangten", "#/online"]) {
    const [english, most] = [await firstScreen(path), await firstScreen(path, largest)];
    const then = await firstScreen(`${released}/${path}`);
    const against = (now) => `${now.toFixed(1)} kB (${ratio(now, then)} times)`;
    console.log(
      `  ${path}: English ${against(english)}; the largest, ${largest}, ${against(most)}; ${RELEASE} ${then.toFixed(1)} kB`,
    );
  }
}

async function allTaps() {
  console.log(`Taps, with the processor slowed ${SLOWDOWN} times:`);
  const player = (name, path, play) => ({ name, path, play, answered: [], redrawn: [] });
  const pair = (name, path, play) => [
    player(name, path, play),
    player(`${name}, ${RELEASE}`, `${released}/${path}`, play),
  ];
  const pairs = [pair("Golf", "#/golf/golf/2", winGolf), pair("Hang Ten", "#/hangten", playHangTen)];
  const players = [player("A bare button", "bare", countUp), ...pairs.flat()];
  // They take turns, each time in a new browser context, so that all meet the machine in the same moods.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, play, answered, redrawn } of players) {
      const times = await taps(path, play);
      answered.push(...times.answered);
      redrawn.push(...times.redrawn);
    }
  }
  for (const { name, answered } of players) console.log(`  ${name}: ${spread(answered)}`);
  for (const builds of pairs) {
    const [answered, redrawn] = ["answered", "redrawn"].map((key) => builds.map((build) => quantile(build[key], 0.5)));
    console.log(
      `  ${builds[0].name}: a tap's median is ${ratio(...answered)} times the release's.`,
      `The whole table is drawn again in ${redrawn.join(" ms against ")} ms (${ratio(...redrawn)} times)`,
    );
  }
}

async function starts() {
  const pages = [await withGames(0), await withGames(STORED_GAMES)];
  const times = [[], []];
  for (let i = 0; i < 2 * STARTS; i++) times[i % 2].push(await start(pages[i % 2]));
  const [empty, full] = times.map((some) => quantile(some, 0.5));
  for (const page of pages) await page.context().close();
  console.log(
    `Start, slowed ${SLOWDOWN} times: ${empty.toFixed(0)} ms with no games, ${full.toFixed(0)} ms with ${STORED_GAMES} (${ratio(full, empty)} times)`,
  );
}

for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();

await browser.close();
process.exit();
