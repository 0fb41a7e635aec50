import { button, caption, choose, dialog, doubleTap, expect, link, PHONE, SIDEWAYS, tap, test } from "./support/app.js";
import {
  answer,
  awaitTurn,
  cardsOn,
  openHouseRules,
  place,
  playHole,
  scorecard,
  startMatch,
  TOUCH,
} from "./support/hangten.js";

test.use(PHONE);

const family = (page, options) => startMatch(page, { game: "family", preset: "Six", holes: 1, ...options });

/** The cards of the layouts whose faces can be seen, as a screen reader is told them. */
const faces = async (page) => (await cardsOn(page)).filter((label) => /^Place .* of |^Place .*joker/.test(label));

test("Japanese has no space between sentences, at the table or in the rules", async ({ device }) => {
  for (const game of ["family", "hangten"]) {
    const page = await device({ locale: "ja-JP" });
    await page.goto(`#/${game}`);
    await expect(caption(page)).toHaveText(/あなたの番です。\S/);
    await page.keyboard.press("?");
    await expect(dialog(page)).toContainText("。");
    await expect(dialog(page)).not.toHaveText(/。 /);
  }
});

test("one tap plays a guided hole against casual computers", async ({ page }) => {
  await choose(page, "Instant");
  await page.getByRole("button", { name: /^Family Golf/ }).click();
  await expect(caption(page)).toContainText("The lowest cards win. Turn up any two cards.");
  await expect(page.locator(".others .latest")).toHaveText(["Casual", "Casual", "Casual"]);
  await expect(page.locator(".near .showing")).not.toContainText("0");
  await answer(page, await awaitTurn(page), TOUCH);
  await expect(caption(page)).toContainText("Try the marked one.");
  await expect(page.getByRole("button", { name: /^(Deck|Pile).*advised$/ })).toBeVisible();
});

test("a four-card match is played on a shared device, and nobody sees another's look", async ({ page }) => {
  await choose(page, "Instant");
  await family(page, { preset: "Four", holes: 2, seats: ["Person", "Person"] });
  const ready = async () => {
    await expect(caption(page)).toContainText(/Pass to Player \d\. Nobody else may look\./);
    expect(await faces(page)).toEqual([]);
    await button(page, "Ready").tap();
  };
  for (let hole = 1; hole <= 2; hole++) {
    const looks = {};
    for (let person = 0; person < 2; person++) {
      await ready();
      await expect(caption(page)).toContainText("Remember your two cards.");
      const look = await faces(page);
      expect(look.map((label) => label.slice(0, 19))).toEqual(["Place 3: face down,", "Place 4: face down,"]);
      looks[await page.locator(".near h2").textContent()] = look.map((label) => label.slice(20));
      await button(page, "Hide them").tap();
      await expect(caption(page)).toContainText("or knock");
      expect(await faces(page)).toEqual([]);
      await tap(page, "Deck");
      await tap(page, "Place 1");
    }
    await ready();
    expect(await faces(page)).toEqual([]);
    await button(page, "Knock").tap();
    await ready();
    await expect(caption(page)).toContainText("knocked: last turns!");
    await expect(button(page, "Knock")).toBeHidden();
    await tap(page, "Deck");
    await tap(page, "Pile");

    await expect(dialog(page)).toBeVisible();
    expect(Object.keys(looks).sort()).toEqual(["Player 1", "Player 2"]);
    for (const [name, cards] of Object.entries(looks)) {
      const seat = page.locator(".seat", { hasText: name });
      for (const [i, card] of cards.entries()) await expect(seat.getByLabel(`Place ${3 + i}: ${card}`)).toHaveCount(1);
    }
    if (hole === 1) await TOUCH.next(page);
  }
  await expect(dialog(page)).toContainText("the match, with");
  const totals = (await scorecard(page)).map((line) => line[2]);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  await expect(page.getByRole("list", { name: "Placings" }).locator("b")).toHaveText(totals.map(String));
});

