// Tables where a turn may take days, and coming back to any table.
import { button, caption, choose, dialog, expect, PHONE, shared } from "./support/app.js";
import { answer, awaitTurn, scorecard } from "./support/hangten.js";
import {
  makeTable,
  playTurn,
  setHidden,
  skipGuide,
  slowTable,
  takeSeat,
  tapLine,
  test,
  unfold,
} from "./support/online.js";

const recap = (page) => page.getByRole("dialog", { name: "While you were away" });
const leave = (page) => page.goto("about:blank");

test("two people finish a slow match, and are never connected together", async ({ page: host, device, robot }) => {
  test.slow();
  const guest = await device(PHONE);
  for (const page of [host, guest]) await choose(page, "Instant");
  await leave(guest);
  const invitation = await makeTable(host, "North", { game: "family", holes: 2 });
  await host.getByLabel("Take your time").click();
  await host.getByLabel("1 day").click();
  await expect(host.getByLabel("1 day")).toBeChecked();
  await unfold(host, "Table and seat");
  await button(host, "Name this table").click();
  await host.getByLabel("Table name").fill("<b>Sundays</b>");
  await button(host, "Save").click();
  await expect(host.getByRole("heading", { level: 1 })).toHaveText("<b>Sundays</b>");
  await leave(host);

  await takeSeat(guest, invitation, "East");
  await expect(guest.getByText("You have 1 day for each turn.")).toBeVisible();
  await expect(guest.getByText("Notifications need an https:// address")).toBeVisible();
  await leave(guest);
  await host.goto("./");
  await host.getByRole("link", { name: /Sundays.*Not started yet/ }).click();
  await button(host, "Start the match").click();
  await expect(button(host, "Skip guide")).toBeVisible();
  await leave(host);

  // A watcher, who is no player, tells the test whose turn it is.
  const watcher = robot();
  const look = () => watcher.ask("watch", { room: invitation });
  const recaps = [];
  /** For each seat, the first hole whose end its player has not seen. It is 0 until their first turn. */
  const upTo = [0, 0];
  let last = host;
  for (let { view } = await look(); view.phase !== "finished"; { view } = await look()) {
    const { turn, turns, hole } = view;
    last = [host, guest][turn];
    await last.goto("./");
    await last.getByRole("link", { name: /Sundays.*Your turn · 2[34] hours left/ }).click();
    await expect(last.locator(".to-move").getByRole("timer")).toHaveText(/2[34] hours left/);
    if (turns[1 - turn] || (hole > 1 && upTo[turn] < hole)) {
      const text = await recap(last).textContent();
      recaps.push({ text, cards: await recap(last).locator(".pile").count() });
      await button(last, "Back to the table").click();
    }
    // The host left the guide unfinished, so it is still there.
    if (upTo[turn] === 0) await skipGuide(last);
    await playTurn(last);
    const after = (await look()).view;
    upTo[turn] = after.scorecard.length + 1;
    if (after.turn === null) await expect(dialog(last)).toContainText(/the (hole|match), with/);
    if (after.phase === "finished") break;
    await leave(last);
    await expect.poll(async () => (await look()).view.turn).not.toBeNull();
  }
  expect(recaps[0].text).toMatch(/(North|East) Drew .* Put it in place/);
  expect(recaps.filter(({ cards }) => cards > 0)).toEqual([
    { text: expect.stringMatching(/Hole 1.* the hole, with/), cards: 12 },
  ]);

  const scores = await scorecard(last);
  await leave(last);
  const other = last === host ? guest : host;
  await other.goto("./");
  await other.getByRole("link", { name: /Sundays.*See the result/ }).click();
  await button(recap(other), "Back to the table").click();
  await expect(dialog(other)).toContainText("the match, with");
  expect(await scorecard(other)).toEqual(scores);
  await other.keyboard.press("Escape");
  await button(other, "Menu").click();
  await button(other, "Past matches").click();
  const past = other.getByRole("dialog", { name: "Past matches" });
  await expect(past).toContainText("Match 1 · Family Golf");
  await expect(past.locator("li b")).toHaveText(scores.map((line) => String(line.at(-1)).replace("-", "−")));
});

test("Home lists your turns first without joining, and one tap leads from a move to the next", async ({
  page,
  robot,
}) => {
  const line = await tapLine(page);
  await choose(page, "Instant");
  expect(line.sent).toEqual([]);
  for (const [title, days] of [
    ["Soon", 1],
    ["Later", 7],
  ])
    await slowTable(page, robot(), { title, slow: days * 86_400 });
  const { room } = await robot().ask("create", { name: "West", slow: 60, title: "Waiting" });
  await takeSeat(page, `#/room/${room}`, "East");
  await leave(page);
  for (const sent of line.sent) sent.length = 0;

  await page.goto("./");
  const rows = page.getByRole("list", { name: "Games to continue" }).getByRole("link");
  await expect(rows).toHaveText([/Soon Your turn · 2[34] hours left/, /Later Your turn · [67] days left/, /Waiting/]);
  expect(new Set(line.sent.flat())).toEqual(new Set(["tables"]));

  await page.getByRole("link", { name: /Soon/ }).click();
  await skipGuide(page);
  await playTurn(page);
  await button(page, "Next table").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Later");
});

