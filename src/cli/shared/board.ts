import { createReadStream } from "node:fs";
import { type Command, Option } from "commander";
import { accept, unwrap } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { MAX_BOARD, parseBoard, parsePosition } from "../../golf/board.js";
import { deal, parseDealNumber } from "../../golf/deal.js";
import * as presets from "../../golf/presets.js";
import type { Position } from "../../golf/rules.js";
import { failToRead, standardInput } from "./input.js";
import { answerLines } from "./lines.js";
import { fail, jsonlOption, jsonOption, rulesOption } from "./options.js";
import { print, printJson } from "./output.js";

const MAX_CHARACTER_BYTES = 4;

/** A path is quoted whole, since its end is what tells it from others. */
const MAX_PATH = 4096;

export interface BoardCommand<Answer> {
  readonly name: string;
  readonly description: string;
  /** What `--json` and `--jsonl` print. */
  readonly answer: (position: Position) => Answer;
  /** The same for people. */
  readonly show: (position: Position, answer: Answer) => string;
}

interface Options {
  readonly deal?: bigint;
  readonly rules?: presets.Rules;
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export const dealOption = (): Option =>
  new Option("--deal <number>", "a deal, by its PySolFC number").argParser((text) => unwrap(parseDealNumber(text)));

/** Adds a command that answers a question about a Golf position: a file, a deal, or each line of its input. */
export function addBoardCommand<Answer>(program: Command, command: BoardCommand<Answer>): void {
  program
    .command(command.name)
    .description(command.description)
    .argument("[file]", "a board: our JSON, black-hole-solver's or Solvitaire's; - is standard input")
    .addOption(dealOption())
    .addOption(rulesOption(presets))
    .addOption(jsonOption())
    .addOption(jsonlOption().conflicts("deal"))
    .action(async (file: string | undefined, { deal: number, rules, json, jsonl }: Options) => {
      if (jsonl) {
        if (file && file !== "-") fail("--jsonl reads positions from standard input, so give no file with it.");
        return answerLines((value) => {
          const position = parsePosition(value, rules);
          return position.ok ? accept(command.answer(position.value)) : position;
        });
      }
      if (number && file) fail("Give a file or --deal, not both.");
      if (!number && !file && process.stdin.isTTY) fail("Give a board's file, or a deal such as --deal 24.");
      const position = number ? deal(number, rules) : unwrap(parseBoard(await readBoard(file), rules));
      const answer = command.answer(position);
      await (json ? printJson(answer) : print(command.show(position, answer)));
    });
}

/** Stops as soon as the text is too long for a board, so that an endless input is refused too. */
async function readBoard(file = "-"): Promise<string> {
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
