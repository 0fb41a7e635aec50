import { golf } from "../dist/index.js";
import { button, caption, choose, dialog, expect, link, PHONE, shared, test } from "./support/app.js";
import { after, bestLine, byKeys, cardsLeft, carelessLine, openDeal, stock } from "./support/golf.js";

const DEAL = golf.deal(2);
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const named = ([rank, suit]) => `${RANKS["A23456789TJQK".indexOf(rank)]} of ${SUITS[suit]}`;

async function paste(page, board) {
  if (!page.url().endsWith("#/enter")) await page.goto("#/enter");
  await button(page, "Paste a board").click();
  await dialog(page).getByRole("textbox").fill(board);
  await button(page, "Play this board").click();
}

test("a deal is tapped in, and its face-down stock is named card by card to a win", async ({ device }) => {
  const page = await device({ ...PHONE, reducedMotion: "reduce" });
  await openDeal(page, 1);
  await button(page, "Menu").tap();
  await link(page, "Enter a deal").tap();
  const [first, second, ...rest] = [...DEAL.columns.flat(), DEAL.foundation];
  await button(page, named(second)).tap();
  await button(page, "Erase").tap();
  for (const card of [first, second]) await button(page, named(card)).tap();
  await page.reload();
  await expect(button(page, "Play this deal")).toBeDisabled();
  await page.keyboard.type(rest.join("").toLowerCase());
  await button(page, "Play this deal").tap();
  await expect(stock(page)).toHaveAccessibleName("Stock: 16 cards");

  await stock(page).tap();
  await button(dialog(page), named(DEAL.stock[5])).tap();
  await expect(caption(page)).toContainText(`Foundation: ${named(DEAL.stock[5])}`);
  await button(page, "Undo").tap();
  await button(page, "Hint").tap();
  await expect(caption(page)).toContainText(golf.hint(golf.sightOf(DEAL)).reason.slice(0, 12));

  const runs = bestLine(2).split("d");
  for (const [i, run] of runs.entries()) {
    await byKeys(page, i < runs.length - 1 ? `${run}d` : run);
    if (i === 3) await page.reload();
    if (i < runs.length - 1) await button(dialog(page), named(DEAL.stock[i])).tap();
  }
  await expect(page.getByRole("dialog", { name: "You won!" })).toContainText("Score: −5");
  await link(page, "Review").tap();
  await expect(page.getByText(/So you scored/)).toBeVisible({ timeout: 120_000 });
  // The cards that were never turned have no order to solve.
  await expect(link(page, "Show me")).toBeHidden();
});

test("a pasted board is played, and shared by its link", async ({ page, device }) => {
  const lines = [
    `Talon: ${DEAL.stock.join(" ")}`,
    `Foundations: ${DEAL.foundation}`,
    ...DEAL.columns.map((cards) => cards.join(" ")),
  ];
  await paste(page, lines.join("\n").replace(DEAL.stock[0], DEAL.foundation));
  await expect(dialog(page).getByRole("alert")).toContainText("is on the board already");
  await dialog(page).getByRole("textbox").fill(lines.join("\r\n"));
  await button(page, "Play this board").click();
  await button(page, "Menu").click();
  const address = await shared(page, "Link to this deal");

  const friend = await device();
  await friend.goto(address.slice(0, -30));
  await expect(friend.getByRole("alert")).toContainText("damaged or incomplete");
  await friend.goto(address);
  await byKeys(friend, bestLine(2));
  await expect(dialog(friend)).toContainText("That is the best score possible on this deal.");
  await link(friend, "Review").click();
  await link(friend, "Show me").click();
  await expect(caption(friend)).toContainText("Move 1 of");
});

test("a board from the middle of a game keeps its preset, and is played as practice", async ({ page }) => {
  const line = bestLine(2, "easy");
  const board = after(2, line.slice(0, 20), "easy");
  await paste(page, JSON.stringify(board));
  await expect(page.getByRole("heading", { name: "Easy Golf" })).toBeVisible();
  await expect(page.getByText("Unnumbered deal · Practice")).toBeVisible();
  await expect(cardsLeft(page)).toHaveText(String(board.columns.flat().length));
  await byKeys(page, line.slice(20));
  await expect(dialog(page)).toHaveAccessibleName("You won!");
});

test("the keys for cards follow the four-colour deck", async ({ page }) => {
  await choose(page, "Four-colour deck");
  await page.goto("#/enter");
  await expect(button(page, "ace of clubs")).toBeVisible();
  const colours = await page
    .getByRole("button", { name: /^ace of/ })
    .evaluateAll((keys) => keys.map((key) => getComputedStyle(key).color));
  expect(new Set(colours).size).toBe(4);
});

