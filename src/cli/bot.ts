import { createHash } from "node:crypto";
import type { Command } from "commander";
import { seededRandom } from "../cards/random.js";
import type { AnyGame, AnyView } from "../games.js";
import type { Level } from "../match/seats.js";
import { BLANK_LINE, readJsonLines } from "./shared/lines.js";
import { fail, levelOption } from "./shared/options.js";
import { print } from "./shared/output.js";

export function addBot(parent: Command, game: AnyGame): void {
  parent
    .command("bot")
    .description("answer each view on standard input with a move")
    .addOption(levelOption())
    .action(async ({ level }: { level: Level }) => {
      const { botMove, readView } = await import("../bots.js");
      let views = 0;
      for await (const line of readJsonLines()) {
        if (line === BLANK_LINE) continue;
        views++;
        const view = line.ok ? readView(game, line.value) : line;
        if (!view.ok) fail(`View ${views}: ${view.message}`);
        await print(botMove(level, view.value, seededRandom(seedOf(view.value))));
      }
    });
}

/** A view stands alone, so it gets the same answer whatever came before it. */
const seedOf = (view: AnyView): number => createHash("sha256").update(JSON.stringify(view)).digest().readUInt32LE();
