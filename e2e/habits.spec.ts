import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, figure, link, shared, test } from "./support/app.js";
import {
  after,
  bestLine,
  byKeys,
  cardsLeft,
  carelessLine,
  dealNumber,
  openDeal,
  withoutCaddie,
} from "./support/golf.js";
import { scorecard } from "./support/hangten.js";
import { finishedHole, importFile } from "./support/stored.js";

test.beforeEach(({ page }) => withoutCaddie(page));

test("a round of nine is left, resumed and finished, and its link gives a friend the same deals", async ({
  page,
  device,
}) => {
  await choose(page, "Instant");
  await page.goto("#/round/golf/1");
  await button(page, "Scorecard").click();
  await button(page, "Share").click();
  const sameDeals = await shared(page, "Link to these nine deals");
  for (const name of ["Share", "Scorecard"]) await button(page.getByRole("dialog", { name }), "Close").first().click();
  for (let hole = 1; hole <= 9; hole++) {
    await expect(page.getByRole("heading", { name: `Hole ${hole}` })).toBeVisible();
    await byKeys(page, bestLine(hole).slice(0, 5));
    if (hole === 5) {
      await link(page, "Home").click();
      await page.reload();
      await page.getByRole("link", { name: /Continue hole 5/ }).click();
    }
    await byKeys(page, bestLine(hole).slice(5));
    if (hole < 9) await button(page, "Next hole").click();
  }
  const scores = Array.from({ length: 9 }, (_, i) => golf.solve(golf.deal(i + 1)).score);
  const total = scores.reduce((a, b) => a + b);
  await expect(dialog(page)).toHaveAccessibleName(`You finished the round ${45 - total} under par`);
  expect(await scorecard(page)).toEqual([
    [...Array(9).fill(5), 45],
    [...scores, total],
  ]);

  const friend = await device();
  await friend.goto(sameDeals);
  await byKeys(friend, bestLine(1));
  await button(friend, "Next hole").click();
  expect(await dealNumber(friend)).toBe("2");

  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("9");
  await expect(figure(page, "Best round")).toHaveText(String(total).replace("-", "−"));
});

async function openDaily(page) {
  await page.goto("./");
  await page.getByRole("link", { name: /Daily deal/ }).click();
  return dealNumber(page);
}

test("the daily deal follows the local date, and is the same for everyone on that date", async ({ device }) => {
  const dealAt = async (timezoneId, time) => {
    const page = await device({ timezoneId });
    await page.clock.setFixedTime(time);
    return [await openDaily(page), page.url().split("/").at(-1)];
  };
  const auckland = await dealAt("Pacific/Auckland", "2027-03-10T18:00Z");
  const honolulu = await dealAt("Pacific/Honolulu", "2027-03-10T18:00Z");
  expect([auckland[1], honolulu[1]]).toEqual(["2027-03-11", "2027-03-10"]);
  expect(auckland[0]).not.toBe(honolulu[0]);
  expect(await dealAt("Pacific/Honolulu", "2027-03-11T18:00Z")).toEqual(auckland);
});

test("a daily deal that is begun before midnight keeps the streak, and a late one does not mend it", async ({
  device,
}) => {
  const page = await device({ timezoneId: "Europe/London" });
  await page.clock.setFixedTime("2027-01-31T23:59Z");
  const first = await openDaily(page);
  await byKeys(page, bestLine(first).slice(0, 3));
  await page.clock.setFixedTime("2027-02-01T00:01Z");
  await byKeys(page, bestLine(first).slice(3));
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();

  const second = await openDaily(page);
  expect(second).not.toBe(first);
  await byKeys(page, carelessLine(second));
  await expect(dialog(page)).toContainText(/This deal is (easy|average|hard)\. Following the hints scores −?\d+\./);
  await expect(dialog(page)).toContainText("2 days in a row The next deal comes in 23 hours and 59 minutes.");
  await expect(dialog(page).locator(".button")).toHaveText(["Close", "New deal", "Review", "Share"]);
  await button(page, "Share").click();
  await expect
    .poll(() => shared(page, "Your result"))
    .toMatch(/^Underpar daily deal, 1 February 2027\n[🟩⬜ ⛳]+\n.*par · 2 days in a row\n.*#\/daily\/2027-02-01$/u);

  await page.goto("#/calendar");
  await button(page, "Previous month").click();
  await expect(page.getByRole("link", { name: /31 January, scored/ })).toBeVisible();
  await page.getByRole("link", { name: /30 January, not played/ }).click();
  await byKeys(page, carelessLine(await dealNumber(page)));
  await button(page, "Close").click();
  await link(page, "Calendar").click();
  await expect(page.getByText("2 days in a row")).toBeVisible();

  await page.goto("#/daily/2027-02-02");
  await expect(page.getByRole("alert")).toHaveText("You can play this deal from 2 February 2027.");
});

test("a day that is played late claims no streak, and looks late on the calendar", async ({ device }) => {
  const page = await device({ timezoneId: "UTC" });
  await page.clock.setFixedTime("2027-03-05T12:00Z");
  const days = ["2027-03-01", "2027-03-02", "2027-03-03"];
  await importFile(page, {
    games: days.map((day) => finishedHole(2, { id: `daily-${day}`, daily: { day, late: false } })),
  });
  await page.goto("#/daily/2027-03-04");
  await byKeys(page, carelessLine(await dealNumber(page)));
  await expect(dialog(page)).toContainText("No streak yet");
  await expect(link(page, "Play today's deal")).toHaveAttribute("href", "#/daily/2027-03-05");
  await button(page, "Share").click();
  expect(await shared(page, "Your result")).toMatch(/par · Played late\n/);
  await page.goto("#/calendar");
  await expect(page.getByRole("link", { name: /^4 March, played late, scored/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /^3 March, scored/ })).toBeVisible();

  await button(page, "Previous month").click();
  await page.getByRole("link", { name: /^9 February/ }).click();
  await expect(cardsLeft(page)).toHaveText("35");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "February 2027" })).toBeVisible();
});

