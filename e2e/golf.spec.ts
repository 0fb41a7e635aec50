import { button, caption, choose, dialog, expect, link, PHONE, SIDEWAYS, test } from "./support/app.js";
import { bestLine, byKeys, byTouch, cardsLeft, dealNumber, followAdvice, openDeal, stock } from "./support/golf.js";
import { discard } from "./support/stored.js";

for (const [name, device, play] of [
  ["by touch", PHONE, byTouch],
  ["by keyboard", {}, byKeys],
]) {
  test.describe(name, () => {
    test.use(device);

    for (const [deal, title, score] of [
      [2, "You won!", "Score: −5 10 under par"],
      [1, /^A run of \d+ cards$/, "Score: 6 1 over par"],
    ]) {
      test(`deal ${deal} ends in "${score}", with a reload on the way`, async ({ page }) => {
        const line = bestLine(deal);
        await openDeal(page, deal);
        await play(page, line.slice(0, 20));
        const before = await caption(page).textContent();
        await page.reload();
        await expect(caption(page)).toHaveText(before);
        await play(page, line.slice(20));
        await expect(page.getByRole("dialog", { name: title })).toContainText(score);

        await page.setViewportSize(SIDEWAYS);
        await page.reload();
        await expect(page.getByRole("dialog", { name: title })).toContainText(score);
      });
    }
  });
}

test("a card is played by dragging it to the foundation, and not by dropping it elsewhere", async ({ page }) => {
  await openDeal(page, 2);
  const ace = page.getByRole("button", { name: /^Column 3/ });
  await ace.dragTo(page.getByRole("button", { name: /^Column 6/ }));
  await expect(cardsLeft(page)).toHaveText("35");
  await ace.dragTo(page.getByRole("img", { name: /^Foundation/ }));
  await expect(page.getByRole("img", { name: "Foundation: ace of clubs" })).toBeVisible();
  await expect(cardsLeft(page)).toHaveText("34");
});

test("a refused tap says why", async ({ page }) => {
  await openDeal(page, 2);
  await page.getByRole("button", { name: /^Column 1/ }).click();
  await expect(caption(page)).toContainText("You cannot play the six on a two. You need an ace or a three.");
});

test("undo, redo and restart walk one line of play, and one Redo reverses a restart", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "3d2");
  await button(page, "Undo").click();
  await expect(caption(page)).toContainText("three of spades. 34 cards left, 15 in the stock");
  await button(page, "Menu").click();
  await button(page, "Restart this deal").click();
  await expect(caption(page)).toContainText("two of spades. 35 cards left, 16 in the stock");
  await page.reload();
  await button(page, "Redo").click();
  await expect(caption(page)).toContainText("three of spades. 34 cards left, 15 in the stock");
  await byKeys(page, "rr");
  await expect(caption(page)).toContainText("four of hearts. 33 cards left, 15 in the stock");
});

test("the rings can be turned off", async ({ page }) => {
  await openDeal(page, 2);
  await expect(page.locator(".spot.open")).toHaveCount(2);
  await choose(page, "Mark the cards that I can play");
  await openDeal(page, 2);
  await expect(page.locator(".spot.open")).toHaveCount(0);
});

test("leaving a game can be taken back, and New deal is not beside Undo", async ({ page }) => {
  await openDeal(page, 2);
  await expect(page.locator("footer .button")).toHaveText(["Undo", "Redo", "Hint", "Rules", "New deal"]);
  await byKeys(page, "3d");
  await button(page, "New deal").click();
  await button(page, "New deal").click();
  await expect(cardsLeft(page)).toHaveText("35");
  await button(page, "Open it").click();
  await expect(caption(page)).toContainText("three of spades. 34 cards left");

  await link(page, "Home").click();
  await page.getByRole("button", { name: /Golf Solitaire.*Deal 2 · 34 cards left.*Continue/ }).click();
  await expect(cardsLeft(page)).toHaveText("34");
});

test("a result survives going on and coming back, but a later link deals afresh", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await button(dialog(page), "New deal").click();
  await expect(cardsLeft(page)).toHaveText("35");
  await page.goBack();
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();
  await openDeal(page, 1);
  await openDeal(page, 2);
  await expect(cardsLeft(page)).toHaveText("35");
});