test("the computers wait for a look, and a setting shows what has been seen", async ({ page }) => {
  await choose(page, "Instant");
  await family(page, { preset: "Four", seats: ["Person", "Casual", "Casual"] });
  await expect(caption(page)).toContainText("Remember your two cards.");
  await button(page, "Turns").tap();
  await expect(dialog(page)).toContainText("No turns yet.");
  await button(page, "Close").tap();
  const look = await faces(page);
  await button(page, "Hide them").tap();
  await link(page, "Home").tap();
  await page.reload();
  await button(page, /^Family Golf/).tap();
  await awaitTurn(page);
  expect(await faces(page)).toEqual([]);

  await choose(page, "Show what I have seen");
  await page.goto("#/family");
  await expect.poll(async () => (await faces(page)).slice(-2)).toEqual(look);
});

/** Whatever of these is not wholly on the screen. */
const outOfView = (page, selector) =>
  page.locator(selector).evaluateAll((parts) =>
    parts
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.ariaLabel ?? part.textContent),
  );

test("a nine-card hole for six is played at 360×640", async ({ page }) => {
  await choose(page, "Instant");
  await family(page, { preset: "Nine", seats: ["Person", "Casual", "Club", "Casual", "Club", "Casual"] });
  for (let move = 0; move < 3; move++) await answer(page, await awaitTurn(page), TOUCH);
  await awaitTurn(page);
  await expect(page.locator(".layout .card")).toHaveCount(54);
  expect(await outOfView(page, ".pile, .plate, .caption p")).toEqual([]);

  await button(page, "Look at Bogey's cards").tap();
  await expect(dialog(page).locator(".card")).toHaveCount(9);
  expect((await dialog(page).locator(".card").first().boundingBox()).width).toBeGreaterThan(70);
  await button(page, "Close").tap();
  await button(page, "Turns").tap();
  await expect(dialog(page).getByText(/^You Drew .+ Put it in place 2 · Discarded/)).toBeVisible();
  await button(page, "Close").tap();

  await playHole(page, TOUCH);
  await expect(page.getByRole("list", { name: "Placings" }).getByRole("listitem")).toHaveCount(6);
});

/** The cards that lie under the caption, or outside the table. */
const covered = (page) =>
  page.locator(".pile").evaluateAll((piles) => {
    const [table, words] = [".table", ".caption > div"].map((part) =>
      document.querySelector(part).getBoundingClientRect(),
    );
    const edge = Math.min(table.bottom, words.top) + 1;
    return piles.filter((pile) => pile.getBoundingClientRect().bottom > edge).map((pile) => pile.ariaLabel);
  });

test("with text at 200%, no prompt, hint or review covers a card", async ({ page }) => {
  await choose(page, "Instant");
  const seats = ["Person", "Casual", "Casual", "Casual", "Casual", "Casual"];
  const enlarge = async () => {
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    for (const size of [SIDEWAYS, PHONE.viewport]) {
      await page.setViewportSize(size);
      await expect.poll(() => outOfView(page, ".pile, .caption p")).toEqual([]);
      await expect.poll(() => covered(page)).toEqual([]);
    }
    await page.evaluate(() => document.documentElement.style.removeProperty("font-size"));
  };
  for (const options of [{ game: "family", preset: "Nine" }, { game: "hangten" }]) {
    await startMatch(page, { ...options, holes: 1, seats });
    await answer(page, await awaitTurn(page));
    await awaitTurn(page);
    await enlarge();
    await page.keyboard.press("d");
    await page.keyboard.press("h");
    await expect(page.locator(".caption .advice")).toBeVisible();
    await enlarge();
    await answer(page, "Swap the");
  }
  await playHole(page);
  await link(page, "Review").tap();
  await expect(page.locator(".caption .advice")).toBeVisible({ timeout: 30_000 });
  await enlarge();
});

