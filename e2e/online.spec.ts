import {
  button,
  caption,
  choose,
  dialog,
  doubleTap,
  expect,
  figure,
  lanUrl,
  link,
  PHONE,
  shared,
} from "./support/app.js";
import { answer, awaitTurn, cardsOn, chooseHoles, openHouseRules, playHole, scorecard } from "./support/hangten.js";
import { makeTable, playOn, skipGuide, start, takeSeat, tapLine, test, unfold } from "./support/online.js";
import { startServer } from "./support/server.js";
import { exportFile } from "./support/stored.js";

const storedGames = async (page) => JSON.parse(await exportFile(page)).games;

test("four friends finish a match, though one reloads, one drops off and the server is killed", async ({ device }) => {
  test.slow();
  const server = await startServer();
  try {
    const pages = [];
    for (let i = 0; i < 4; i++) {
      pages.push(await device({ ...PHONE, baseURL: lanUrl(server) }));
      await choose(pages[i], "Instant");
    }
    const [host, reloader, dropper] = pages;
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    const invitation = await makeTable(host, "North", { holes: 2 });
    await button(host, "Copy").click();
    await expect(button(host, "Copied")).toBeVisible();
    for (const [i, name] of ["East", "<i>South</i>", "West"].entries()) await takeSeat(pages[i + 1], invitation, name);
    await start(...pages);
    await expect(host.getByRole("heading", { name: "<i>South</i>" })).toBeVisible();

    await playOn(pages, 12);
    await reloader.reload();
    await expect(reloader.locator(".near h2")).toHaveText("East");
    await playOn(pages, 12);

    await dropper.context().setOffline(true);
    await expect(caption(dropper)).toContainText("Reconnecting");
    await expect(host.getByRole("region", { name: /South/ })).toContainText(/Computer plays in 1:\d\d/);
    await dropper.context().setOffline(false);
    await expect(host.getByText(/Away/)).toBeHidden();
    await playOn(pages, 12);

    await expect
      .poll(async () =>
        (await Promise.all(pages.map((page) => page.title()))).filter((title) => /Your turn/.test(title)),
      )
      .toHaveLength(1);
    const before = await cardsOn(host);
    await server.kill();
    for (const page of pages) await expect(caption(page)).toContainText("Reconnecting");
    await server.start();
    for (const page of pages) await expect(caption(page)).not.toContainText("Reconnecting");
    expect(await cardsOn(host)).toEqual(before);

    await playOn(pages);
    for (const page of pages.slice(0, 3)) await button(dialog(page), "Next hole").click();
    await expect(dialog(host)).toContainText("Waiting for West.");
    await button(dialog(pages[3]), "Next hole").click();
    for (const page of pages) await expect(page.getByText("Hole 2 of 2 ·")).toBeVisible();
    await playOn(pages);

    for (const page of pages) await expect(dialog(page)).toContainText("the match, with");
    for (const page of pages) expect(await scorecard(page)).toEqual(await scorecard(host));
    await button(host, "Rematch").click();
    await expect(reloader.getByText("Hole 1 of 2 ·")).toBeVisible();
    await expect(dialog(reloader)).toBeHidden();
    await link(reloader, "Home").click();
    await reloader.getByRole("link", { name: /Hang Ten online$/ }).click();
    await expect(reloader.locator(".near h2")).toHaveText("East");
  } finally {
    await server.close();
  }
});

