import { readFileSync } from "node:fs";
import { legalMoves } from "../dist/golf/rules.js";
import { button, caption, choose, dialog, expect, link, PHONE, shared } from "./support/app.js";
import { playOut } from "./support/contest.js";
import { chooseHoles } from "./support/hangten.js";
import { acceptLink, leaveLink, offerLink } from "./support/linked.js";
import { memberOf } from "./support/member.js";
import { playOn, skipGuide, tapLine, test } from "./support/online.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const standings = (page) => page.getByRole("table", { name: "Standings" }).locator("tbody tr");

/** Opens a club from Home, and gives its link. */
async function openClub(page, name) {
  await choose(page, "Instant");
  await expect(page.getByRole("list", { name: "Your clubs" })).toHaveCount(0);
  await page.getByRole("link", { name: "With friends" }).first().click();
  await link(page, "Start a club").click();
  await page.getByLabel("Title").fill("Friday");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open the club").click();
  return shared(page, "Link");
}

const codeIn = (invitation) => invitation.match(/club\/(\w+)/)[1];

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the club").click();
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
}

test("an evening for nine has two rounds, across a restart of the server", async ({ page, device, robot, server }) => {
  test.slow();
  const club = codeIn(await openClub(page, "North"));
  await link(page, "Organise the club").click();
  await button(page, "Hold an evening").click();
  await chooseHoles(page, 1);
  await button(page, "Open the evening").click();
  await expect(heading(page, "Club evening")).toBeVisible();
  const checkIn = await shared(page, "Link");

  const phone = await device(PHONE);
  await choose(phone, "Instant");
  await phone.goto(checkIn);
  await join(phone, "East");
  await expect(phone.getByText("You are checked in.")).toBeVisible();
  const others = await Promise.all([..."12345678"].map((number) => memberOf(robot(), club, `Player ${number}`)));
  for (const other of others) await other.must("checkIn");
  await expect(page.getByText("9 players checked in")).toBeVisible();

  await button(page, "Big screen").click();
  const screen = await device();
  await screen.goto(await shared(dialog(page), "Link"));
  await button(page, "Close").click();
  await expect(screen.locator(".way-in")).toContainText(new URL(checkIn).host);
  await expect(screen.getByRole("listitem")).toHaveCount(9);

  await button(page, "Start round 1").click();
  await skipGuide(phone);
  await expect(phone.getByRole("heading", { name: /^Table [12]/ })).toBeVisible();
  await expect(screen.getByRole("region", { name: /^Table/ })).toHaveText([/Hole 1 of 1/, /Hole 1 of 1/]);
  await button(phone, "Menu").click();
  await expect(dialog(phone).getByRole("button", { name: /^Remove|^Let a computer|^Move my seat/ })).toHaveCount(0);
  await button(phone, "Close").click();

  await server.restart();
  await Promise.all(others.map((other) => other.sitDown()));
  await playOn([phone]);
  await link(phone, "Back to the evening").click();
  await expect(standings(phone)).toHaveCount(9);
  await expect(standings(screen)).toHaveCount(9);

  await button(page, "Start a round with the leaders together").click();
  await expect(caption(phone)).toBeVisible();
  await Promise.all(others.map((other) => other.sitDown()));
  // The phone holds its table up, so the organiser has a computer play for it.
  await page.getByRole("listitem").filter({ hasText: "Waiting for East." }).getByRole("button").click();
  await button(page, "Let a computer play for East").click();
  await expect(button(page, "Start round 3")).toBeVisible();
  await expect(heading(phone, "Club evening")).toBeVisible({ timeout: 30_000 });
  await expect(standings(phone).locator("td:nth-child(4)")).toHaveText(Array(9).fill("2"));

  await button(page, "End the evening").click();
  await button(dialog(page), "End the evening").click();
  const winner = await standings(phone).first().locator("bdi").textContent();
  await expect(screen.getByRole("list", { name: "Podium" }).getByRole("listitem").first()).toContainText(winner);
  const { members } = await others[0].must("season", { game: "family" });
  expect(members.map(({ played }) => played).sort()).toEqual([0, ...Array(9).fill(2)]);
});