test("on a shared phone, no slow double tap shows the next person's cards, and nor does the replay", async ({
  page,
}) => {
  await choose(page, "Instant");
  await family(page, { preset: "Four", seats: ["Person", "Person"] });
  await doubleTap(button(page, "Ready"), { gap: 420 });
  expect(await faces(page)).toHaveLength(2);
  await doubleTap(button(page, "Hide them"), { gap: 420 });
  await doubleTap(button(page, "Knock"), { gap: 420, between: () => button(page, "Ready").waitFor() });
  await expect(caption(page)).toContainText("Nobody else may look.");
  expect(await faces(page)).toEqual([]);

  await page.goto(page.url().replace("/match/", "/replay/"));
  await expect(page.getByRole("heading", { name: "Replay" })).toBeVisible();
  expect(await faces(page)).toEqual([]);
});

test("the guide's opening goes on from a card that is already chosen", async ({ page }) => {
  await choose(page, "Instant");
  await button(page, /^Hang Ten/).tap();
  const advised = page.getByRole("button", { name: /advised$/ });
  await expect(advised).toHaveCount(2);
  await page
    .getByRole("button", { name: /^Place \d+: face down$/ })
    .first()
    .tap();
  await expect(advised).toHaveCount(1);
  await advised.tap();
  await expect(page.locator(".near .layout .back")).toHaveCount(8);
});

test("set-up fits one screen of a usual phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of ["hangten/new", "family/new", "pad"]) {
    await page.goto(`#/${path}`);
    await expect(page.getByRole("group", { name: "Holes" }).getByRole("radio")).toHaveCount(4);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), path).toBe(844);
  }
});

test("a match can have any number of holes that its rules allow", async ({ page }) => {
  await family(page, { holes: 12, seats: ["Person", "Casual"] });
  await expect(page.getByText("Hole 1 of 12")).toBeVisible();
});

