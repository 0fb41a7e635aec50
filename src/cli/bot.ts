import { createHash } from "node:crypto";
import { type Command, Option } from "commander";
import { seededRandom } from "../cards/random.js";
import { quote } from "../cards/words.js";
import type { AnyGame, AnyView } from "../games.js";
import type { Level } from "../match/seats.js";
import { BLANK_LINE, readJsonLines } from "./shared/lines.js";
import { fail, levelOption, numberOption, textOption, timeoutOption } from "./shared/options.js";
import { print } from "./shared/output.js";

interface Flags {
  readonly level: Level;
  readonly join?: string;
  readonly command?: string;
  readonly name?: string;
  readonly matches?: number;
  readonly timeout: number;
}

const ONLINE_FLAGS = ["command", "name", "matches", "timeout"];

export function addBot(parent: Command, game: AnyGame): void {
  parent
    .command("bot")
    .description("answer each view on standard input with a move, or play at an online table")
    .addOption(levelOption())
    .addOption(textOption("--join <link>", "take a seat at the online table with this link"))
    .addOption(textOption("--command <command>", "seat this program, and not a level").conflicts("level"))
    .addOption(new Option("--name <name>", "its name at the table"))
    .addOption(numberOption("--matches <number>", "leave after this many (default: stay until Ctrl-C)", 1, 1_000_000))
    .addOption(timeoutOption())
    .action((flags: Flags, command: Command) => {
      if (flags.join) return playOnline(game, flags.join, flags);
      const stray = ONLINE_FLAGS.find((flag) => command.getOptionValueSource(flag) === "cli");
      return stray ? fail(`--${stray} needs --join, with a table's link.`) : answerViews(game, flags.level);
    });
}

/** A view stands alone, so it gets the same answer whatever came before it. */
const seedOf = (view: AnyView): number => createHash("sha256").update(JSON.stringify(view)).digest().readUInt32LE();

async function playerAt(level: Level): Promise<(view: AnyView) => string> {
  const { botMove } = await import("../bots.js");
  return (view) => botMove(level, view, seededRandom(seedOf(view)));
}

async function answerViews(game: AnyGame, level: Level): Promise<void> {
  const [{ readView }, choose] = await Promise.all([import("../bots.js"), playerAt(level)]);
  let views = 0;
  for await (const line of readJsonLines()) {
    if (line === BLANK_LINE) continue;
    views++;
    const view = line.ok ? readView(game, line.value) : line;
    if (!view.ok) fail(`View ${views}: ${view.message}`);
    await print(choose(view.value));
  }
}

async function playOnline(
  game: AnyGame,
  link: string,
  { level, command, name, matches, timeout }: Flags,
): Promise<void> {
  const [{ OnlineBot, parseTableLink }, { Program }] = await Promise.all([
    import("./bot-online.js"),
    import("./bot-programs.js"),
  ]);
  const table = { ...parseTableLink(link), game, matches };
  if (!command) {
    const usual = `${level[0].toUpperCase()}${level.slice(1)} bot`;
    return new OnlineBot({ ...table, name: name ?? usual, choose: await playerAt(level) }).play();
  }
  const program = new Program(command);
  process.on("exit", () => program.kill());
  async function choose(view: AnyView): Promise<string> {
    const answer = await program.ask(JSON.stringify(view), timeout);
    return answer.ok
      ? answer.value
      : fail(`${quote(command as string)} ${answer.message} The view was:\n${JSON.stringify(view)}`);
  }
  await new OnlineBot({ ...table, name: name ?? "Bot", choose }).play().finally(() => program.kill());
}
