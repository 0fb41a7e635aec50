import { AxeBuilder } from "@axe-core/playwright";
import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, link, PHONE, SIDEWAYS, shared, test } from "./support/app.js";
import { bestLine, byKeys, carelessLine, dealNumber, openDeal } from "./support/golf.js";
import { answer, awaitTurn, playHole, startMatch } from "./support/hangten.js";
import { makeTable, takeSeat } from "./support/online.js";

const SIX = ["Person", "Casual", "Club", "Club", "Club", "Club"];
const FACE_DOWN = ["2S", "x", ...golf.deal(2).columns.map((cards) => cards.join(""))].join("-");

/** Visits every screen and dialog, and calls `inspect` at each. */
async function tour(page, guest, inspect) {
  const visit = async (name, landmark) => {
    await expect(landmark).toBeVisible();
    await inspect(page, name);
  };
  const visitDialog = async (name) => {
    await button(page, name).last().click();
    await visit(name, dialog(page));
  };
  const close = () => page.keyboard.press("Escape");

  await choose(page, "Instant", "Live signal", "Unseen cards", "Four-colour deck");
  await visit("home", page.getByText("The lowest score wins."));
  await page.getByRole("button", { name: /Golf Solitaire/ }).click();
  await visit("guided Golf", page.locator(".advised"));
  for (const name of ["Menu", "Settings"]) await visitDialog(name);
  await close();
  await visitDialog("Rules");

  await openDeal(page, 1);
  await byKeys(page, carelessLine(1));
  await visit("a lost hole", page.getByLabel("Winnable deals only"));
  await visitDialog("Challenge a friend");
  const challenge = (await shared(page, "Your challenge")).split("\n")[1];
  await guest.goto(challenge);
  await byKeys(guest, bestLine(1));
  await expect(link(guest, "Watch A friend")).toBeVisible();
  await inspect(guest, "a challenge's card");
  await link(guest, "Watch A friend").click();
  await button(guest, "Pause").click();
  await inspect(guest, "two lines side by side");
  await close();
  await link(page, "Show me").click();
  await button(page, "Pause").click();
  await visit("the best line", caption(page));
  await page.goto("#/golf/golf/2/review/ddd");
  await visit("review", page.getByText(/costly choice/));
  await visitDialog("In words");
  await page.goto("#/practice");
  await visit("a puzzle", page.getByText(/You gave away/));
  await page.goto("#/enter");
  await button(page, "ace of spades").click();
  await visit("entering a deal", button(page, "ace of spades, placed"));
  await visitDialog("Paste a board");
  await page.goto(`#/golf/golf/${FACE_DOWN}`);
  await byKeys(page, "d");
  await visit("naming a card", dialog(page));

  await page.goto("#/round/golf/2");
  await byKeys(page, "d".repeat(12));
  await visit("a thrown game", button(page, "Go back"));
  await visitDialog("Scorecard");
  await page.goto("./");
  await page.getByRole("link", { name: /Daily deal/ }).click();
  await byKeys(page, bestLine(await dealNumber(page)));
  await visit("a won daily deal", page.getByText("That is the best score"));
  await page.goto("#/calendar");
  await visit("calendar", page.getByText("1 day in a row"));
  await page.goto("#/records/golf");
  await visit("records", page.locator(".trend"));
  await page.goto("#/golf/hard/1");
  await visit("a wrong link", page.getByRole("alert"));

  await page.goto("#/hangten/new");
  await visit("set-up", button(page, "Deal"));
  await startMatch(page, { holes: 1, seats: SIX });
  for (let move = 0; move < 6; move++) await answer(page, await awaitTurn(page));
  await button(page, "Coach").click();
  await visit("Hang Ten", page.locator(".advised"));
  for (const name of ["Menu", "Rules"]) await visitDialog(name);
  await close();
  await page.reload();
  await playHole(page);
  await visit("a finished match", dialog(page));
  await page.goto("#/records/standard");
  await page.getByRole("link", { name: /^Replay/ }).click();
  await button(page, "End of hole").click();
  await visit("a match's replay", caption(page));

  await page.goto("#/online");
  await visit("the door", page.getByLabel("Your name"));
  await page.goto("./");
  const invitation = await makeTable(page, "North", { computers: 2 });
  await guest.goto(invitation);
  await expect(guest.getByLabel("Your name")).toBeVisible();
  await inspect(guest, "joining");
  await takeSeat(guest, invitation, "East");
  await inspect(guest, "a guest's lobby");
  await visit("lobby", button(page, "Start the match"));
  await button(page, "Start the match").click();
  await visit("an online table", caption(page));
  await visitDialog("Menu");
}

