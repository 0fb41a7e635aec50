import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { quote } from "../cards/words.js";
import { fail, urlOption } from "./shared/options.js";

export function addSite(program: Command): void {
  program
    .command("site")
    .description("write the app's files for a static host, which plays all but the online games")
    .argument("<folder>", "where to write them")
    .addOption(urlOption())
    .action(async (folder: string, { url }: { url?: string }) => {
      const { APP, pageAt } = await import("../server/page.js");
      try {
        await cp(APP, folder, { recursive: true });
        await writeFile(join(folder, "index.html"), await pageAt(url));
      } catch (error) {
        fail(`Cannot write the site to ${quote(folder)}: ${(error as Error).message}`);
      }
    });
}
