// Nobody loses a seat or an entry. What tables and contests share is tested at both.
import { button, choose, dialog, expect, figure, link, shared } from "./support/app.js";
import { leaderboard, openContest } from "./support/contest.js";
import { stock } from "./support/golf.js";
import { makeTable, skipGuide, start, takeSeat, tapLine, test, unfold } from "./support/online.js";
import { exportFile } from "./support/stored.js";

const VENUES = {
  table: {
    open: makeTable,
    action: "Take a seat",
    names: (page) => page.locator(".players .who b"),
    own: (page) => page.locator(".players li", { hasText: "You" }).locator("b"),
    move: "Move my seat to another device",
    moved: "Your seat has moved to another device",
    removed: "The host has removed you",
  },
  contest: {
    open: openContest,
    action: "Enter",
    names: (page) => page.locator(".leaderboard bdi"),
    own: (page) => page.locator(".leaderboard [aria-current] bdi"),
    move: "Move my entry to another device",
    moved: "Your entry has moved to another device",
    removed: "The organiser has removed you",
  },
};

const requests = (line) => line.sent.flat().filter((name) => name !== "ping");

for (const [venue, { open, action, names, own, move, moved, removed }] of Object.entries(VENUES)) {
  async function tapEnter(page, name) {
    await page.getByLabel("Your name").fill(name);
    await button(page, action).click();
  }

  /** Takes a place, and stays on the page that lists everyone. */
  async function enter(page, invitation, name) {
    await page.goto(invitation);
    await tapEnter(page, name);
    if (venue === "contest") {
      await expect(stock(page)).toBeVisible();
      await page.goBack();
    }
    await expect(own(page)).toHaveText(name);
  }

  /** A button for one's own place. A lobby folds them away. */
  async function option(page, name) {
    if (venue === "table") await unfold(page, "Table and seat");
    return button(page, name);
  }

  async function privateLink(page) {
    await (await option(page, move)).click();
    const secret = await shared(dialog(page), "Link");
    await button(page, "Close").click();
    return secret;
  }

  test.describe(`at a ${venue}`, () => {
    test("a place that has moved twice says so on its first device, which stops asking", async ({ page, device }) => {
      const line = await tapLine(page);
      const invitation = await open(page, "North");
      const first = await privateLink(page);
      await page.goto("about:blank");
      const [second, third] = [await device(), await device()];
      await second.goto(first);
      await third.goto(await privateLink(second));
      await expect(own(third)).toHaveText("North");

      for (const sent of line.sent) sent.length = 0;
      await page.goto(invitation);
      await expect(page.getByText(moved)).toBeVisible();
      await page.reload();
      await button(page, "Dismiss").click();
      await expect(names(page)).toHaveText(["North"]);
      expect(requests(line).map((name) => name.replace("Contest", ""))).toEqual(["resume", "watch", "watch"]);
    });

    test("whoever was removed is listed after a reload, and can be brought back", async ({ page, device }) => {
      const guest = await device();
      await enter(guest, await open(page, "North"), "East");
      await button(page, "Remove East").click();
      await expect(guest.getByText(removed)).toBeVisible();
      await expect(guest.getByText(/^Ask the (host|organiser) to/)).toBeVisible();
      await expect(button(guest, action)).toBeHidden();
      await expect(button(guest, "Bring East back")).toBeHidden();
      if (venue === "contest") {
        await link(page, "Big screen").click();
        await link(page, "Back").click();
        await expect(button(page, "Bring East back")).toBeVisible();
      }
      for (const one of [page, guest]) await one.reload();
      await expect(guest.getByText(removed)).toBeVisible();
      await button(page, "Bring East back").click();
      await expect(own(guest)).toHaveText("East");
      await expect(guest.getByText(removed)).toBeHidden();
      await expect(button(page, "Bring East back")).toBeHidden();
    });

    for (const then of ["comes back", "waits"]) {
      test(`someone who loses the answer to ${action}, and ${then}, has one place`, async ({ page, device }) => {
        const invitation = await open(page, "North");
        const guest = await device();
        const line = await tapLine(guest);
        await guest.goto(invitation);
        await expect(button(guest, action)).toBeVisible();
        line.loseAnswerTo(venue === "table" ? "join" : "enterContest");
        await tapEnter(guest, "East");
        await expect(names(page)).toHaveText(["North", "East"]);
        if (then === "comes back") await guest.goto("about:blank");
        line.drop();
        if (then === "comes back") await guest.goto(invitation);
        if (then === "waits" && venue === "contest") await expect(stock(guest)).toBeVisible();
        else await expect(own(guest)).toHaveText("East");
        await page.reload();
        await expect(names(page)).toHaveText(["North", "East"]);
      });
    }

    test(`${action} in two tabs gives one place, and a third tab follows`, async ({ page, device }) => {
      const invitation = await open(page, "North");
      const first = await device();
      const tabs = [first, await first.context().newPage(), await first.context().newPage()];
      const line = await tapLine(first);
      for (const tab of tabs) {
        await tab.goto(invitation);
        await expect(button(tab, action)).toBeVisible();
      }
      // The second tab is tapped before the first has its answer.
      line.loseAnswerTo(venue === "table" ? "join" : "enterContest");
      await tapEnter(first, "East");
      await expect(names(page)).toHaveText(["North", "East"]);
      await tapEnter(tabs[1], "Again");
      await expect(own(tabs[2])).toHaveText("East");
      await page.reload();
      await expect(names(page)).toHaveText(["North", "East"]);
    });

    test("somebody else's private link adds a place, and the first is kept", async ({ page, device }) => {
      const guest = await device();
      await enter(guest, await open(page, "North"), "East");
      await page.goto(await privateLink(guest));
      await expect(own(page)).toHaveText("East");
      await page.reload();
      await expect(own(page)).toHaveText("East");
      await (await option(page, "Switch to North")).click();
      await expect(own(page)).toHaveText("North");
      await page.reload();
      await expect(own(page)).toHaveText("North");
      await expect(await option(page, "Switch to East")).toBeVisible();
    });

    test("a private link that is opened on its own device changes nothing to be seen", async ({ page }) => {
      await open(page, "North");
      const secret = await privateLink(page);
      for (let time = 0; time < 2; time++) {
        await page.goto("about:blank");
        await page.goto(secret);
        await expect(own(page)).toHaveText("North");
        await expect(page.getByText(/Switch to|has moved|used already/)).toHaveCount(0);
      }
    });

    test("a person changes their name", async ({ page, device }) => {
      const guest = await device();
      await enter(guest, await open(page, "North"), "East");
      await (await option(guest, "Change my name")).click();
      await dialog(guest).getByLabel("Your name").fill("West");
      await button(guest, "Save").click();
      await expect(dialog(guest)).toBeHidden();
      for (const one of [page, guest]) await expect(names(one)).toHaveText(["North", "West"]);
    });

    test("an invitation passes no tracker on", async ({ page }) => {
      const invitation = await open(page, "North");
      await page.goto(invitation.replace("#", "?utm_source=chat&fbclid=1#"));
      expect(await shared(page, "Link")).toBe(invitation);
    });

    test("the key that an earlier release stored opens its place", async ({ page, robot }) => {
      const [shelf, request] = venue === "table" ? ["tickets", "create"] : ["entries", "openContest"];
      const { room, contest, token } = await robot().ask(request, { name: "North", title: "Open", holes: 1 });
      const value = room
        ? { room, token }
        : { contest, token, id: 1, title: "Open", closes: 9e12, holes: 1, played: 0 };
      await page.addInitScript(
        ([key, text]) => localStorage.setItem(key, text),
        [`underpar/${shelf}/${room ?? contest}`, JSON.stringify({ format: 2, value, at: 1 })],
      );
      await page.goto("#/online");
      await page.getByRole("link", { name: room ? room.slice(0, 3) : "Open" }).click();
      await expect(own(page)).toHaveText("North");
      expect(await exportFile(page)).not.toContain(token);
    });
  });
}

