import { readFileSync } from "node:fs";
import { golf } from "../../dist/index.js";
import { button, dialog, expect, openSettings } from "./app.js";
import { after, bestLine } from "./golf.js";

export const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

/** `content` is a file's bytes or text, or the parts of an export. */
export async function importFile(page, content) {
  const isFile = typeof content === "string" || Buffer.isBuffer(content);
  const buffer = Buffer.from(isFile ? content : JSON.stringify({ app: "underpar", format: 2, ...content }));
  await openSettings(page);
  await page.locator("input[type=file]").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await expect(dialog(page)).toContainText(/Imported|Nothing was changed/);
}

export async function exportFile(page) {
  await openSettings(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await download.path(), "utf8");
}

/** A hole as the archive keeps it. */
export function finishedHole(deal, { moves = bestLine(deal), ...more } = {}) {
  const dealt = { id: `hole-${deal}`, game: "golf", rules: "golf", deal: String(deal) };
  return {
    ...dealt,
    moves,
    score: golf.score(after(deal, moves)),
    assisted: false,
    finishedAt: 1.79e12 + Number(deal),
    ...more,
  };
}

/** From Home, opens the list of every game in progress. */
export async function inProgress(page) {
  const list = page.getByRole("dialog", { name: "Games in progress" });
  const opener = page.getByRole("button", { name: /games? in progress$/, includeHidden: true });
  await opener.waitFor();
  if (!(await list.count())) await opener.click();
  return list;
}

export const discard = async (page, name) => button(await inProgress(page), `Discard: ${name}`).click();
