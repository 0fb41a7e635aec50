import { randomInt } from "node:crypto";
import { accept, type Result, refuse } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { hint, sightOf } from "../../golf/caddie/index.js";
import { deal } from "../../golf/deal.js";
import type { Rules } from "../../golf/presets.js";
import { DRAW, type Position, play } from "../../golf/rules.js";
import { firstWinnable } from "../../golf/winnable.js";
import { golfHelp, showGolf, showHint } from "./golf-screen.js";
import { isLive, pressedKeys, showScreen, typedLines } from "./terminal.js";

const RANDOM_DEALS = 1_000_000_000;

/** Through a pipe, a command may be spelt out. */
const WORDS = new Map(
  Object.entries({ draw: DRAW, undo: "u", hint: "h", restart: "r", new: "n", help: "?", quit: "q" }),
);

interface Options {
  readonly deal?: bigint;
  readonly rules: Rules;
  readonly winnable?: boolean;
}

interface Table {
  readonly number: bigint;
  readonly position: Position;
  /** What undo goes back to. That includes the game before a restart or a new deal, so no key loses a game. */
  readonly before?: Table;
}

export async function playGolf({ deal: first, rules, winnable }: Options): Promise<void> {
  const anyDeal = (): bigint => {
    const number = BigInt(randomInt(1, RANDOM_DEALS));
    return winnable ? firstWinnable(number, rules) : number;
  };
  const dealt = (number: bigint, before?: Table): Table => ({ number, position: deal(number, rules), before });

  function after(table: Table, key: string): Result<Table> {
    if (key === "u") return table.before ? accept(table.before) : refuse("no-undo", "There is nothing to undo.");
    if (key === "r") return accept(dealt(table.number, table));
    if (key === "n") return accept(dealt(anyDeal(), table));
    if (!/^[1-7d ]$/.test(key)) return refuse("unknown-key", `${quote(key)} does nothing here. Press ? for help.`);
    const played = play(table.position, key === " " ? DRAW : key);
    return played.ok ? accept({ ...table, position: played.value, before: table }) : played;
  }

  let table = dealt(first ?? anyDeal());
  await showScreen(...showGolf(table.number, table.position, ""));
  for await (const keys of isLive ? keysOneByOne() : keysByLine()) {
    let message = "";
    for (const key of keys) {
      if (key === "q") return;
      if (key === "?") message = golfHelp(rules);
      else if (key === "h") message = showHint(table.position, hint(sightOf(table.position)));
      else {
        const next = after(table, key);
        if (next.ok) table = next.value;
        else message = next.message;
      }
      // The rest of a line was typed without having seen this.
      if (message) break;
    }
    await showScreen(...showGolf(table.number, table.position, message));
  }
}

async function* keysOneByOne(): AsyncGenerator<string[]> {
  for await (const key of pressedKeys()) yield [key];
}

/** A line holds commands, and lines of play such as "2d71". Any other word is kept whole, to be refused whole. */
async function* keysByLine(): AsyncGenerator<string[]> {
  for await (const line of typedLines()) {
    const words = line.match(/[^\s,]+/g) ?? [];
    if (words.length > 0) yield words.flatMap((word) => WORDS.get(word) ?? (/^[1-7d]+$/.test(word) ? [...word] : word));
  }
}