test("a tap that closes a dialog does not reach the table", async ({ device }) => {
  // Tall enough that the menu leaves the columns in view.
  const page = await device({ ...PHONE, viewport: { width: 360, height: 800 } });
  await openDeal(page, 2);
  const { x, y } = await page.getByRole("button", { name: /^Column 3/ }).boundingBox();
  await button(page, "Menu").tap();
  // A sheet takes no taps while it rises, so that a double tap does not close it.
  await expect.poll(() => dialog(page).evaluate((sheet) => sheet.getAnimations().length)).toBe(0);
  await page.touchscreen.tap(x + 10, y + 10);
  await expect(dialog(page)).toBeHidden();
  await expect(cardsLeft(page)).toHaveText("35");
});

test("a deal is chosen by preset and number, above 2^53 too", async ({ page }) => {
  await openDeal(page, 2);
  await button(page, "Menu").click();
  await page.getByLabel("Open", { exact: true }).check();
  await page.getByLabel("Deal number").fill("0");
  await button(page, "Deal").click();
  await expect(page.getByRole("alert")).toContainText('"0" is not a deal number');
  await page.getByLabel("Deal number").fill("9,007,199,254,740,993");
  await button(page, "Deal").click();
  await expect(page).toHaveURL(/#\/golf\/open\/9007199254740993$/);
  await expect(stock(page)).toHaveAccessibleName("Stock: 17 cards");
  expect(await dealNumber(page)).toBe("9007199254740993");
});

test("a wrong link says what is wrong, and leaves the game alone", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "3");
  for (const [path, complaint] of [
    ["golf/hard/2", '"hard" is not a Golf preset'],
    ["golf/golf/0", '"0" is not a deal number'],
    ["golf/golf/100000000000000000000", "up to 20 digits"],
    ["golf/golf", "needs a variant and a deal number"],
    ["golf/golf/2/review/1", "Move 1: You cannot play the six on a two"],
    ["daily/2026-02-30", "is not a date"],
    ["room/AAAAAA", "is not a code"],
    ["nowhere", "no page at this address"],
  ]) {
    await page.goto(`#/${path}`);
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
  await link(page, "Go to Home").click();
  await expect(page.getByText("Deal 2 · 34 cards left")).toBeVisible();
});

test("the rules are those of the preset in play", async ({ page }) => {
  for (const [rules, ...sentences] of [
    ["golf", "can play a queen on a king", "cannot play an ace on a king", "its 16 cards"],
    ["easy", "can play a queen on a king", "can play a king on an ace"],
    ["open", "The foundation starts empty", "its 17 cards"],
    ["strict", "cannot play a queen on a king"],
  ]) {
    await openDeal(page, 5, rules);
    await button(page, "Rules").click();
    for (const sentence of sentences) await expect(dialog(page)).toContainText(sentence);
    await page.keyboard.press("Escape");
  }
});

test("a first hole is guided to a win, and the next is not guided", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: /Golf Solitaire/ }).click();
  await expect(caption(page)).toContainText("one higher or lower");
  await button(page, "Hint").click();
  await expect(caption(page)).toContainText("Expected score");
  await followAdvice(page, { ask: false });
  await button(page.getByRole("dialog", { name: "You won!" }), "New deal").click();
  await expect(cardsLeft(page)).toHaveText("35");
  await expect(button(page, "Skip guide")).toBeHidden();
});

test("the guide can be asked for at any table, and follows its preset", async ({ page }) => {
  await page.goto("#/golf/open/3");
  await button(page, "Menu").click();
  await button(page, "Guide me through this hole").click();
  await expect(caption(page)).toContainText("tap the last card of any column.");
  await page.keyboard.press("1");
  await expect(caption(page)).toContainText("You can play a two or a king on the ace.");
});

test("the guide's first sentence names the foundation's card, and only a rank that is there", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: /Golf Solitaire/ }).click();
  await expect(caption(page)).toContainText("Tap an ace: it is one higher or lower than the two of spades.");
});

