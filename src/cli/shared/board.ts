import { createReadStream } from "node:fs";
import { type Command, Option } from "commander";
import { accept, type Result, unwrap } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { MAX_BOARD } from "../../golf/board.js";
import { cardWords } from "../../golf/board-lines.js";
import { deal, parseDealNumber } from "../../golf/deal.js";
import * as presets from "../../golf/presets.js";
import { type Goal, parseGoal } from "../../golf/review.js";
import type { Position } from "../../golf/rules.js";
import { failToRead, standardInput } from "./input.js";
import { answerLines } from "./lines.js";
import { fail, jsonlOption, jsonOption, rulesOption } from "./options.js";
import { print, printJson } from "./output.js";

const MAX_CHARACTER_BYTES = 4;

/** A path is quoted whole, since its end is what tells it from others. */
const MAX_PATH = 4096;

export interface BoardOptions {
  readonly deal?: bigint;
  readonly rules?: presets.Rules;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export interface BoardCommand<Answer, Options> {
  readonly name: string;
  readonly description: string;
  /** Reads a file's text, or the value on a line of `--jsonl`. */
  readonly parse: (board: unknown, options: Options) => Result<Position>;
  /** What `--json` and `--jsonl` print. */
  readonly answer: (position: Position, options: Options) => Answer;
  /** The same for people. */
  readonly show: (position: Position, answer: Answer) => string;
}

export const BOARD_HELP = "a board: ours, PySolFC's, black-hole-solver's or Solvitaire's";

export const dealOption = (): Option =>
  new Option("--deal <number>", "a deal, by its PySolFC number").argParser((text) => unwrap(parseDealNumber(text)));

export const goalOption = (goal: Goal): Option =>
  new Option("--goal <goal>", "what the caddie plays for: win, or score for the lowest expected score")
    .argParser((text) => unwrap(parseGoal(text)))
    .default(goal);

export const goneOption = (): Option =>
  new Option("--gone <cards>", 'for a board with no stock: the cards under the foundation\'s top, such as "8H 2C"')
    .argParser(cardWords)
    .conflicts("deal");

/** Adds a command that answers a question about a Golf position: a file, a deal, or each line of its input. */
export function addBoardCommand<Answer, Options extends BoardOptions>(
  program: Command,
  { name, description, parse, answer, show }: BoardCommand<Answer, Options>,
): Command {
  return program
    .command(name)
    .description(description)
    .argument("[file]", `${BOARD_HELP}; - is standard input`)
    .addOption(dealOption())
    .addOption(rulesOption(presets))
    .addOption(jsonOption())
    .addOption(jsonlOption().conflicts("deal"))
    .action(async (file: string | undefined, options: Options) => {
      const { deal: number, rules, json, jsonl } = options;
      if (jsonl) {
        if (file && file !== "-") fail("--jsonl reads positions from standard input, so give no file with it.");
        return answerLines((value) => {
          const position = parse(value, options);
          return position.ok ? accept(answer(position.value, options)) : position;
        });
      }
      if (number && file) fail("Give a file or --deal, not both.");
      if (!number && !file && process.stdin.isTTY) fail("Give a board's file, or a deal such as --deal 24.");
      const position = number ? deal(number, rules) : unwrap(parse(await readBoard(file), options));
      const result = answer(position, options);
      await (json ? printJson(result) : print(show(position, result)));
    });
}

/** Stops as soon as the text is too long for a board, so that an endless input is refused too. */
export async function readBoard(file = "-"): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of file === "-" ? standardInput() : createReadStream(file)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_BOARD * MAX_CHARACTER_BYTES) break;
    }
  } catch (error) {
    if (file === "-") failToRead(error);
    failToRead(error, quote(file, MAX_PATH), parseDealNumber(file).ok ? ` For a deal, write --deal ${file}.` : "");
  }
  // UTF-8, unless a byte-order mark says UTF-16, which is what Windows PowerShell saves.
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(Buffer.concat(chunks));
}
