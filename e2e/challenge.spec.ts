import { golf } from "../dist/index.js";
import { button, caption, dialog, expect, link, PHONE, shared, test } from "./support/app.js";
import { after, bestLine, byKeys, carelessLine, openDeal, withoutCaddie } from "./support/golf.js";

const CALM = { viewport: PHONE.viewport, reducedMotion: "reduce" };

async function player(device) {
  const page = await device(CALM);
  await withoutCaddie(page);
  return page;
}

/** The rows under par's, each as its cells' words. */
const card = (page) =>
  page
    .locator("dialog .scorecard tbody tr:not(:first-child)")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].flatMap((cell) => cell.textContent.replace(/, \w+ par$/, "") || [])),
    );

const shown = (score) => String(score).replace("-", "−");
const careless = (deal) => shown(golf.score(after(deal, carelessLine(deal))));

async function send(page, name) {
  await button(page, "Share").click();
  await page.getByLabel("Your name").fill(name);
  const [words, address] = (await shared(page, "Your challenge")).split("\n");
  expect(words).toContain(`${name} challenges you`);
  await page.keyboard.press("Escape");
  return address;
}

test("a challenge passes through three browsers and back", async ({ device }) => {
  const [ann, bo, cy] = [await player(device), await player(device), await player(device)];
  await openDeal(ann, 2);
  await byKeys(ann, bestLine(2));
  const first = await send(ann, "Ann");

  await bo.goto(first);
  await expect(caption(bo)).toContainText("A challenge from Ann");
  await button(bo, "Scorecard").click();
  await expect(dialog(bo)).toContainText("Ann");
  await expect(dialog(bo)).not.toContainText("−5");
  await bo.keyboard.press("Escape");
  await byKeys(bo, `du${carelessLine(2)}`);
  const [lost, won] = [careless(2), "−5"];
  await expect
    .poll(() => card(bo))
    .toEqual([
      ["You", lost, lost],
      ["Ann", won, won],
    ]);
  const second = await send(bo, "<b>Bo</b>");

  await cy.goto(second);
  await byKeys(cy, bestLine(2));
  const third = await send(cy, "Ann");

  // By now Ann is on another deal, and the link brings her result back.
  await openDeal(ann, 1);
  await ann.goto(third);
  await expect
    .poll(() => card(ann))
    .toEqual([
      ["You", won, won],
      ["Ann", won, won],
      ["<b>Bo</b>", lost, lost],
    ]);
  await expect(dialog(ann)).toContainText("Played with help: <b>Bo</b>.");

  await link(ann, "Watch <b>Bo</b>").click();
  await button(ann, "Pause").click();
  await ann.keyboard.press("Home");
  for (let move = 0; move < 52; move++) await ann.keyboard.press("ArrowRight");
  await expect(ann.getByRole("heading", { level: 2 })).toHaveText([
    `<b>Bo</b> Score: ${lost}`,
    "The best play Score: −5",
  ]);
  await button(ann, "Back").click();
  await expect(dialog(ann)).toHaveAccessibleName("You won!");
});

test("a round's challenge shows each score once that hole is played, and a reply finds a round that has left the shelf", async ({
  device,
}) => {
  const [ann, bo] = [await player(device), await player(device)];
  const playOn = async (page, first, lineOf) => {
    for (let hole = first; hole <= 9; hole++) {
      if (hole > 1) await button(page, "Next hole").click();
      await byKeys(page, lineOf(hole));
    }
  };
  await ann.goto("#/round/golf/1");
  await playOn(ann, 1, carelessLine);

  await bo.goto(await send(ann, "Ann"));
  await byKeys(bo, bestLine(1));
  await expect
    .poll(() => card(bo))
    .toEqual([
      ["You", "6", "6"],
      ["Ann", careless(1), careless(1)],
    ]);
  await playOn(bo, 2, bestLine);
  const reply = await send(bo, "Bo");

  await ann.goto("./");
  await ann.evaluate(() => localStorage.clear());
  await ann.reload();
  await ann.goto(reply);
  await expect(dialog(ann)).toHaveAccessibleName(/round|under par/);
  const [own, theirs] = await card(bo);
  expect(await card(ann)).toEqual([theirs.with(0, "You"), own.with(0, "Bo")]);
});

test("a daily deal's challenge opens as that day's deal, and a damaged link says so", async ({ device }) => {
  const [page, friend] = [await player(device), await player(device)];
  await page.goto("#/daily/2026-12-01");
  await button(page, "Menu").click();
  const deal = (await shared(page, "Link to this deal")).split("/").at(-1);
  await page.keyboard.press("Escape");
  await byKeys(page, carelessLine(deal));
  const address = await send(page, "Ann");

  await friend.goto(address.slice(0, -3));
  await expect(friend.getByRole("alert")).toContainText("damaged or incomplete");
  await friend.goto(address);
  await expect(friend).toHaveURL(/daily\/2026-12-01$/);
  await expect(caption(friend)).toContainText("A challenge from Ann");
});
