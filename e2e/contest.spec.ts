import { readFileSync } from "node:fs";
import { button, caption, choose, dialog, expect, figure, lanUrl, link, PHONE, shared } from "./support/app.js";
import { enterContest, leaderboard, openContest, playOut, stroke } from "./support/contest.js";
import { cardsLeft, stock, withoutCaddie } from "./support/golf.js";
import { cardsOn } from "./support/hangten.js";
import { tapLine, test } from "./support/online.js";
import { startServer } from "./support/server.js";

const toPar = (over) => (over === 0 ? "E" : over > 0 ? `+${over}` : `−${-over}`);

test("on a phone, the big screen shows the whole of its code", async ({ device }) => {
  const page = await device(PHONE);
  await openContest(page, "North");
  await link(page, "Big screen").click();
  const code = page.locator(".way-in b");
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(await code.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test("three play a contest across a server's restart, to its close", async ({ device }) => {
  test.slow();
  const server = await startServer();
  try {
    const pages = [];
    for (let i = 0; i < 4; i++) pages.push(await device({ ...(i < 3 && PHONE), baseURL: lanUrl(server) }));
    const [organiser, rival, straggler, clubRoom] = pages;
    for (const page of [organiser, rival, straggler])
      await choose(page, "Instant", "Show if I can still win", "Show the cards left in the stock");
    for (const page of pages) await withoutCaddie(page);
    const invitation = await openContest(organiser, "North", { holes: 2 });
    await enterContest(rival, invitation, "=East");
    await enterContest(straggler, invitation, "<i>South</i>");
    await clubRoom.goto(invitation);
    await link(clubRoom, "Big screen").click();
    await link(organiser, "Play hole 1").click();
    await expect(stock(organiser)).toBeVisible();
    for (const page of [rival, straggler]) expect(await cardsOn(page)).toEqual(await cardsOn(organiser));
    await expect(organiser.getByRole("button", { name: /Undo|Hint/ })).toHaveCount(0);
    await expect(organiser.getByText(/winnable/i)).toHaveCount(0);

    // The same moves on the same deal, so all three tie the first hole.
    const first = await playOut(organiser);
    for (let move = 0; move < 8; move++) await stroke(rival);
    await server.kill();
    await expect(caption(rival)).toContainText("Reconnecting");
    await expect(dialog(organiser)).toContainText("Reconnecting");
    await server.start();
    for (const page of pages) await expect(page.getByText(/Reconnecting/)).toHaveCount(0);
    const cards = await cardsOn(rival);
    await rival.reload();
    await expect.poll(() => cardsOn(rival)).toEqual(cards);
    for (const page of [rival, straggler]) expect(await playOut(page)).toBe(first);

    await button(straggler, "Share").click();
    expect((await shared(straggler, "Your result")).replace("−", "-").split("\n")).toEqual([
      "Underpar · Club night",
      expect.stringContaining(`Hole 1 of 2 · Score: ${first} · `),
      expect.stringMatching(/#\/contest\/\w+$/),
    ]);
    await button(straggler.getByRole("dialog", { name: "Share" }), "Close").click();
    await link(straggler, "Review").click();
    await expect(straggler.getByRole("heading", { name: "Review" })).toBeVisible();
    await straggler.goBack();
    await link(straggler, "Review").click();
    await link(straggler, "Show me").click();
    await expect(straggler.getByRole("heading", { name: /^The best play scores/ })).toBeVisible();
    await straggler.goto("./");
    await straggler.getByRole("link", { name: /Club night/ }).click();
    await expect(link(straggler, "Play hole 2")).toBeVisible();

    let second = 0;
    for (const page of [organiser, rival]) {
      await button(page, "Next hole").click();
      await expect(page.getByRole("heading", { name: "Hole 2 of 2" })).toBeVisible();
      second = await playOut(page);
      await link(page, "See the leaderboard").click();
    }
    await button(organiser, "Close the contest now").click();
    await expect(dialog(organiser)).toContainText("1 player has not finished");
    await button(organiser, "Close the contest").click();
    const total = first + second;
    for (const page of pages) {
      await expect(page.getByText(/final results/)).toBeVisible();
      expect(await leaderboard(page)).toEqual([
        ["T1", "North", toPar(total - 10), "2"],
        ["T1", "=East", toPar(total - 10), "2"],
        ["3", "<i>South</i>", toPar(first - 5), "1"],
      ]);
    }
    await expect(link(straggler, "Play hole 2")).toBeHidden();

    const [file] = await Promise.all([
      organiser.waitForEvent("download"),
      button(organiser, "Download the results").click(),
    ]);
    expect(readFileSync(await file.path(), "utf8")).toContain(
      `"'=East",1,${total - 10},${total},2,${first},${second}\r\n`,
    );
    await rival.goto("#/records/golf");
    await expect(figure(rival, "Games")).toHaveText("2");
    await rival.goto("./");
    await expect(rival.getByText(/Club night/)).toBeHidden();

    await link(organiser, "Open the next contest").click();
    // It is open for as long as the last was meant to be, though that was closed within minutes.
    await expect(organiser.getByRole("radio", { name: "A week" })).toBeChecked();
    await button(organiser, "Open the contest").click();
    await expect(organiser.getByText(/^2 holes of Golf · closes/)).toBeVisible();
    await expect(organiser.getByRole("heading", { name: "Club night" })).toBeVisible();
    expect(await shared(organiser, "Link")).not.toBe(invitation);
  } finally {
    await server.close();
  }
});

test("a played card moves before the server answers, and a draw on a dead socket is made once", async ({ page }) => {
  const line = await tapLine(page);
  await choose(page, "Instant");
  await openContest(page, "North");
  await link(page, "Play hole 1").click();
  const playable = page.getByRole("button", { name: /playable/ }).first();
  await expect(stock(page)).toBeVisible();
  while (!(await playable.count())) await stroke(page);
  const inStock = Number(await stock(page).textContent());

  line.cut();
  await playable.click();
  await expect(cardsLeft(page)).toHaveText("34");
  await page.keyboard.type("ddd");
  await expect(caption(page)).toContainText("Reconnecting");
  line.mend();
  await expect(stock(page)).toHaveText(String(inStock - 1));
  await page.reload();
  await expect(stock(page)).toHaveText(String(inStock - 1));
  await expect(cardsLeft(page)).toHaveText("34");
});

test("the organiser removes an entrant, takes it back, and stops entries", async ({ page: organiser, device }) => {
  const code = (await openContest(organiser, "North")).slice(-6);
  const guest = await device();
  await guest.goto("#/join");
  await guest.getByLabel("Code").fill(code);
  await guest.keyboard.press("Enter");
  await expect(guest.getByRole("heading", { name: "Club night" })).toBeVisible();
  await enterContest(guest, guest.url(), "East");

  await button(organiser, "Remove East").click();
  await expect(guest.getByText("The organiser has removed you")).toBeVisible();
  await organiser.getByLabel("Take new entries").click();
  const latecomer = await device();
  await latecomer.goto(guest.url());
  await expect(latecomer.getByText("The organiser has stopped new entries.")).toBeVisible();
  await button(organiser, "Bring East back").click();
  await expect(stock(guest)).toBeVisible();
});

test("a private link moves an entry to another device, once", async ({ page, device }) => {
  await openContest(page, "North");
  await link(page, "Play hole 1").click();
  await expect(stock(page)).toBeVisible();
  await page.keyboard.press("d");
  await expect(stock(page)).toHaveText("15");
  await page.goBack();
  await button(page, "Move my entry to another device").click();
  const secret = await shared(dialog(page), "Link");

  const [other, late] = [await device(), await device()];
  await other.goto(secret);
  await expect(other.getByText("You are the organiser")).toBeVisible();
  await expect(other).toHaveURL(/#\/contest\/\w{6}$/);
  await link(other, "Play hole 1").click();
  await expect(stock(other)).toHaveText("15");
  await expect(page.getByText("Your entry has moved to another device.")).toBeVisible();
  await late.goto(secret);
  await expect(late.getByText("That private link has been used already")).toBeVisible();
});

test("a full field fits a phone, and fills a big screen page by page", async ({ page, robot }) => {
  const organiser = robot();
  const { contest } = await organiser.ask("openContest", { name: "North", title: "Open", rules: "golf", holes: 9 });
  for (let i = 1; i < 200; i++) await robot().ask("enterContest", { contest, name: `Wwwwwwwwwwwwwwww ${i}` });
  const overflow = () =>
    page.evaluate(() => [
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ]);
  await page.clock.install();
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`#/contest/${contest}`);
  await expect(page.getByText("This contest is full.")).toBeVisible();
  expect((await overflow())[0]).toBe(0);

  await page.setViewportSize({ width: 1920, height: 1080 });
  await link(page, "Big screen").click();
  const names = new Set();
  for (let turn = 0; turn < 8; turn++) {
    await expect(page.getByText(`page ${turn + 1} of 8`)).toBeVisible();
    for (const [, name] of await leaderboard(page)) names.add(name);
    await expect(page.locator("tbody tr").last()).toBeInViewport({ ratio: 1 });
    await page.clock.fastForward(10_000);
  }
  expect(names.size).toBe(200);
  expect(await overflow()).toEqual([0, 0]);
});
