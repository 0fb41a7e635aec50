import { button, dialog, expect, link, PHONE, test } from "./support/app.js";
import { chooseHoles, openHouseRules } from "./support/hangten.js";
import { exportFile, importFile, inProgress } from "./support/stored.js";

const PENALTY = /^Penalty/;

const top = (page) => dialog(page).last();
const totals = (page) => page.locator(".scorecard tbody tr > :is(:first-child, :last-child)");

async function startPad(page, names, { holes, choices = [] } = {}) {
  await page.goto("./");
  await link(page, "Score pad").click();
  if (choices.includes(PENALTY)) await openHouseRules(page);
  if (holes) await chooseHoles(page, holes);
  for (const choice of choices) await page.getByLabel(choice, { exact: typeof choice === "string" }).check();
  for (const [i, name] of names.entries()) await page.getByLabel(`Name of player ${i + 1}`).fill(name);
  await button(page, "Start scoring").click();
}

async function tapIn(page, seat, keys) {
  await button(page, "Cards").nth(seat).click();
  for (const key of keys.split(" ")) await button(top(page), key).click();
}

test("a pad is kept through a reload, a correction and an export, and ends as a match does", async ({ device }) => {
  const page = await device(PHONE);
  await startPad(page, ["Ann", "Bob"], { holes: 2, choices: [PENALTY] });
  await button(page, "Score hole 1").click();
  await tapIn(page, 0, "nine two king nine");
  await page.reload();
  for (const key of ["five", "jack"]) await button(top(page), key).click();
  await expect(top(page).getByRole("status")).toHaveText("Matched column: 0 · Score: 13");
  await button(page, "Done").click();
  await page.getByRole("textbox", { name: "Bob" }).fill("four");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText('Bob: "four" is not a score');
  await page.getByRole("textbox", { name: "Bob" }).fill("4");
  await page.getByRole("radio", { name: "Ann" }).check();
  await button(page, "Save").click();
  await expect(totals(page)).toHaveText(["Bob", "4", "Ann", "23"]);
  await expect(page.getByRole("cell", { name: /with penalty/ })).toHaveText([/^23/]);

  await page.goto("./");
  await page.reload();
  await (await inProgress(page)).getByRole("link", { name: /Ann and Bob/ }).click();
  await button(page, "Score hole 2").click();
  await page.getByRole("textbox", { name: "Ann" }).fill("2");
  await button(page, "Plus or minus: Ann").click();
  await page.getByRole("textbox", { name: "Bob" }).fill("9");
  await page.getByRole("radio", { name: "Ann" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Bob wins the match, with 13" })).toBeVisible();

  // The jack was a king, so Ann was lowest and pays no penalty.
  await button(page, "Correct hole 1").click();
  await button(page, "Cards").first().click();
  await page.getByRole("button", { name: /^Place 6: jack/ }).click();
  await button(top(page), "king").click();
  await button(page, "Done").click();
  await button(page, "Save").click();
  await expect(page.getByRole("list", { name: "Placings" }).getByRole("listitem")).toHaveText([
    "1st Ann 1",
    "2nd Bob 13",
  ]);

  const other = await device();
  await importFile(other, await exportFile(page));
  await other.goto("#/pad");
  await other.getByText("Earlier pads").click();
  await other.getByRole("link", { name: /Ann wins the match, with 1$/ }).click();
  await expect(totals(other)).toHaveText(["Ann", "1", "Bob", "13"]);
});

test("a Hang Ten layout is tapped in with its suits, and shows its groups", async ({ page }) => {
  await startPad(page, [], { choices: ["Hang Ten"] });
  await button(page, "Score hole 1").click();
  await tapIn(page, 1, "three Hearts four Hearts five Hearts queen Spades queen Clubs seven Clubs");
  await expect(top(page).getByRole("status")).toHaveText(/^(?=.*Run: 0)(?=.*Pair: 0).*Score: 7$/);
  await expect(page.getByRole("button", { name: /^Place 2: four of hearts, in a run/ })).toBeVisible();
});

test("a pad drops a hole, gains and loses a player, and is deleted, each with an undo", async ({ page }) => {
  await startPad(page, ["Ann", "Bob"]);
  for (const [hole, scores] of [
    ["١٢", "3"],
    ["1", "५"],
  ].entries()) {
    await button(page, `Score hole ${hole + 1}`).click();
    for (const [seat, score] of scores.entries()) await page.getByRole("textbox").nth(seat).fill(score);
    await button(page, "Save").click();
  }
  const undo = async () => {
    await button(page, "Undo").click();
    await expect(totals(page)).toHaveText(["Bob", "8", "Ann", "13"]);
  };
  await button(page, "Correct hole 1").click();
  await button(page, "Remove this hole").click();
  await expect(totals(page)).toHaveText(["Ann", "1", "Bob", "5"]);
  await undo();

  await button(page, "Names and rules").click();
  await button(page, "Add a player").click();
  await expect(totals(page)).toHaveText(["Bob", "8", "Ann", "13", "Player 3", "17"]);
  await undo();
  await button(page, "Add a player").click();
  await button(page, "Remove player 1").click();
  await expect(totals(page)).toHaveText(["Bob", "8", "Player 2", "17"]);
  await button(page, "Undo").click();
  await button(page, "Remove player 3").click();
  await button(page, "Done").click();

  await button(page, "Delete this pad").click();
  await page.reload();
  await expect(totals(page)).toHaveCount(0);
  await undo();
});

test("a name's field takes whole characters, and no name of spaces", async ({ page }) => {
  await page.goto("#/pad");
  const [first, second] = [1, 2].map((seat) => page.getByLabel(`Name of player ${seat}`));
  await first.pressSequentially("  ");
  await expect(first).toHaveValue("");
  await first.pressSequentially("Mary  Ann");
  await expect(first).toHaveValue("Mary Ann");
  await second.fill("👩‍👩‍👧".repeat(21));
  await first.fill("   ");
  await button(page, "Start scoring").click();
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["Player 1", "👩‍👩‍👧".repeat(20)]);
});

test("a new pad's house rules outlast a look at another preset or game", async ({ page }) => {
  await page.goto("#/pad");
  await openHouseRules(page);
  for (const choice of ["Count −5", "Eight", "Hang Ten", "Family Golf", "Six"])
    await page.getByLabel(choice, { exact: true }).check();
  await expect(page.locator("summary")).toContainText("Jokers −5");
  await expect(page.getByLabel(/^Name of player/)).toHaveCount(2);
});
