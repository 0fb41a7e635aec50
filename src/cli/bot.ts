import { createHash } from "node:crypto";
import { type Command, Option } from "commander";
import { seededRandom } from "../cards/random.js";
import { unwrap } from "../cards/result.js";
import { oneOf } from "../cards/words.js";
import { DEFAULT_LEVEL, LEVELS, type Level, parseLevel } from "../hangten/bots/levels.js";
import type { BotView } from "../hangten/view.js";
import { readJsonLines } from "./shared/lines.js";
import { fail } from "./shared/options.js";
import { print } from "./shared/output.js";

export function addBot(hangten: Command): void {
  hangten
    .command("bot")
    .description("answer each view on standard input with a move")
    .addOption(
      new Option("--level <level>", oneOf(LEVELS)).argParser((text) => unwrap(parseLevel(text))).default(DEFAULT_LEVEL),
    )
    .action(async ({ level }: { level: Level }) => {
      const { BOTS } = await import("../hangten/bots/index.js");
      const { parseView } = await import("./bot-view.js");
      let views = 0;
      for await (const line of readJsonLines()) {
        views++;
        const view = line.ok ? parseView(line.value) : line;
        if (!view.ok) fail(`View ${views}: ${view.message}`);
        await print(BOTS[level](view.value, seededRandom(seedOf(view.value))));
      }
    });
}

/** A view stands alone, so it gets the same answer whatever came before it. */
const seedOf = (view: BotView): number => createHash("sha256").update(JSON.stringify(view)).digest().readUInt32LE();