const FACE_DOWN = JSON.stringify({ ...DEAL, stock: undefined });
const turn = async (page, card) => {
  await stock(page).click();
  await button(dialog(page), named(card)).click();
};

test("a face-down deal that is started again goes on, in another tab too", async ({ page, context }) => {
  await paste(page, FACE_DOWN);
  await byKeys(page, "3");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(cardsLeft(other)).toHaveText("34");
  await turn(page, DEAL.stock[0]);
  await expect(stock(other)).toHaveAccessibleName("Stock: 15 cards");
  await paste(page, FACE_DOWN);
  await expect(stock(page)).toHaveAccessibleName("Stock: 15 cards");
  await expect(cardsLeft(page)).toHaveText("34");
});

test("naming a card never overwrites another game with the same cards", async ({ page }) => {
  await paste(page, FACE_DOWN);
  await byKeys(page, "3");
  await turn(page, DEAL.stock[0]);
  await expect(page).toHaveURL(new RegExp(`${DEAL.stock[0]}x`));
  await page.goto(page.url().replace(`${DEAL.stock[0]}x`, `${DEAL.stock[1]}x`));
  await expect(cardsLeft(page)).toHaveText("35");
  await byKeys(page, "du");
  await turn(page, DEAL.stock[0]);
  await expect(cardsLeft(page)).toHaveText("34");
});

test("a card is named again after Restart, and a column's card is corrected from the table", async ({ page }) => {
  await paste(page, FACE_DOWN);
  for (const card of [DEAL.stock[5], DEAL.stock[1]]) await turn(page, card);
  await button(page, "Menu").click();
  await button(page, "Restart this deal").click();
  await byKeys(page, "3d");
  await button(page, "Wrong card?").click();
  await button(dialog(page), named(DEAL.stock[0])).click();
  await expect(caption(page)).toContainText(`Foundation: ${named(DEAL.stock[0])}`);

  await button(page, "Menu").click();
  await link(page, "Correct a card").click();
  await button(page, `Column 1, card 5: ${named(DEAL.columns[0][4])}`).click();
  await button(page, named(DEAL.stock[9])).click();
  await button(page, "Continue").click();
  const column = page.getByRole("button", { name: new RegExp(`^Column 1: ${named(DEAL.stock[9])}`) });
  await expect(column).toBeVisible();
  await expect(caption(page)).toContainText("34 cards left, 15 in the stock");
  await page.goBack();
  await expect(column).toBeVisible();
  await link(page, "Home").click();
  await expect(page.locator(".home").getByText("Unnumbered deal")).toHaveCount(1);
});

test("the preset's box takes no typed card, and applies only to a board that names no preset", async ({ page }) => {
  for (const [rules, title] of [
    ["golf", "Golf"],
    [undefined, "Easy Golf"],
  ]) {
    await page.goto("#/enter");
    await page.getByLabel("Variant").selectOption("Easy Golf");
    await page.getByLabel("Variant").pressSequentially("as");
    await expect(button(page, "Column 1, card 1: ace of spades")).toBeVisible();
    await expect(page.getByLabel("Variant")).toHaveValue("Easy Golf");
    await paste(page, JSON.stringify({ ...DEAL, rules }));
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
  }
});

test("a board with full columns and a part of its stock is listed while it is played, and is not recorded", async ({
  page,
}) => {
  await paste(page, JSON.stringify(after(2, "d".repeat(14))));
  await expect(page.getByText("Unnumbered deal · Practice")).toBeVisible();
  await link(page, "Home").click();
  await page.locator(".home").getByText("Unnumbered deal").click();
  await byKeys(page, carelessLine(2, "d".repeat(14)).slice(14));
  await expect(dialog(page)).toBeVisible();
  await page.goto("#/");
  await expect(page.getByRole("link", { name: "Enter a deal" })).toBeVisible();
  await expect(page.locator(".home").getByText("Unnumbered deal")).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("finishedAt");
});

test("on a short phone, every key is in view and nothing lies over it", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto("#/enter");
  const key = button(page, "seven of spades");
  await expect(key).toBeInViewport({ ratio: 1 });
  const [{ y, height }, bar] = [await key.boundingBox(), await page.locator(".actions").boundingBox()];
  expect(y + height).toBeLessThanOrEqual(bar.y);
});
