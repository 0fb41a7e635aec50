import { golf, unwrap } from "../../dist/index.js";
import { button, caption, expect, shared, tap } from "./app.js";

export const stock = (page) => page.getByRole("button", { name: /^Stock:/ });
export const cardsLeft = (page) => page.locator(".cards-left b");

export const bestLine = (deal, rules = "golf") => golf.solve(golf.deal(BigInt(deal), rules)).moves;

export const after = (deal, line, rules = "golf") => unwrap(golf.replay(golf.deal(BigInt(deal), rules), line)).at(-1);

/** A hole played by always making the first legal move, after its `opening`. */
export function carelessLine(deal, opening = "") {
  let line = opening;
  while (golf.outcome(after(deal, line)) === "playing") line += golf.legalMoves(after(deal, line))[0];
  return line;
}

export async function openDeal(page, deal, rules = "golf") {
  await page.goto(`#/golf/${rules}/${deal}`);
  await expect(page.getByText(`Deal ${deal}`, { exact: true })).toBeVisible();
}

export async function byKeys(page, line) {
  await expect(stock(page)).toBeVisible();
  await page.keyboard.type(line);
}

export async function byTouch(page, line) {
  for (const move of line) await tap(page, move === "d" ? "Stock" : `Column ${move}`);
}

/** The number of the deal on the table, from its link. */
export async function dealNumber(page) {
  await button(page, "Menu").click();
  const link = await shared(page, "Link to this deal");
  await button(page, "Close").click();
  return link.split("/").at(-1);
}

/** Makes whichever move is marked, until the hole is over. With `ask`, it asks for a hint when none is. */
export async function followAdvice(page, { ask }) {
  const advised = page.getByRole("button", { name: /advised/ });
  await expect(stock(page)).toBeVisible();
  while (!/The columns are clear|No more moves/.test(await caption(page).textContent())) {
    if (ask && !(await advised.count())) await page.keyboard.press("h");
    const [, column = "d"] = (await advised.getAttribute("aria-label")).match(/^Column (\d)/) ?? [];
    const before = await caption(page).textContent();
    await page.keyboard.press(column);
    await expect(caption(page)).not.toHaveText(before);
  }
}

/** Keeps the caddie from starting. A test that plays many holes, and needs no hint or review, is then much quicker. */
export const withoutCaddie = (page) =>
  page.route("**/caddie.worker*", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