test("house rules are remembered, never contradict, and the rules and the table follow them", async ({ page }) => {
  await choose(page, "Instant");
  await page.goto("#/family/new");
  const rule = (name) => page.getByRole("switch", { name });
  await expect(rule("Bonus")).toBeHidden();
  await openHouseRules(page);
  await rule("Bonus").check();
  await rule("A matched column").uncheck();
  await expect(rule("Bonus")).toBeHidden();
  await page.getByLabel("Count −5").check();
  await page.getByLabel("If you like", { exact: true }).check();
  await page.reload();
  await expect(rule("A matched column")).not.toBeChecked();
  await expect(page.locator("summary")).toContainText("Twos −2 · Jokers −5 · No matched columns · May turn up a card");

  await family(page, { seats: ["Person", "Person"] });
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("A joker counts −5.");
  await expect(dialog(page)).toContainText("Cards of the same rank still count in full.");
  await expect(dialog(page)).toContainText("Score: 16");
  await page.keyboard.press("Escape");
  for (let seat = 0; seat < 2; seat++) await answer(page, await awaitTurn(page));

  await page.keyboard.press("p");
  await page.keyboard.press("x");
  await expect(caption(page)).toContainText("You must keep a card from the pile.");
  for (const key of ["Escape", "d", "x"]) await page.keyboard.press(key);
  await expect(caption(page)).toContainText("Turn up one of your face-down cards, or pass.");
  await button(page, "Pass").tap();
  await expect(caption(page)).toContainText(/passed\. Player \d's turn/);

  await page.goto("#/family/new");
  await page.getByLabel("Four", { exact: true }).check();
  await openHouseRules(page);
  await expect(rule("Last turns")).toBeHidden();
  await expect(page.getByLabel("Count −5")).toBeChecked();
});

test("on a shared phone the table waits before it turns, so a second tap picks nobody's card", async ({ page }) => {
  await page.clock.install();
  await page.goto("#/family/new");
  await page.getByLabel("Name of player 1").fill("Sam");
  await button(page, "Face of player 1").tap();
  await page.getByLabel("Red pigtails").check();
  await button(page, "Done").tap();
  const face = await page.locator(".players .face").first().innerHTML();
  await page.getByLabel("Name of player 4").fill("Sam");
  await family(page, { seats: ["Person", "Person"] });
  const seats = page.locator(".seat h2");
  expect((await seats.allTextContents()).sort()).toEqual(["Sam", "Sam 2"]);
  expect(await page.getByRole("region", { name: "Seat 1: Sam" }).locator(".face").innerHTML()).toBe(face);

  const [second, first] = await seats.allTextContents();
  await tap(page, "Place 1");
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await place(page, 2).dispatchEvent("pointerdown");
  await place(page, 2).dispatchEvent("click");
  await expect(caption(page)).toContainText(`Pass to ${second}.`);
  await page.clock.runFor(400);
  await place(page, 2).dispatchEvent("click");
  await expect(seats.last()).toHaveText(first);
  await page.clock.resume();
  await expect(seats.last()).toHaveText(second);
  await expect(page.getByRole("button", { name: /chosen/ })).toHaveCount(0);
});

test("a hole's last cards turn before its verdict", async ({ page }) => {
  await family(page, { preset: "Four", seats: ["Person", "Person"] });
  const says = [];
  for (const key of ["n", "n", "k", "n", "n", "d", "x"]) {
    const before = await caption(page).textContent();
    await page.keyboard.press(key);
    await expect(caption(page)).not.toHaveText(before);
    says.push(await page.locator(".stage").textContent());
  }
  expect(says.at(-1)).toContain("Turning up the last cards…");
  expect(says.at(-1)).not.toMatch(/the match|total/);
  await expect(dialog(page)).toContainText("the match, with");
});

test("a won match fills the table with its cards before the result, and a tap or a key skips that", async ({
  page,
}) => {
  for (const skip of [() => page.touchscreen.tap(180, 300), () => page.keyboard.press("Enter")]) {
    // Between two people, one of them always wins.
    await family(page, { preset: "Four", seats: ["Person", "Person"] });
    for (const key of "nnknndx") await page.keyboard.press(key);
    await expect(page.locator(".showing > .won-cards .card")).toHaveCount(8);
    await expect(dialog(page)).toHaveCount(0);
    await skip();
    expect(await dialog(page).count()).toBe(1);
    await expect(button(page, "Play again")).toBeFocused();
  }
});

test("a hole's review shows its costliest turns, and one can be tried again", async ({ page }) => {
  await page.addInitScript(() => {
    let state = 4653;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
  await choose(page, "Instant");
  await family(page, { seats: ["Person", "Person"] });
  // Each takes whatever is on the pile, however high.
  for (let asked = await awaitTurn(page); asked; asked = await awaitTurn(page))
    await answer(page, asked, {
      deck: (page) => page.keyboard.press("p"),
      place: (page, at) => page.keyboard.press(`${at}`),
    });
  const scores = await scorecard(page);
  await link(page, "Review").tap();
  await page.getByLabel("Player to review").selectOption("Player 2");
  await expect(caption(page)).toContainText(
    /Player 2 .+ better move\. .+ the rest of the hole too, this move is about \d+ points? better\./,
  );
  await expect(page.getByText(/Mistake 1 of [1-5] · Hole 1/)).toBeVisible();
  await expect(page.getByLabel(/advised$/)).toHaveCount(1);
  const [told, cards] = [await caption(page).textContent(), await faces(page)];

  await link(page, "Try again").tap();
  await expect(page.getByText("Hole 1 of 1 · Second try")).toBeVisible();
  expect(await faces(page)).toEqual(cards.map((card) => card.replace(", advised", "")));
  await playHole(page);
  await expect(dialog(page)).toContainText("the first time");
  await expect(dialog(page)).toHaveAccessibleName(/the hole, with/);
  await expect(page.getByRole("list", { name: "Placings" })).toHaveCount(0);
  await button(page, "Back to the review").tap();
  await expect(caption(page)).toHaveText(told);

  await button(page, "Back").tap();
  await expect.poll(() => scorecard(page)).toEqual(scores);
});

test("Home fits a phone with text at 200%", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await expect(button(page, "Settings")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Golf Solitaire", { exact: true })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});