test("a family's season has a slow match, a weekly contest and a pad", async ({ page, device, robot }) => {
  test.slow();
  const invitation = await openClub(page, "North");
  const club = codeIn(invitation);
  const south = await memberOf(robot(), club, "South");
  const phone = await device(PHONE);
  await choose(phone, "Instant");
  await link(phone, "Join").click();
  await phone.getByLabel("Code or link").fill(club.toLowerCase());
  await button(phone, "Join").click();
  await join(phone, "East");

  await test.step("a slow match, whose host is no organiser", async () => {
    await button(phone, "Start a table").click();
    await phone.getByLabel("Take your time").check();
    await button(phone, "Make a table").click();
    await button(phone, "Play only 1 hole").click();
    await page.getByRole("link", { name: /East.*5 free seats/ }).click();
    await button(page, "Take a seat").click();
    await south.must("join", { room: phone.url().split("/").at(-1), name: "South" });
    await button(phone, "Start the match").click();
    await skipGuide(phone, page);
    for (const [player, powers] of [
      [phone, 0],
      [page, 1],
    ]) {
      await button(player, "Menu").click();
      await expect(link(player, "Go to Friday")).toBeVisible();
      await expect(button(player, "Remove South")).toHaveCount(powers);
      await expect(player.getByLabel("1 day")).toHaveCount(powers);
      await button(player, "Close").click();
    }
    await playOn([phone, page]);
    for (const player of [phone, page]) await link(player, "Go to Friday").click();
    await expect(standings(phone)).toHaveCount(3);
  });

  await test.step("a weekly contest", async () => {
    await link(page, "Organise the club").click();
    await button(page, "Set up a weekly contest").click();
    await page.getByLabel("Holes").selectOption("1");
    await button(page, "Save").click();
    await phone.getByRole("link", { name: /Weekly contest 1/ }).click();
    await button(phone, "Enter").click();
    await expect(caption(phone)).toBeVisible();
    await playOut(phone);
    const [{ contest, rules }] = (await south.resume()).contests;
    for (let { play } = await south.must("enterContest", { contest, name: "South" }); play.scores.length === 0; ) {
      const [move] = legalMoves({ ...play, rules, stock: Array(play.stock) });
      ({ play } = await south.must("stroke", { seq: play.seq, move }));
    }
    await link(page, "Back to the club").click();
    await page.getByRole("link", { name: /Weekly contest 1/ }).click();
    await button(page, "Close the contest now").click();
    await button(page, "Close the contest").click();
    await link(page, "Back to the club").click();
    await page.getByLabel("Golf Solitaire").check();
    await expect(standings(page)).toHaveCount(2);
  });

  await test.step("a pad, which is struck out and restored", async () => {
    await page.goto("#/pad");
    await chooseHoles(page, 1);
    for (const [i, name] of ["east", "Grandad"].entries()) await page.getByLabel(`Name of player ${i + 1}`).fill(name);
    await button(page, "Start scoring").click();
    await button(page, "Score hole 1").click();
    for (const [name, score] of Object.entries({ east: "3", Grandad: "20" }))
      await page.getByRole("textbox", { name }).fill(score);
    await button(page, "Save").click();
    await link(page, "Add this result to Friday").click();
    await button(page, "Add to the season").click();
    await expect(page.getByRole("alert").last()).toContainText("two or more members");
    await page.getByLabel("Grandad").selectOption("South");
    await button(page, "Add to the season").click();
    const played = standings(page).filter({ hasText: "East" }).locator("td:nth-child(4)");
    await expect(played).toHaveText("2");
    await page
      .getByRole("button", { name: /^East won/ })
      .first()
      .click();
    await button(page, "Strike out this result").click();
    await expect(
      page.locator(".leaderboard").first().locator("tr", { hasText: "East" }).locator("td:nth-child(4)"),
    ).toHaveText("1");
    await button(page, "Count this result again").click();
    await button(page, "Close").click();
    await expect(played).toHaveText("2");
  });

  await test.step("the season ends, and is kept", async () => {
    await link(page, "Organise the club").click();
    await button(page, "End the season").click();
    await button(dialog(page), "End the season").click();
    await phone.goto("./");
    await phone.getByRole("list", { name: "Your clubs" }).getByRole("link", { name: "Friday" }).click();
    await expect(heading(phone, "Season 2")).toBeVisible();
    await expect(link(phone, "Organise the club")).toHaveCount(0);
    await link(phone, "Whole season").click();
    await phone.getByRole("button", { name: /^Season 1/ }).click();
    await expect(standings(phone)).toHaveCount(3);
    await phone.getByText("Your record against each member").click();
    await expect(phone.getByText(/^You won \d, tied \d and lost \d\.$/)).toHaveCount(2);
    expect(await downloaded(phone, "Download the standings")).toHaveLength(1 + 3 + 2);
    const results = await downloaded(phone, "Download the results");
    expect(results).toHaveLength(1 + 3 + 2 + 2);
    expect(results.at(-2)).toMatch(/^"East",\d+,\d{4}-\d\d-\d\d,"Family Golf","Score pad",1,3,10,$/);
  });
});

