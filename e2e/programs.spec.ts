import { spawn } from "node:child_process";
import { dialog, expect, test } from "./support/app.js";
import { MAIN } from "./support/command.js";
import { makeTable, playOn, start } from "./support/online.js";

test("a bot joins by the table's link, is marked as a program, and plays a hole", async ({ page, server }) => {
  const { hash } = new URL(await makeTable(page, "North", { game: "family" }));
  const bot = spawn(process.execPath, [MAIN, "family", "bot", "--join", `${server.url}/${hash}`], { stdio: "ignore" });
  try {
    await expect(page.locator(".players li small")).toHaveText([/^(?!.*Program)/, /Program/]);
    await start(page);
    await expect(page.getByLabel("Seat 2: Club bot").getByRole("img", { name: "Program" })).toBeVisible();
    await playOn([page]);
    await expect(dialog(page)).toContainText("Club bot");
  } finally {
    bot.kill();
  }
});