for (const [colorScheme, screen] of [
  ["light", PHONE],
  ["dark", { viewport: { width: 1280, height: 800 } }],
]) {
  test(`axe finds nothing on any screen or dialog, and the focus is never lost: ${colorScheme}`, async ({ device }) => {
    test.slow();
    const options = { ...screen, colorScheme, reducedMotion: "reduce" };
    await tour(await device(options), await device(options), async (page, name) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)),
          name,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.activeElement.tagName), name).not.toBe("BODY");
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name).toBe(0);
    });
  });
}

/** How far the page scrolls, how narrow its narrowest card is, and whether all cards are within its width. */
const measure = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cards = [...document.querySelectorAll(".table .card")].map((card) => card.getBoundingClientRect());
    return {
      across: scrollWidth - innerWidth,
      down: scrollHeight - innerHeight,
      inside: cards.every(
        ({ left, right, top, bottom }) => left >= 0 && right <= innerWidth && top >= 0 && bottom <= scrollHeight,
      ),
      smallestRank: Math.min(
        ...[...document.querySelectorAll(".table .rank")].map((rank) =>
          Number.parseFloat(getComputedStyle(rank).fontSize),
        ),
      ),
    };
  });

for (const [name, open] of [
  ["Golf", (page) => openDeal(page, 2)],
  [
    "Hang Ten for six",
    (page) =>
      startMatch(page, { seats: SIX })
        .then(async () => answer(page, await awaitTurn(page)))
        .then(() => awaitTurn(page)),
  ],
]) {
  test(`${name} fits every screen with legible cards, and when zoomed scrolls only down`, async ({ page }) => {
    await choose(page, "Instant");
    await open(page);
    for (const size of [
      PHONE.viewport,
      SIDEWAYS,
      { width: 768, height: 1024 },
      { width: 1280, height: 800 },
      { width: 2560, height: 1080 },
      { width: 640, height: 400 },
    ]) {
      await page.setViewportSize(size);
      const { smallestRank, ...fit } = await measure(page);
      expect.soft(fit, JSON.stringify(size)).toEqual({ across: 0, down: 0, inside: true });
      expect.soft(smallestRank, JSON.stringify(size)).toBeGreaterThanOrEqual(13);
    }
    await page.setViewportSize({ width: 320, height: 256 });
    expect(await measure(page)).toMatchObject({ across: 0, inside: true });
  });
}

test("Golf is played with Tab, arrows and Enter alone, and each move is announced", async ({ page }) => {
  await choose(page, "Single-key shortcuts");
  await openDeal(page, 2);
  await page.keyboard.press("d");
  for (const key of ["Tab", "Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(":focus")).toHaveAccessibleName(
    "Column 3: ace of clubs, playable. Under it: queen of hearts, ten of diamonds, jack of diamonds, king of clubs",
  );
  await page.keyboard.press("Enter");
  await expect(caption(page)).toContainText("Foundation: ace of clubs. 34 cards left, 16 in the stock.");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^Column 3: queen of hearts/);
});

test("a card that turns over in flight lands face up", async ({ page }) => {
  await openDeal(page, 2);
  const backs = page.locator(".card .reverse");
  await expect(backs).toHaveCount(0);
  const inFlight = await page.evaluate(async () => {
    document.querySelector(".stock").click();
    await Promise.resolve();
    return document.querySelectorAll(".foundation .card:last-child .reverse").length;
  });
  expect(inFlight).toBe(1);
  await expect(backs).toHaveCount(0);
});

test("cards travel, unless motion is reduced", async ({ page }) => {
  await openDeal(page, 2);
  const flights = () =>
    page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.cancel();
      document.querySelector(".stock").click();
      await Promise.resolve();
      return document.querySelector(".foundation .card:last-child").getAnimations().length;
    });
  expect(await flights()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await flights()).toBe(0);
});