test("an organiser removes a member, brings them back, replaces a lost phone and deletes the club", async ({
  page,
  device,
}) => {
  const invitation = await openClub(page, "North");
  const [old, fresh] = [await device(PHONE), await device(PHONE)];
  await old.goto(invitation);
  await join(old, "East");
  await link(page, "2 members").click();

  await button(page, "Options for East").click();
  await button(page, "Remove East").click();
  await expect(old.getByText("Ask an organiser to bring you back.")).toBeVisible();
  await page.getByText("Removed members").click();
  await button(page, "Bring East back").click();
  await expect(heading(page, "2 members")).toBeVisible();
  await expect(link(old, "2 members")).toBeVisible();

  await button(page, "Options for East").click();
  await button(page, "Lost phone: make a link back").click();
  await fresh.goto(await shared(dialog(page), "Link"));
  await expect(link(fresh, "2 members")).toBeVisible();
  expect(fresh.url()).toBe(invitation);
  await expect(old.getByText("Your membership has moved to another device.")).toBeVisible();
  await button(page, "Close").click();

  await link(page, "Back to the club").click();
  await link(page, "Organise the club").click();
  await button(page, "Delete the club").click();
  await button(dialog(page), "Delete the club").click();
  await expect(heading(fresh, "No such club")).toBeVisible();
  await expect(heading(page, "Underpar")).toBeVisible();
  await expect(page.getByRole("list", { name: "Your clubs" })).toHaveCount(0);
});