test("a seat whose answer was lost is on Home, and a key that got no seat is asked about once", async ({
  page,
  robot,
}) => {
  const line = await tapLine(page);
  const host = robot();
  const { room } = await host.ask("create", { name: "North", game: "family", slow: 86_400, title: "Sundays" });
  const other = await robot().ask("create", { name: "West", slow: 86_400, title: "Never" });
  for (const [code, lose] of [
    [other.room, () => line.cut()],
    [room, () => line.loseAnswerTo("join")],
  ]) {
    await page.goto(`#/room/${code}`);
    await page.getByLabel("Your name").fill("East");
    lose();
    await button(page, "Take a seat").click();
    if (code === room) await expect.poll(() => host.table.seats.length).toBe(2);
    await leave(page);
    line.drop();
  }
  await page.goto("./");
  const rows = page.getByRole("list", { name: "Games to continue" }).getByRole("link");
  await expect(rows).toHaveText([/Sundays.*Not started yet/]);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).not.toContain('"sent"');
  await rows.click();
  await expect(page.locator(".players li", { hasText: "You · " })).toContainText("East");
});

test("a slow lobby of four people fits one screen, and the time left hides no score", async ({ device, robot }) => {
  const page = await device({ ...PHONE, viewport: { width: 390, height: 844 } });
  await page.goto("#/online/family");
  await page.getByLabel("Your name").fill("North");
  await button(page, "Make a table").click();
  await page.getByLabel("Take your time").click();
  const room = await shared(page, "Link");
  const guests = [robot(), robot(), robot()];
  for (const [i, guest] of guests.entries()) await guest.ask("join", { room, name: `Guest ${i}` });
  await expect(page.locator(".players li")).toHaveCount(4);
  await expect(button(page, "Play only 1 hole")).toBeVisible();
  // A server that phones can reach has no such note.
  await page.getByText("Only this computer can reach").evaluate((note) => note.remove());
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);

  await button(page, "Start the match").click();
  await skipGuide(page);
  const asked = await awaitTurn(page);
  for (const guest of guests) guest.idle = true;
  await answer(page, asked);
  const mover = page.locator(".others .to-move");
  const [time, plate] = await Promise.all(
    [mover.getByRole("timer"), mover.locator(".plate")].map((part) => part.boundingBox()),
  );
  expect(time.y).toBeGreaterThan(plate.y + plate.height);
});

test("a four-card look waits for its player, though a computer has played for them", async ({ page, robot }) => {
  const host = robot();
  await slowTable(page, host, { rules: "four", holes: 9 }, { idle: false });
  await host.ask("playTurn", { seq: host.table.seq });
  await expect
    .poll(() => host.table.view.turn === 1 && (host.table.view.turns[1] ?? host.table.view.hole > 1))
    .toBeTruthy();
  await page.goBack();
  await expect(recap(page)).toContainText("A computer played for you");
  await button(page, "Back to the table").click();
  await expect(caption(page)).toContainText("Remember your two cards.");
  await button(page, "Hide them").click();
  await page.reload();
  await expect(button(page, "Skip guide")).toBeVisible();
  await expect(button(page, "Hide them")).toBeHidden();
});

test("a hidden or forgotten tab says so, and is shown the hole that ended at a live table", async ({ page, robot }) => {
  const line = await tapLine(page);
  const told = () => line.sent.flat().filter((name) => name === "setHidden").length;
  const host = robot();
  await page.clock.install();
  const { room } = await host.ask("create", { name: "North", game: "family", holes: 9 });
  await takeSeat(page, `#/room/${room}`, "East");
  await host.ask("start");
  await skipGuide(page);
  await answer(page, await awaitTurn(page));
  await page.clock.fastForward("04:00");
  await expect.poll(told).toBe(1);
  await page.mouse.move(9, 9);
  await expect.poll(told).toBe(2);

  await setHidden(page, true);
  await expect.poll(told).toBe(3);
  await expect
    .poll(
      async () => {
        if (host.table.view.hole === 1) await host.ask("playTurn", { seq: host.table.seq });
        return host.table.view.hole;
      },
      { intervals: [20] },
    )
    .toBe(2);
  await setHidden(page, false);
  await expect(recap(page)).toContainText(/Hole 1.* the hole, with/);
  await button(page, "Back to the table").click();
  await page.reload();
  await expect(page.getByText("Hole 2 of 9 ·")).toBeVisible();
  await expect(recap(page)).toBeHidden();
});

test("the lobby fits one screen, suggests a short slow match, and the pace can change in play", async ({ device }) => {
  const page = await device({ ...PHONE, viewport: { width: 390, height: 844 } });
  await page.goto("#/online/hangten");
  await page.getByLabel("Your name").fill("North");
  await button(page, "Make a table").click();
  await button(page, "Fill with 3 computers").click();
  await expect(button(page, "Start the match")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);

  const guest = await device();
  await guest.goto(await shared(page, "Link"));
  await expect(guest.getByLabel("Language")).toBeVisible();

  await page.getByLabel("Take your time").click();
  await expect(page.getByText("this match takes about 16 weeks")).toBeVisible();
  await button(page, "Play only 1 hole").click();
  await expect(guest.getByText("this match takes about 11 days")).toBeVisible();
  await button(page, "Start the match").click();
  await expect(page.locator(".near").getByRole("timer")).toHaveText(/[23] days left/);
  await button(page, "Menu").click();
  await page.getByLabel("Live").click();
  await expect(page.getByRole("timer")).toHaveCount(0);
});