test("a server that keeps putting a page off is asked less and less, and then no more", async ({ page }) => {
  await page.clock.install();
  let asked = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const [, id] = message.match(/^42(\d+)\["watch"/) ?? [];
      if (!id) return server.send(message);
      asked++;
      socket.send(`43${id}${JSON.stringify([{ ok: false, code: "rate-limited", message: "Not now." }])}`);
    });
  });
  await page.goto("#/room/BKTRZF");
  await expect(page.getByText("Not now.")).toBeVisible();
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(button(page, "Try again")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  const total = asked;
  await page.clock.fastForward(3_600_000);
  await page.getByRole("heading").click();
  expect(asked).toBe(total);
});

test("hiding a contest or a table on Home only hides it, and a closed contest is found again", async ({ page }) => {
  await makeTable(page, "North", { computers: 3 });
  await start(page);
  await openContest(page, "North");
  await page.goto("./");
  await button(page, "2 games in progress").click();
  for (let row = 0; row < 2; row++)
    await page
      .getByRole("button", { name: /^Hide: / })
      .first()
      .click();
  await button(page, "Close").click();
  await page.reload();
  await expect(link(page, "Contest")).toBeVisible();
  await expect(page.getByText(/Club night|North|in progress/)).toHaveCount(0);

  await page.goto("#/join");
  await page.getByRole("link", { name: /North/ }).click();
  await expect(page.locator(".near h2")).toHaveText("North");
  await page.goBack();
  await link(page, "Club night").click();
  await button(page, "Close the contest now").click();
  await button(page, "Close the contest").click();
  await expect(page.getByText(/final results/)).toBeVisible();
  await page.goto("./");
  await link(page, "Contest").click();
  await link(page, "Club night · Closed").click();
  await expect(button(page, "Download the results")).toBeVisible();
});

