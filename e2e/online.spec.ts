import { button, caption, choose, dialog, expect, figure, lanUrl, link, PHONE, test } from "./support/app.js";
import { ASKED, answer, awaitTurn, cardsOn, playHole, scorecard } from "./support/hangten.js";
import { makeTable, takeSeat } from "./support/online.js";
import { startServer } from "./support/server.js";

/** Has whoever is asked make a move, `moves` times or until the hole is scored. */
async function playOn(pages, moves = Number.POSITIVE_INFINITY) {
  for (let made = 0; made < moves; made++) {
    let said = [];
    const settled = async () => {
      said = await Promise.all(pages.map((page) => caption(page).textContent()));
      return said.some((text) => ASKED.test(text)) || said.every((text) => / the (hole|match), with/.test(text));
    };
    await expect.poll(settled, { intervals: [20] }).toBe(true);
    const mover = said.findIndex((text) => ASKED.test(text));
    if (mover < 0) return;
    await answer(pages[mover], said[mover]);
  }
}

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
    await button(host, "Start the match").click();
    await expect(host.getByRole("heading", { name: "<i>South</i>" })).toBeVisible();

    await playOn(pages, 12);
    await reloader.reload();
    await expect(reloader.locator(".near h2")).toHaveText("East");
    await playOn(pages, 12);

    await dropper.context().setOffline(true);
    await expect(caption(dropper)).toContainText("Reconnecting");
    await expect(host.getByRole("region", { name: /South/ })).toContainText(/Away · stand-in in \d+ s/);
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

    for (const page of pages) await expect(dialog(page)).toHaveAccessibleName(/the match, with/);
    for (const page of pages) expect(await scorecard(page)).toEqual(await scorecard(host));
    await button(host, "Rematch").click();
    await expect(reloader.getByText("Hole 1 of 2 ·")).toBeVisible();
    await expect(dialog(reloader)).toBeHidden();
    await link(reloader, "Home").click();
    await reloader.getByRole("link", { name: /^Back to your table/ }).click();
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
  await button(host, "Start the match").click();
  expect(await awaitTurn(host)).toContain("Your turn.");
  await expect(button(host, "Coach")).toBeHidden();

  const guest = await device();
  await guest.goto("#/online");
  await guest.getByLabel("Table code").fill(invitation.slice(-6).toLowerCase());
  await guest.keyboard.press("Enter");
  await expect(guest.getByText("· watching")).toBeVisible();
  await expect(guest.locator("button.pile")).toHaveCount(0);
  await button(guest, "Ask for a seat").click();
  await guest.getByLabel("Your name").fill("Late");
  await guest.keyboard.press("Enter");
  await expect(dialog(guest)).toContainText("The host knows");

  await button(host, "Menu").click();
  await host.getByLabel("Allow the coach").click();
  await button(host, "Give Bogey's seat to Late").click();
  await button(host, "Close").click();
  await expect(button(host, "Coach")).toBeVisible();
  await guest.keyboard.press("Escape");
  await expect(guest.locator(".near h2")).toHaveText("Late");
  await playOn([host, guest]);
  const verdict = (await dialog(guest).getByRole("heading").textContent()).match(/the match, .*/)[0];

  await expect(async () => {
    await guest.goto("#/records/standard");
    await expect(figure(guest, "Games")).toHaveText("1");
  }).toPass();
  await link(guest, "Replay: 1 hole, 4 players").click();
  await button(guest, "End of hole").click();
  await expect(caption(guest)).toContainText(verdict);
});

test("a removed guest is told, and when the host goes another person takes over", async ({ page: host, device }) => {
  await host.goto("./");
  const invitation = await makeTable(host, "North", { computers: 2 });
  const [east, south] = [await device(), await device()];
  await takeSeat(east, invitation, "East");
  await takeSeat(south, invitation, "South");
  await button(host, "Remove East").click();
  await expect(east.getByText("You no longer have a seat at this table.")).toBeVisible();

  await host.close();
  await south.getByLabel("30 s").click();
  await button(south, "Start the match").click();
  await expect(south.getByRole("region", { name: /North/ })).toContainText("Away");
  await button(south, "Menu").click();
  await button(south, "Remove North").click();
  await button(south, "Close").click();
  await playHole(south);
});

test("a code that no table has says so, and is left to be corrected", async ({ page }) => {
  await page.goto("#/room/BKTRZF");
  await expect(page.getByRole("heading", { name: "No such table" })).toBeVisible();
  await expect(page.getByLabel("Table code")).toHaveValue("BKT RZF");
});
