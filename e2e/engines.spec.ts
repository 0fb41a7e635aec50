import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { difference } from "./engines/difference.js";
import { ENGINES } from "./engines/drivers.js";
import { tabOf } from "./engines/tab.js";
import { LEGS } from "./engines/tour.js";
import { startServer } from "./support/server.js";

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };
/** The share of a screen that may differ. The server deals by chance, so online each engine has other cards and words. */
const TOLERANCE = { solitaire: 0.1, matches: 0.1, online: 0.25, clubs: 0.25, devices: 0.15 };
/** Who wins an online match is chance too, and a winner's milestones make the result taller. */
const toleranceOf = (leg, screen) =>
  /finished (online match|match of an evening)/.test(screen) ? 0.35 : TOLERANCE[leg.name];

/** Uses the app in an engine, on a server of its own, and fails on an error in the page. */
async function inEngine(name, use, options) {
  const server = await startServer();
  const driver = await ENGINES[name](options);
  try {
    await driver.goto(server.url);
    await driver.resize(PHONE);
    await driver.evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
    await use(tabOf(driver, server.url), server);
    expect(await driver.evaluate(() => errors), name).toEqual([]);
  } finally {
    await driver.close();
    await server.close();
  }
}

/** Walks a leg, and stops at each screen at both sizes. The screenshots stay in test-results, to be looked at. */
const walk = (engine, leg, look) =>
  inEngine(engine, async (tab, server) => {
    const sizes = [PHONE, DESKTOP];
    let count = 0;
    await leg.walk(tab, server, async (screen) => {
      for (const [i, size] of sizes.entries()) {
        if (i > 0) await tab.resize(size);
        const name = `${String(count++).padStart(2, "0")} ${screen}, ${size.width}`;
        await look(name, async () => {
          await tab.rest();
          const screenshot = await tab.screenshot();
          writeFileSync(test.info().outputPath(`${name}, ${engine}.png`), screenshot);
          return screenshot;
        });
      }
      // Play goes on at the second size.
      sizes.reverse();
    });
  });

for (const leg of LEGS) {
  test(`Firefox and WebKit play and show what Chromium does: ${leg.name}`, async () => {
    test.slow();
    const expected = new Map();
    await walk("Chromium", leg, async (name, take) => expected.set(name, await take()));
    for (const engine of ["Firefox", "WebKit"]) {
      // WebKit's window can show an old frame for a while.
      await walk(engine, leg, (name, take) =>
        expect
          .configure({ soft: true, timeout: 15_000 })
          .poll(async () => difference(await take(), expected.get(name)), `${engine}: ${name}`)
          .toBeLessThan(toleranceOf(leg, name)),
      );
    }
  });
}

test("in a zoomed WebKit, what is drawn on a card keeps to the card's size", async () => {
  const sizes = () => {
    const { width, fontSize } = getComputedStyle(document.querySelector(".column .spot"));
    return Number.parseFloat(fontSize) / Number.parseFloat(width);
  };
  const check = async (tab) => {
    await tab.open("/golf/golf/2");
    await tab.find("Stock:");
    await expect.poll(() => tab.evaluate(sizes)).toBeCloseTo(1, 1);
  };
  await inEngine("WebKit", check, { zoom: 1.5 });
});
