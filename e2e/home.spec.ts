import { button, expect, link, PHONE, test } from "./support/app.js";
import { byKeys, openDeal } from "./support/golf.js";
import { robotAt } from "./support/online.js";
import { discard, finishedHole, importFile, inProgress } from "./support/stored.js";

const GAMES = ["Golf Solitaire", "Family Golf", "Hang Ten"];
const cover = (page, game) => page.getByRole("button", { name: new RegExp(`^${game}`) });
const rows = (page) => page.getByRole("list", { name: "Games to continue" }).getByRole("link");

test("on a phone, a newcomer sees the three games, Join and the language", async ({ device }) => {
  const page = await device(PHONE);
  await page.goto("./");
  for (const part of [...GAMES.map((game) => cover(page, game)), link(page, "Join"), page.getByLabel("Language")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

for (const locale of ["en", "de", "fr"]) {
  test(`on a small phone, Home's last buttons are in view and Records' tabs keep to one row: ${locale}`, async ({
    device,
  }) => {
    const page = await device({ ...PHONE, locale, viewport: { width: 360, height: 640 } });
    await page.goto("./");
    await expect(page.locator(".more .button").last()).toBeInViewport({ ratio: 1 });
    for (const path of ["golf/golf", "family/six"]) {
      await page.goto(`#/records/${path}`);
      const tabs = page.locator(".choice").last().locator("label");
      const tops = () => tabs.evaluateAll((all) => new Set(all.map(({ offsetTop }) => offsetTop)).size);
      await expect.poll(tops).toBe(1);
    }
  });
}

test("on a phone, a game in progress is shown once, and the latest needs no scrolling", async ({ device }) => {
  const page = await device(PHONE);
  for (const deal of [4, 5, 6, 7]) {
    await openDeal(page, deal);
    await byKeys(page, "d");
  }
  await page.goto("./");
  await expect(cover(page, "Golf Solitaire")).toContainText("Deal 7");
  await expect(rows(page)).toHaveText([/^Deal 6/, /^Deal 5/]);
  for (const game of GAMES) await expect(cover(page, game)).toBeInViewport({ ratio: 1 });

  await expect((await inProgress(page)).getByRole("link")).toHaveCount(4);
  await discard(page, "Deal 7");
  await button(page, "Close").click();
  await expect(cover(page, "Golf Solitaire")).toContainText("Deal 6");
  await expect(rows(page)).toHaveText([/^Deal 5/, /^Deal 4/]);
});

test("the daily deal shows a streak from its first day", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await importFile(page, { games: [finishedHole(2, { daily: { day: "2026-12-25", late: false } })] });
  await button(page, "Close").click();
  await expect(page.getByRole("link", { name: /^Daily deal/ })).toContainText("Scored −5 · 1-day streak");
});

test("Join takes a code, or any link in a pasted message", async ({ page, server }) => {
  const host = robotAt(server);
  const { room } = await host.ask("create", { name: "East", rules: "standard", holes: 1 });
  const { contest } = await host.ask("openContest", { name: "East", title: "Friday", rules: "golf", holes: 1 });
  const join = async (text) => {
    await page.goto("./");
    await link(page, "Join").click();
    await page.getByLabel("Code or link").fill(text);
    await button(page, "Join").click();
  };
  for (const [text, path] of [
    [room.toLowerCase(), `/room/${room}`],
    [contest, `/contest/${contest}`],
    [`Play here: ${server.url}#/contest/${contest}. Good luck!`, `/contest/${contest}`],
    [`${server.url}#/golf/easy/24`, "/golf/easy/24"],
  ]) {
    await join(text);
    await expect(page).toHaveURL(new RegExp(`#${path}$`));
  }
  await join("hello");
  await expect(page.getByRole("alert")).toContainText("is not a code");
  host.close();
});
