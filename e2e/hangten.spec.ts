import { button, caption, choose, dialog, expect, figure, link, PHONE, shared, test } from "./support/app.js";
import { answer, awaitTurn, cardsOn, KEYS, place, playHole, scorecard, startMatch, TOUCH } from "./support/hangten.js";

test.beforeEach(({ page }) => choose(page, "Instant"));

for (const [name, device, hands] of [
  ["by touch", PHONE, TOUCH],
  ["by keyboard", {}, KEYS],
]) {
  test.describe(name, () => {
    test.use(device);

    test("a ten-hole match is played to its end, with a reload on the way", async ({ page }) => {
      test.slow();
      await startMatch(page);
      for (let hole = 1; hole <= 10; hole++) {
        await expect(page.getByText(`Hole ${hole} of 10`, { exact: false })).toBeVisible();
        if (hole === 4) {
          for (let move = 0; move < 4; move++) await answer(page, await awaitTurn(page), hands);
          await awaitTurn(page);
          const before = await cardsOn(page);
          await page.reload();
          await expect.poll(() => cardsOn(page)).toEqual(before);
        }
        await playHole(page, hands);
        await expect(page.locator(".layout .back")).toHaveCount(0);
        if (hole < 10) await hands.next(page);
      }

      const lines = await scorecard(page);
      expect(lines.map((line) => line.length)).toEqual([11, 11, 11, 11]);
      for (const line of lines) expect(line[10]).toBe(line.slice(0, 10).reduce((a, b) => a + b));
      const lowest = Math.min(...lines.map((line) => line[10]));
      const verdict = dialog(page).getByText(new RegExp(`the match, with ${String(lowest).replace("-", "−")}$`));
      await expect(verdict).toBeVisible();
      await page.reload();
      await expect(verdict).toBeVisible();

      await button(page, "Share").click();
      const [title, ...placings] = (await shared(page, "Your result")).replaceAll("−", "-").split("\n");
      expect(title).toBe("Underpar · 10 holes of Standard Hang Ten");
      expect(placings.pop()).toMatch(/#\/hangten\/new$/);
      expect(placings.map((line) => Number(line.split(" · ")[1]))).toEqual(lines.map((line) => line[10]));
      expect(placings.filter((line) => /^\d\w\w Me · /.test(line))).toHaveLength(1);
      await button(page.getByRole("dialog", { name: "Share" }), "Close").click();

      await button(page, "Play again").click();
      expect(await awaitTurn(page)).toContain("Turn up two");
      await expect(dialog(page)).toBeHidden();
    });
  });
}

test("a shown card can be put back, and one from the deck cannot", async ({ page }) => {
  await startMatch(page, { seats: ["Person", "Person", "Person", "Person"] });
  await place(page, 1).click();
  await place(page, 2).click();
  await expect(caption(page)).toContainText("You cannot choose that card. Turn up two cards in different rows");
  await place(page, 7).click();
  for (let seat = 1; seat < 4; seat++) await answer(page, await awaitTurn(page));

  const before = await cardsOn(page);
  await page.getByRole("button", { name: /^Centre/ }).click();
  await expect(page.getByRole("button", { name: "Centre: empty" })).toBeVisible();
  await button(page, "Put back").click();
  await expect.poll(() => cardsOn(page)).toEqual(before);

  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await page.keyboard.press("c");
  await expect(caption(page)).toContainText("You cannot put back a card from the deck.");
});

test("the large layout is that of the person to move, and names are remembered", async ({ page }) => {
  await page.goto("#/hangten/new");
  await page.getByLabel("Name of player 1").fill("<b>Ann</b>");
  await startMatch(page, { seats: ["Person", "Club", "Person", "Club", "Person", "Casual"], preset: "Classic" });
  const near = new Set();
  for (let move = 0; move < 9; move++) {
    const asked = await awaitTurn(page);
    await expect(page.locator(".near .seat")).toHaveClass(/to-move/);
    near.add(await page.locator(".near h2").textContent());
    await answer(page, asked);
  }
  expect([...near].sort()).toEqual(["<b>Ann</b>", "Player 3", "Player 5"]);

  await page.goto("#/hangten/new");
  await page.reload();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("<b>Ann</b>");
});

/** Taps what the hints mark, until the hole is scored. */
async function followHints(page, ask) {
  const advised = page.getByRole("button", { name: /advised$/ });
  const asking = page.getByRole("button", { name: "Hint", disabled: false });
  for (
    await expect(asking.or(dialog(page))).toBeVisible();
    !(await dialog(page).count());
    await expect(asking.or(dialog(page))).toBeVisible()
  ) {
    if (ask) await asking.click();
    await expect(advised.first()).toBeVisible();
    await expect(page.locator(".caption .advice")).toBeVisible();
    const before = await cardsOn(page);
    for (const pile of await advised.elementHandles()) await pile.press("Enter");
    await expect.poll(() => cardsOn(page)).not.toEqual(before);
  }
}

test("a hole is played by hints against each level, recorded as assisted, replayed and reviewed", async ({ page }) => {
  await startMatch(page, { holes: 1, seats: ["Person", "Casual", "Club", "Expert"] });
  await followHints(page, true);
  const verdict = await dialog(page)
    .getByText(/the match, with/)
    .textContent();

  await page.goto("#/records/standard");
  await expect(figure(page, "Games")).toHaveText("1");
  await expect(figure(page, "Assisted")).toHaveText("1");
  await link(page, "Replay: 1 hole · 4 players").click();
  await button(page, "End of hole").click();
  await expect(caption(page)).toContainText(verdict);
  await button(page, "Back").click();
  await link(page, "Review: 1 hole · 4 players").click();
  await expect(caption(page)).toContainText("No mistakes.");
});

test("the first hole is guided, and the second only if that is asked for", async ({ page }) => {
  await page.getByRole("button", { name: /^Hang Ten/ }).click();
  await expect(caption(page)).toContainText("The lowest ten cards win.");
  await followHints(page, false);
  await KEYS.next(page);
  await awaitTurn(page);
  await expect(button(page, "Skip guide")).toBeHidden();
  await button(page, "Menu").click();
  await button(page, "Guide me through this hole").click();
  await expect(caption(page)).toContainText("The lowest ten cards win.");
  await answer(page, "Turn up two");
  await expect(caption(page)).toContainText("Try the marked one.");
});

test("a match that was left for a new one can be gone back to", async ({ page }) => {
  await startMatch(page, { holes: 3 });
  await answer(page, await awaitTurn(page));
  await awaitTurn(page);
  const before = await cardsOn(page);
  await startMatch(page, { holes: 5, preset: "Grid" });
  await startMatch(page, { holes: 5, preset: "Classic" });
  await button(page, "Menu").click();
  await link(page, "Back to the match you left · Hole 1 of 3").click();
  await expect.poll(() => cardsOn(page)).toEqual(before);
});

test("each match has its own link, and the game's link leads to the latest", async ({ page }) => {
  await startMatch(page, { holes: 3, seats: ["Person", "Person", "Person", "Person"] });
  for (let seat = 0; seat < 4; seat++) await answer(page, await awaitTurn(page));
  const [first, cards] = [page.url(), await cardsOn(page)];
  await startMatch(page, { holes: 5 });
  await page.goto(first);
  await expect.poll(() => cardsOn(page)).toEqual(cards);
  await page.goto("#/hangten");
  await expect(page.getByText("Hole 1 of 5 ·")).toBeVisible();
});

test("with a computer in the first seat, only the person is called You", async ({ page }) => {
  await startMatch(page, { holes: 1, seats: ["Club", "Person", "Club", "Club"] });
  await expect(page.locator(".seat h2")).toHaveText(["Bogey", "Mulligan", "Divot", "You"]);
  await button(page, "Scorecard").click();
  expect(await scorecard(page)).toEqual([[], [], [], []]);
  await button(page, "Close").click();
  await playHole(page);
  const [lowest] = (await scorecard(page))[0];
  const own = await dialog(page).getByRole("row", { name: /^You/ }).getByRole("cell").last().textContent();
  const title = await dialog(page)
    .getByText(/the match, with/)
    .textContent();
  expect(/You/.test(title)).toBe(Number(own.replace("−", "-")) === lowest);
});

test("large cards show your own and those that can be taken, and a rival's on request", async ({ page }) => {
  await choose(page, "Large cards");
  await page.setViewportSize(PHONE.viewport);
  await page.goto("#/hangten/new");
  await button(page, "Fill the seats").click();
  await startMatch(page);
  for (let move = 0; move < 3; move++) await answer(page, await awaitTurn(page));
  await awaitTurn(page);
  await expect(page.locator(".others .heap")).toHaveCount(5);
  await expect(page.locator(".others .layout")).toHaveCount(0);
  const widths = await page.locator(".spot").evaluateAll((spots) => spots.map((spot) => spot.offsetWidth));
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(48);
  await page.getByRole("button", { name: "Look at Birdie's cards" }).click({ position: { x: 20, y: 20 } });
  await expect(dialog(page).locator(".card")).toHaveCount(10);
});