test("a latecomer watches by code, is handed a seat, and finds the match in the records", async ({
  page: host,
  device,
}) => {
  await choose(host, "Instant");
  const invitation = await makeTable(host, "North", { computers: 3 });
  await start(host);
  expect(await awaitTurn(host)).toContain("Your turn.");
  await expect(button(host, "Hint")).toBeHidden();

  const guest = await device();
  await guest.goto("#/online");
  await guest.getByLabel("Your name").fill("Late");
  await button(guest, "Make a table").click();
  await unfold(guest, "Table and seat");
  await button(guest, "Leave the table").click();
  await link(guest, "Join").click();
  await guest.getByLabel("Code").fill(invitation.slice(-6).toLowerCase());
  await guest.keyboard.press("Enter");
  await expect(guest.getByText("· watching")).toBeVisible();
  await expect(guest.locator("button.pile")).toHaveCount(0);
  await button(guest, "Ask for a seat").click();
  await button(dialog(guest), "Ask for a seat").click();
  await button(host, "Menu").click();
  await expect(dialog(host)).toContainText("Late would like a seat");
  await button(guest, "Cancel, and only watch").click();
  await expect(dialog(host)).not.toContainText("Late");
  await button(dialog(guest), "Ask for a seat").click();
  await expect(dialog(guest)).toContainText("The host knows");
  await host.getByLabel("Allow hints").click();
  await button(host, "Give Bogey's seat to Late").click();
  await button(host, "Close").click();
  await expect(button(host, "Hint")).toBeVisible();
  await guest.keyboard.press("Escape");
  await expect(guest.locator(".near h2")).toHaveText("Late");
  await skipGuide(guest);
  await playOn([host, guest]);
  const verdict = (
    await dialog(guest)
      .getByText(/the match, with/)
      .textContent()
  ).match(/the match, .*/)[0];

  await expect(async () => {
    await guest.goto("#/records/standard");
    await expect(figure(guest, "Games")).toHaveText("1");
  }).toPass();
  await link(guest, "Replay: 1 hole · 4 players").click();
  await button(guest, "End of hole").click();
  await expect(caption(guest)).toContainText(verdict);
});

test("when the host goes, another person takes over", async ({ page: host, device }) => {
  const south = await device();
  await choose(south, "Instant");
  await host.goto("./");
  await takeSeat(south, await makeTable(host, "North", { computers: 2 }), "South");
  await host.close();
  await start(south);
  await expect(south.getByRole("region", { name: /North/ })).toContainText("Away");
  await button(south, "Menu").click();
  await button(south, "Remove North").click();
  await button(south, "Close").click();
  await playHole(south);
});

/** Two people and two computers, in a match that has begun. */
async function twoAtTable(host, guest, options) {
  for (const page of [host, guest]) await choose(page, "Instant");
  const invitation = await makeTable(host, "North", { computers: 2, ...options });
  await takeSeat(guest, invitation, "East");
  await start(host, guest);
  return invitation;
}

test("a tap on a dead socket is shown, in a dialog too, and is sent after the seat is resumed", async ({ page }) => {
  const line = await tapLine(page);
  await choose(page, "Instant");
  await makeTable(page, "North", { computers: 3 });
  await start(page);
  await answer(page, await awaitTurn(page));
  expect(await awaitTurn(page)).toContain("Take a card");

  line.cut();
  await page.keyboard.press("d");
  await expect(caption(page)).toContainText("Reconnecting");
  await button(page, "Menu").click();
  await expect(dialog(page).getByRole("alert").filter({ hasText: "Reconnecting" })).toBeInViewport();
  await dialog(page).getByLabel("Allow hints").click();
  line.mend();
  await expect(dialog(page).getByLabel("Allow hints")).toBeChecked();
  await button(page, "Close").click();
  await expect(caption(page)).toContainText("Swap the");
  expect(line.sent.at(-1).filter((name) => !["ping", "recap"].includes(name))).toEqual(["resume", "move", "configure"]);
});

test("a page that wakes checks its socket, and so does a tap that has nothing to send", async ({ page }) => {
  const line = await tapLine(page);
  await page.clock.install();
  await page.goto("./");
  await makeTable(page, "North");
  const warning = page.getByRole("alert").filter({ hasText: "Reconnecting" });
  const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  for (const stir of [wake, () => page.getByRole("heading", { name: "Players" }).click()]) {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    line.cut();
    await stir();
    await page.clock.runFor(2000);
    await expect(warning).toBeInViewport();
    line.mend();
    await page.clock.resume();
    await expect(warning).toBeHidden();
  }
});