test("a deal that was met before is assisted, whether alone, in a round or long ago", async ({ page }) => {
  await importFile(page, { games: [finishedHole(1)] });
  await page.goto("#/round/golf/1");
  await expect.poll(() => page.evaluate(() => localStorage["underpar/rounds/golf/1"])).toContain('"assisted":true');
  await byKeys(page, bestLine(1));
  await button(page, "Next hole").click();
  await byKeys(page, bestLine(2));
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("4");
  await expect(figure(page, "Assisted")).toHaveText("2");
});

test("Records opens on what was last played, and is as it was left after a replay", async ({ page }) => {
  const holes = Array.from({ length: 60 }, (_, i) => finishedHole(i + 1, { moves: carelessLine(i + 1) }));
  await importFile(page, { games: [...holes, { ...finishedHole(2), id: "easy", rules: "easy", finishedAt: 1 }] });
  await button(page, "Close").click();
  await page.evaluate(() =>
    localStorage.setItem("underpar/settings/golfRules", '{"format":2,"value":{"golfRules":"easy"}}'),
  );
  await page.reload();
  await link(page, "Records").click();
  await expect(figure(page, "Games")).toHaveText("60");
  await button(page, "Show more").click();
  await link(page, "Replay: Deal 12").click();
  await button(page, "Back").click();
  await expect(link(page, "Replay: Deal 12")).toBeInViewport();
});

test("a game counts once, at its first finish, whatever is undone or reloaded", async ({ page }) => {
  await openDeal(page, 2);
  await byKeys(page, bestLine(2));
  await button(page, "Close").click();
  await button(page, "Undo").click();
  await byKeys(page, "r");
  await expect(dialog(page)).toBeVisible();
  await page.reload();
  await button(page, "Close").click();
  await button(page, "Menu").click();
  await button(page, "Restart this deal").click();
  await byKeys(page, carelessLine(2));
  await expect(dialog(page)).toContainText("Only your first score counts: −5.");

  await openDeal(page, 1);
  await byKeys(page, `du${carelessLine(1)}`);
  await page.goto("#/records/golf");
  const lost = golf.score(after(1, carelessLine(1)));
  const expected = {
    Games: 2,
    Wins: 1,
    "Win rate": "50%",
    "Average score": (lost - 5) / 2,
    "Best score": "−5",
    Assisted: 1,
    "Wins in a row": 0,
    "Most in a row": 1,
  };
  for (const [name, value] of Object.entries(expected)) await expect(figure(page, name)).toHaveText(String(value));

  await link(page, "Replay: Deal 2").click();
  await expect(caption(page)).toContainText("Move 1 of");
  await button(page, "Back").click();
  await page.getByLabel("Count assisted games").uncheck();
  await expect(figure(page, "Win rate")).toHaveText("100%");
});

test("two tabs show one game, and count its win once", async ({ page, context }) => {
  const line = bestLine(2);
  await openDeal(page, 2);
  const other = await context.newPage();
  await openDeal(other, 2);
  await byKeys(page, line.slice(0, 20));
  await expect(caption(other)).toHaveText(await caption(page).textContent());
  await byKeys(other, line.slice(20));
  await expect(page.getByRole("dialog", { name: "You won!" })).toBeVisible();

  await page.goto("#/records/golf");
  await expect(figure(page, "Games")).toHaveText("1");
  await openDeal(other, 1);
  await byKeys(other, carelessLine(1));
  await expect(figure(page, "Games")).toHaveText("2");
});

test("two tabs on different deals keep both", async ({ page, context }) => {
  await openDeal(page, 2);
  const other = await context.newPage();
  await openDeal(other, 4);
  await byKeys(page, "3");
  await expect(cardsLeft(page)).toHaveText("34");
  await other.waitForFunction(() => localStorage["underpar/deals/golf/2"].includes('"moves":"3"'));
  await byKeys(other, "dd");
  for (const tab of [page, other]) await tab.reload();
  await expect(cardsLeft(page)).toHaveText("34");
  await expect(caption(other)).toContainText("14 in the stock");
});
