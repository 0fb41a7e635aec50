import type { Command } from "commander";
import { deal } from "../golf/deal.js";
import * as presets from "../golf/presets.js";
import { showPosition } from "./shared/cards.js";
import { DEALS_HELP, parseDealRange } from "./shared/deals.js";
import { jsonOption, rulesOption } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";

export function addDeal(program: Command): void {
  program
    .command("deal")
    .description("show Golf deals by their PySolFC numbers")
    .argument("<deals...>", DEALS_HELP)
    .addOption(rulesOption(presets).default(presets.DEFAULT_RULES))
    .addOption(jsonOption())
    .action(async (deals: string[], { rules, json }: { rules: presets.Rules; json?: boolean }) => {
      for (const { first, last } of deals.map(parseDealRange)) {
        for (let number = first; number <= last; number++) {
          const position = deal(number, rules);
          if (json) await printJson(position);
          else await print(`${presets.PRESETS[rules].name}, deal ${number}\n\n${showPosition(position)}\n`);
        }
      }
    });
}