test("the screen is kept awake during a match, and only then", async ({ device, server }) => {
  // Browsers have no wake lock over plain http://, but for localhost. This one is Safari's, which waits for a tap.
  const page = await device({ baseURL: server.url, serviceWorkers: "block" });
  await page.addInitScript(() => {
    window.locks = 0;
    addEventListener("pointerdown", () => Object.assign(window, { tapped: true }));
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException("Not tapped", "NotAllowedError");
      return { number: ++window.locks, release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await page.goto("./");
  await makeTable(page, "North", { computers: 3 });
  expect(await locks()).toBe(0);
  await start(page);
  await expect.poll(locks).toBe(1);
  await page.reload();
  await expect(page.locator(".near h2")).toBeVisible();
  expect(await locks()).toBe(0);
  for (const name of ["Menu", "Close"]) await button(page, name).click();
  await expect.poll(locks).toBe(1);
  await link(page, "Home").click();
  await expect.poll(locks).toBe(0);
});

test("someone who was away through the end and the rematch sees the result, and has it in the records", async ({
  page,
  robot,
}) => {
  const host = robot();
  const { room } = await host.ask("create", { name: "North", holes: 1 });
  for (const level of ["casual", "casual"]) await host.ask("addBot", { level });
  await takeSeat(page, `#/room/${room}`, "East");
  await host.ask("start");
  await skipGuide(page);
  await answer(page, await awaitTurn(page));
  await page.goto("about:blank");
  await host.ask("configure", { wait: 1 });
  await expect.poll(() => host.table.view.phase).toBe("finished");
  const { totals } = host.table.view;
  await host.ask("configure", { wait: null });
  await host.ask("rematch");

  await page.goto(`#/room/${room}`);
  await expect(dialog(page)).toContainText("ended while you were away");
  expect((await scorecard(page)).map((row) => row.at(-1))).toEqual(totals.toSorted((a, b) => a - b));
  await button(page, "Back to the table").click();
  await page.reload();
  await expect(page.locator(".near h2")).toHaveText("East");
  await expect(dialog(page)).toBeHidden();
  await page.goto("#/records/standard");
  await expect(figure(page, "Games")).toHaveText("1");
  const [{ record }] = await storedGames(page);
  expect(record.standIns.length).toBeGreaterThan(0);
});

test("a result keeps the names that played, though one leaves and a watcher has the seat", async ({ page, robot }) => {
  const [host, leaver] = [robot(), robot()];
  const { room } = await host.ask("create", { name: "North", holes: 1 });
  await leaver.ask("join", { room, name: "East" });
  for (const level of ["casual", "casual"]) await host.ask("addBot", { level });
  await host.ask("start");
  await expect.poll(() => host.table.view.phase).toBe("finished");
  await choose(page, "Instant");
  await page.goto(`#/room/${room}`);
  await expect(dialog(page)).toContainText("can start a rematch");
  const result = await dialog(page).textContent();
  expect(result).toContain("East");

  await leaver.ask("leave");
  await page.keyboard.press("Escape");
  await button(page, "Menu").click();
  await page.getByLabel("Your name").fill("Late");
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toContainText("The host knows");
  const { presence } = await leaver.ask("watch", { room });
  await host.ask("handSeat", { seat: 1, watcher: presence.watchers.find(({ name }) => name).id });
  await expect(dialog(page).getByRole("listitem").filter({ hasText: "Late" })).toContainText("You");
  await page.keyboard.press("Escape");
  await page.keyboard.press("s");
  await expect(dialog(page)).toHaveText(result);
});

test("hints stop once the host turns them off", async ({ page }) => {
  await choose(page, "Instant");
  await makeTable(page, "North", { computers: 3 });
  await page.getByLabel("Allow hints").click();
  await start(page);
  await answer(page, await awaitTurn(page));
  await awaitTurn(page);
  await button(page, "Hint").click();
  await expect(page.locator(".advised").first()).toBeVisible();
  await button(page, "Menu").click();
  await page.getByLabel("Allow hints").click();
  await expect(page.getByLabel("Allow hints")).not.toBeChecked();
  await button(page, "Close").click();
  await page.keyboard.press("d");
  await expect(caption(page)).toContainText("Swap the");
  await expect(page.locator(".advised")).toHaveCount(0);
});

test("the host has a computer play one turn of someone who does not move", async ({ page: host, device }) => {
  const guest = await device();
  await twoAtTable(host, guest);
  await expect(host.locator(".to-move h2")).toHaveText(/North|East/);
  if ((await host.locator(".to-move h2").textContent()) === "North") await answer(host, await awaitTurn(host));
  expect(await awaitTurn(guest)).toContain("Turn up two");
  await button(host, "Menu").click();
  await button(host, "Let a computer play East's turn").click();
  await expect(guest.getByRole("button", { name: /^Place \d+: face down/ })).toHaveCount(8);
});

test("a removal is told until it is dismissed, can be taken back, and else needs the host's leave", async ({
  page: host,
  device,
}) => {
  await host.goto("./");
  const invitation = await makeTable(host, "North");
  const guest = await device();
  const told = guest.getByText("The host has removed you");
  await takeSeat(guest, invitation, "East");
  await button(host, "Remove East").click();
  await expect(told).toBeVisible();
  await button(host, "Bring East back").click();
  await expect(guest.getByRole("heading", { name: "Your table" })).toBeVisible();
  await expect(told).toBeHidden();

  await guest.goto("about:blank");
  await button(host, "Remove East").click();
  await expect(host.locator(".players li")).toHaveCount(1);
  await guest.goto(invitation);
  await expect(told).toBeVisible();
  await guest.reload();
  await button(guest, "Dismiss").click();
  await guest.reload();
  await expect(guest.getByText("Ask the host to let you back in")).toBeVisible();
  await expect(told).toBeHidden();
  await button(guest, "Ask for a seat").click();
  await button(host, "Let East sit").click();
  await expect(guest.getByRole("heading", { name: "Your table" })).toBeVisible();
});

test("in a full lobby a person takes a computer's seat, and is told at once if there is none", async ({
  page: host,
  device,
  robot,
}) => {
  await host.goto("./");
  const invitation = await makeTable(host, "North", { computers: 5 });
  const guest = await device();
  await takeSeat(guest, invitation, "East");
  await expect(host.locator(".players li")).toHaveCount(6);
  await unfold(guest, "Table and seat");
  await button(guest, "Leave the table").click();

  await guest.goto(invitation);
  await expect(button(guest, "Take a seat")).toBeVisible();
  for (let i = 0; i < 5; i++) await robot().ask("join", { room: invitation, name: "Sam", displace: true });
  await expect(guest.getByText("This table is full.")).toBeVisible();
  await expect(button(guest, "Take a seat")).toBeHidden();
});

test("everyone sees a turn's time run out, and the countdown to the next hole", async ({ page: host, device }) => {
  const guest = await device();
  await twoAtTable(host, guest, { holes: 2 });
  await playOn([host, guest]);
  for (const page of [host, guest]) await expect(dialog(page).getByRole("timer")).toHaveText(/Next hole in [01]:\d\d/);
  await button(dialog(host), "Next hole").click();
  await button(host, "Deal now").click();
  await expect(guest.getByText("Hole 2 of 2 ·")).toBeVisible();

  await button(host, "Menu").click();
  await unfold(host, "Timers");
  await host.getByRole("group", { name: "Time for a turn" }).getByLabel("15 s").click();
  await button(host, "Close").click();
  for (const page of [host, guest]) await expect(page.locator(".to-move").getByRole("timer")).toHaveText(/0:[01]\d/);
  const idler = await host.locator(".to-move h2").textContent();
  await expect(host.locator(".to-move h2")).not.toHaveText(idler);
});

test("two people finish a match of Family Golf, by house rules that the guest is shown", async ({
  page: host,
  device,
}) => {
  const guest = await device(PHONE);
  for (const page of [host, guest]) await choose(page, "Instant");
  const invitation = await makeTable(host, "North");
  await takeSeat(guest, invitation, "East");
  await host.getByLabel("Family Golf").click();
  await chooseHoles(host, 2);
  const terms = guest.getByRole("region", { name: "The match" });
  await expect(terms).toContainText("2 holes of Six-card Family Golf");
  const before = await terms.textContent();
  await openHouseRules(host);
  await host.getByRole("switch", { name: /^Penalty/ }).click();
  await expect(terms).not.toHaveText(before);
  const shown = await terms.locator(".small").first().textContent();
  await button(guest, "How to play").click();
  await expect(dialog(guest)).toHaveAccessibleName("Rules: Family Golf, Six-card");
  await button(guest, "Close").click();

  await start(host, guest);
  await playOn([host, guest]);
  for (const page of [host, guest]) await button(dialog(page), "Next hole").click();
  for (const page of [host, guest]) await expect(page.getByText("Hole 2 of 2 ·")).toBeVisible();
  await playOn([host, guest]);
  for (const page of [host, guest]) await expect(dialog(page)).toContainText("the match, with");
  expect(await scorecard(guest)).toEqual(await scorecard(host));
  await link(guest, "Review").click();
  await expect(guest.getByRole("heading", { level: 1 })).toContainText("Review");
  expect(await storedGames(guest)).toMatchObject([{ game: "family", seat: 1, record: { rules: { penalty: true } } }]);

  // The host's next table has the same rules.
  await host.goto("#/online/family");
  await button(host, "Make a table").click();
  await guest.goto(await shared(host, "Link"));
  await expect(terms).toContainText("2 holes of Six-card Family Golf");
  await expect(terms).toContainText(shown);
});

test("one tap fills a Hang Ten table with computers", async ({ page }) => {
  await makeTable(page, "North");
  await doubleTap(button(page, "Fill with 3 computers"), { between: () => button(page, "Start the match").waitFor() });
  await expect(page.locator(".players li")).toHaveText([
    /North/,
    /Casual computer/,
    /Casual computer/,
    /Casual computer/,
  ]);
});

test("a face and a phrase appear at their sender's seat, and phrases can be muted", async ({ page: host, device }) => {
  const guest = await device();
  await twoAtTable(host, guest);
  const seat = host.getByRole("region", { name: /East/ });
  await button(guest, "Menu").click();
  await button(guest, "Your face").click();
  for (const face of ["Grey bun", "Black beard"]) {
    const picture = await guest
      .locator("label", { has: guest.getByLabel(face) })
      .locator("svg")
      .innerHTML();
    await guest.getByLabel(face).click();
    await expect.poll(() => seat.locator(".face").innerHTML()).toBe(picture);
  }
  await button(guest, "Done").click();
  await button(guest, "Close").click();

  const say = async (page, phrase) => {
    await button(page, "Say something").click();
    await button(page, phrase).click();
  };
  await Promise.all([expect(seat).toContainText("Nice one"), say(guest, "Nice one")]);
  await expect(seat).not.toContainText("Nice one");
  await button(host, "Say something").click();
  await host.getByLabel("Mute the others").click();
  await button(host, "Close").click();
  await Promise.all([expect(guest.locator(".bubble")).toContainText("Ouch"), say(guest, "Ouch")]);
  expect(await seat.textContent()).not.toContain("Ouch");
});

test("a table keeps the tally of its rematches", async ({ page, robot }) => {
  const host = robot();
  const { room } = await host.ask("create", { name: "North", game: "family", holes: 1 });
  await robot().ask("join", { room, name: "East" });
  const wins = { North: 0, East: 0 };
  for (const [i, request] of ["start", "rematch", "rematch"].entries()) {
    await host.ask(request);
    await expect.poll(() => [host.table.match, host.table.view.phase]).toEqual([i + 1, "finished"]);
    const [north, east] = host.table.view.totals;
    wins.North += north <= east;
    wins.East += east <= north;
  }
  await page.goto(`#/room/${room}`);
  await expect(dialog(page)).toContainText("Wins at this table");
  for (const name in wins) await expect(page.locator(".tally-of-wins")).toContainText(`${name} ${wins[name]}`);
});

test("a turn is signalled by vibration, until that is turned off", async ({ page }) => {
  await page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => window.buzzes++;
  });
  await choose(page, "Instant");
  await makeTable(page, "North", { computers: 3 });
  await start(page);
  await awaitTurn(page);
  await expect.poll(() => page.evaluate(() => window.buzzes)).toBe(1);

  await button(page, "Menu").click();
  await page.getByLabel("Vibrate on my turn").click();
  await button(page, "Close").click();
  await answer(page, await awaitTurn(page));
  await awaitTurn(page);
  expect(await page.evaluate(() => window.buzzes)).toBe(1);
});

test("a private link moves a seat to another device", async ({ page, device }) => {
  await choose(page, "Instant");
  await makeTable(page, "North", { computers: 3 });
  await start(page);
  await button(page, "Menu").click();
  await button(page, "Move my seat to another device").click();
  const other = await device();
  await other.goto(await shared(page.getByRole("dialog", { name: /^Move my seat/ }), "Link"));
  await skipGuide(other);
  await other.reload();
  await answer(other, await awaitTurn(other));
  await expect(page.getByText("· watching")).toBeVisible();
  await expect(page.getByText("Your seat has moved to another device.")).toBeVisible();
});

test("a code that no table has says so, and is left to be corrected", async ({ page }) => {
  await page.goto("#/room/BKTRZF");
  await expect(page.getByRole("heading", { name: "No such table" })).toBeVisible();
  await expect(page.getByLabel("Code")).toHaveValue("BKT RZF");
});