test("members rename, sit out, hand over and leave, across lost answers and a restart", async ({
  page,
  device,
  robot,
  server,
}) => {
  const line = await tapLine(page);
  const invitation = await openClub(page, "North");
  const club = codeIn(invitation);
  const phone = await device(PHONE);
  await phone.goto(invitation);
  await join(phone, "East");
  const south = await memberOf(robot(), club, "South");
  /** The tap's request is carried out, but the page must ask again to hear so. */
  async function withLostAnswer(request, control) {
    line.loseAnswerTo(request);
    await control.click();
    await expect.poll(() => line.sent.at(-1)).toContain(request);
    line.drop();
  }

  await test.step("new names", async () => {
    await link(page, "Organise the club").click();
    await button(page, "Rename the club").click();
    await page.getByLabel("Title").fill("Monday");
    await button(page, "Save").click();
    await expect(heading(page, "The club · Monday")).toBeVisible();
    await expect(heading(phone, "Monday")).toBeVisible();
    await link(phone, "3 members").click();
    await button(phone, "Change my name").click();
    await phone.getByLabel("Your name").fill("Esther");
    await phone.keyboard.press("Enter");
    await expect(phone.locator(".players b")).toHaveText(["Esther", "North", "South"]);
  });

  await test.step("past seasons come ten at a time", async () => {
    await button(page, "End the season").click();
    await withLostAnswer("endSeason", button(dialog(page), "End the season"));
    for (let season = 2; season <= 11; season++) {
      await expect(heading(page, `Season ${season}`)).toBeVisible();
      await page.goBack();
      await button(page, "End the season").click();
      await button(dialog(page), "End the season").click();
    }
    await expect(heading(page, "Season 12")).toBeVisible();
    await page.goBack();
    await link(phone, "Back to the club").click();
    await link(phone, "Whole season").click();
    await expect(phone.getByRole("button", { name: /^Season/ })).toHaveCount(10);
    await button(phone, "Show earlier seasons").click();
    await phone.getByRole("button", { name: /^Season 1 / }).click();
    await expect(heading(phone, "Season 1")).toBeVisible();
    expect(await downloaded(phone, "Download the standings")).toEqual(["Name,Game,Place,Points,Played,Wins"]);
    await link(phone, "Back to the club").click();
  });

  await test.step("sitting out, and going home", async () => {
    await button(page, "Hold an evening").click();
    await withLostAnswer("openEvening", button(page, "Open the evening"));
    await expect(heading(page, "Club evening")).toBeVisible();
    await expect(page.locator(".trouble")).toHaveCount(0);
    await link(phone, "Check in").click();
    await button(phone, "Sit out the next round").click();
    await expect(phone.getByText("You are sitting out the next round.")).toBeVisible();
    await server.restart();
    await button(page, "Who is checked in").click();
    await expect(dialog(page).getByRole("listitem")).toHaveText(/Esther Sits out the next round/);
    await button(phone, "Leave the evening").click();
    await expect(heading(page, "0 players checked in")).toBeVisible();
    await button(page, "Close").click();
    await link(page, "Back to the club").click();
  });

  await test.step("the last organiser makes another before leaving", async () => {
    await link(page, "3 members").click();
    await button(page, "Leave the club").click();
    await button(dialog(page), "Leave the club").click();
    await expect(dialog(page)).toContainText("Make someone else an organiser first");
    await button(page, "Cancel").click();
    await button(page, "Options for Esther").click();
    await button(page, "Make an organiser").click();
    await button(page, "Leave the club").click();
    await withLostAnswer("leaveClub", button(dialog(page), "Leave the club"));
    await expect(heading(page, "Underpar")).toBeVisible();
    await expect(page.getByRole("list", { name: "Your clubs" })).toHaveCount(0);
  });

  await test.step("the new organiser removes a contest's opener, and is called from there to a table", async () => {
    await south.resume();
    await south.must("checkIn");
    await south.must("openContest", { club, name: "South", title: "Cup", holes: 1 });
    await button(phone, "Check in").click();
    const laptop = await phone.context().newPage();
    await laptop.goto(phone.url());
    await link(phone, "Back to the club").click();
    await phone.getByRole("link", { name: /^Cup/ }).click();
    await button(phone, "Remove South").click();
    await expect(button(phone, "Bring South back")).toBeVisible();
    await button(laptop, "Start round 1").click();
    await expect(phone.getByRole("heading", { name: /^Table 1/ })).toBeVisible();
  });
});

test("a membership follows linked devices, and shutting one out takes it from that one", async ({ page, device }) => {
  const invitation = await openClub(page, "North");
  const lost = await device(PHONE);
  await acceptLink(lost, await offerLink(page));
  await lost.goto("./");
  await lost.getByRole("list", { name: "Your clubs" }).getByRole("link", { name: "Friday" }).click();
  await expect(link(lost, "Organise the club")).toBeVisible();

  await leaveLink(page, "Shut out a lost device", "Make a new code");
  await expect(button(lost, "Join the club")).toBeVisible();
  await page.goto(invitation);
  await expect(link(page, "Organise the club")).toBeVisible();
  await expect(link(page, "1 member")).toBeVisible();
});