test("a round's scorecard leads with its total, and a closed result does not hide the next", async ({ page }) => {
  await page.goto("#/round/golf/1");
  await byKeys(page, bestLine(1));
  await button(page, "Close").click();
  await button(page, "Scorecard").click();
  await expect(dialog(page).locator(".stack > :first-child")).toContainText("Score: 6 1 over par");
  await button(page, "Next hole").click();
  await byKeys(page, bestLine(2));
  await expect(dialog(page)).toContainText("After hole 2 of 9, you are 9 under par.");
});

test("the guide can be skipped", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: /Golf Solitaire/ }).click();
  await button(page, "Skip guide").click();
  await page.reload();
  await expect(caption(page)).toContainText(/Play an? \w+/);
});

for (const name of ["Daily deal", "Round of nine"]) {
  test(`a first hole is guided if it is in the ${name}, but not from a link`, async ({ page, device }) => {
    await page.goto("./");
    await page.getByText(name, { exact: true }).click();
    await expect(button(page, "Skip guide")).toBeVisible();
    const friend = await device();
    await friend.goto(page.url());
    await expect(stock(friend)).toBeVisible();
    await expect(button(friend, "Skip guide")).toBeHidden();
  });
}

test("a round starts again when another tab discards it", async ({ page, context }) => {
  await page.goto("#/round/golf/2");
  await byKeys(page, "3");
  const other = await context.newPage();
  await other.goto("./");
  await discard(other, "Round from deal 2");
  await expect(cardsLeft(page)).toHaveText("35");
});

test("Home does not offer a Try again that was left", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, "3");
  await page.goto("#/golf/golf/4/practice");
  await byKeys(page, "d");
  await page.goto("#/");
  await page.getByRole("button", { name: /Golf Solitaire/ }).click();
  await expect(page).toHaveURL(/golf\/2$/);
});

test("a link opens however a chat app has changed it, and an unknown address leads home", async ({ page }) => {
  const links = ["#/golf/easy/1).", "#%2Fgolf%2Feasy%2F2/", "%23/golf/easy/3", "?a=b#/golf/easy/4?c=d", "golf/easy/5"];
  for (const [i, address] of links.entries()) {
    await page.goto(address, { waitUntil: "commit" });
    await expect(page.getByText(`Deal ${i + 1}`, { exact: true })).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`#/golf/easy/${i + 1}$`));
  }
  await page.goto("no/such/page", { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("no page at this address");
  await link(page, "Home").click();
  await expect(page.getByRole("button", { name: /Golf Solitaire/ })).toBeVisible();
});

test("a run is counted as it grows, and a long one is cheered", async ({ page }) => {
  const line = bestLine(2);
  const { index } = /\d{6}/.exec(line);
  const run = page.locator(".run");
  await openDeal(page, 2);
  await byKeys(page, line.slice(0, index + 1));
  await expect(run).toBeHidden();
  await byKeys(page, line.slice(index + 1, index + 5));
  await expect(run).toHaveText("Run of 5");
  await byKeys(page, line[index + 5]);
  await expect(run).toHaveText("Nice! Run of 6");
  await byKeys(page, "d");
  await expect(run).toBeHidden();
});

test("a win fills the table before its result, until a tap, and not after a reload or with reduced motion", async ({
  page,
}) => {
  const cards = page.locator(".won-cards .card");
  // The celebration's own timer is held, so that only the tap can end it.
  await page.addInitScript(() => {
    const wait = setTimeout;
    window.setTimeout = (run, time, ...rest) => wait(run, time === 2400 ? 1e9 : time, ...rest);
  });
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await expect(cards).toHaveCount(47);
  await expect(dialog(page)).toBeHidden();
  await page.locator(".won-cards").click();
  await expect(dialog(page)).toHaveAccessibleName("You won!");
  await expect(dialog(page).locator(".button")).toHaveText(["Close", "New deal", "Review", "Share"]);
  await page.reload();
  await expect(dialog(page)).toBeVisible();

  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Close").click();
  await byKeys(page, "u");
  await expect(cardsLeft(page)).toHaveText("1");
  await byKeys(page, "r");
  await expect(dialog(page)).toBeVisible();
  await expect(cards).toHaveCount(0);
});
