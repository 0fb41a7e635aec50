import type { Readable } from "node:stream";
import { accept, type Result, refuse } from "../../cards/result.js";
import { failToRead, standardInput } from "./input.js";
import { printJson } from "./output.js";

const MAX_LINE = 65_536;

/** Input that stays open this long after a blank line has a caller who is waiting for the answer. */
const BLANK_WAIT_MS = 1000;

export const BLANK_LINE = refuse("blank-line", "The line is blank.");

/** The lines of a stream. One that is too long is refused as soon as that is clear, and never held whole. */
export async function* readLines(input: Readable): AsyncGenerator<Result<string, "too-long">> {
  const tooLong = refuse("too-long", `The line is longer than ${MAX_LINE} characters.`);
  let line: string | null = "";
  for await (const chunk of input.setEncoding("utf8")) {
    for (const [i, piece] of (chunk as string).split("\n").entries()) {
      if (i > 0) {
        if (line !== null) yield accept(line);
        line = "";
      }
      if (line === null) continue;
      line += piece;
      if (line.length > MAX_LINE) {
        line = null;
        yield tooLong;
      }
    }
  }
  if (line) yield accept(line);
}

/** The lines of standard input. If it cannot be read, the command ends. */
export async function* inputLines(): ReturnType<typeof readLines> {
  try {
    yield* readLines(standardInput());
  } catch (error) {
    failToRead(error);
  }
}

/** The JSON value on each line of standard input, or `BLANK_LINE`. */
export async function* readJsonLines(): AsyncGenerator<Result<unknown>> {
  for await (const line of inputLines()) {
    // Trimming also drops a byte-order mark and a carriage return.
    if (!line.ok) yield line;
    else yield line.value.trim() ? parseJson(line.value.trim()) : BLANK_LINE;
  }
}

function parseJson(text: string): Result<unknown, "bad-json"> {
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse("bad-json", "The line is not JSON.");
  }
}

const printAnswer = (result: Result<unknown>): Promise<void> =>
  printJson(result.ok ? result.value : { error: result.message, code: result.code });

/** What `--jsonl` does: one answer for each line, and an error for a bad one. Blank lines that end the input get none. */
export async function answerLines(answer: (value: unknown) => Result<unknown>): Promise<void> {
  let blanks = 0;
  let timer: NodeJS.Timeout | undefined;
  async function answerBlanks(): Promise<void> {
    while (blanks > 0) {
      blanks--;
      await printAnswer(BLANK_LINE);
    }
  }
  for await (const line of readJsonLines()) {
    clearTimeout(timer);
    if (line === BLANK_LINE) {
      blanks++;
      timer = setTimeout(answerBlanks, BLANK_WAIT_MS);
    } else {
      await answerBlanks();
      await printAnswer(line.ok ? answer(line.value) : line);
    }
  }
  clearTimeout(timer);
}