test("someone removed with the lobby open asks for a seat, and that stands over a reload", async ({ page, device }) => {
  const guest = await device();
  await takeSeat(guest, await makeTable(page, "North"), "East");
  await button(page, "Remove East").click();
  await button(guest, "Ask for a seat").click();
  await expect(guest.getByText("The host knows")).toBeVisible();
  await guest.reload();
  await expect(guest.getByText("The host knows")).toBeVisible();
  await button(page, "Let East sit").click();
  await expect(guest.getByRole("heading", { name: "Your table" })).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole("heading", { name: "Your table" })).toBeVisible();
  await expect(guest.getByText(/removed you|Switch to/)).toHaveCount(0);
});

test("a match that a stand-in won is assisted, and is nobody's win", async ({ page, robot }) => {
  const host = robot();
  const { room } = await host.ask("create", { name: "North", game: "family", holes: 3 });
  await choose(page, "Instant");
  await takeSeat(page, `#/room/${room}`, "East");
  await page.goto("about:blank");
  await host.ask("configure", { wait: 1 });
  // The host swaps blindly, so the stand-in soon wins.
  for (let match = 1; !(host.table?.view?.totals[1] < host.table?.view?.totals[0]); match++) {
    await host.ask(match === 1 ? "start" : "rematch");
    await expect.poll(() => [host.table.match, host.table.view.phase]).toEqual([match, "finished"]);
  }
  await page.goto(`#/room/${room}`);
  await button(page, "Back to the table").click();
  await expect(dialog(page)).toHaveAccessibleName(/^East's computer wins the match/);
  await expect(dialog(page)).toContainText("counts as assisted");
  await expect(async () => expect(await exportFile(page)).toContain('"assisted":true')).toPass();
  await page.goto("#/records/family/six");
  await expect(figure(page, "Games")).toHaveText("1");
  await expect(figure(page, "Wins")).toHaveText(/^0/);
});

test("a watcher can mute the phrases", async ({ page, robot, device }) => {
  const host = robot();
  const { room } = await host.ask("create", { name: "North", game: "family" });
  const guest = await device();
  await takeSeat(guest, `#/room/${room}`, "East");
  await host.ask("start");
  await skipGuide(guest);
  await page.goto(`#/room/${room}`);
  await button(page, "Menu").click();
  await page.getByLabel("Mute the others").click();
  await Promise.all([expect(guest.locator(".bubble")).toContainText("Ouch"), host.ask("react", { reaction: "ouch" })]);
  // The new name comes after the phrase, on the same socket.
  await host.ask("setName", { name: "Later" });
  await expect(dialog(page)).toContainText("Later");
  expect(await page.locator(".bubble").count()).toBe(0);
});

test("an organiser stays out of the field and changes the terms, by the server's clock", async ({ page, robot }) => {
  const HOUR = 3_600_000;
  await page.clock.install({ time: Date.now() - HOUR });
  await page.goto("#/contest");
  await page.getByLabel("3 hours").click();
  await page.getByLabel("I am playing too").click();
  await page.getByLabel("Your name").fill("North");
  await button(page, "Open the contest").click();
  const contest = await shared(page, "Link");
  const rival = robot();
  const hoursLeft = async () => ((await rival.ask("standings", { contest })).closes - Date.now()) / HOUR;
  expect(await hoursLeft()).toBeCloseTo(3, 1);
  await expect(link(page, "Play hole 1")).toBeHidden();
  await rival.ask("enterContest", { contest, name: "East" });
  await expect.poll(() => leaderboard(page)).toEqual([["–", "East", "–", "0"]]);

  await button(page, "Change the title or closing time").click();
  await page.getByLabel("Title").fill("Friday");
  await page.getByLabel("A day").click();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Friday" })).toBeVisible();
  expect(await hoursLeft()).toBeCloseTo(24, 1);

  await page.getByLabel("I am playing too").click();
  await link(page, "Play hole 1").click();
  await expect(stock(page)).toBeVisible();
});
