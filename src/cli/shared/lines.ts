import type { Readable } from "node:stream";
import { accept, type Result, refuse } from "../../cards/result.js";
import { printJson } from "./output.js";

const MAX_LINE = 65_536;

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

/** The JSON value on each line of standard input. Blank lines are passed over. */
export async function* readJsonLines(): AsyncGenerator<Result<unknown>> {
  for await (const line of readLines(process.stdin)) {
    // Trimming also drops a byte-order mark and a carriage return.
    if (!line.ok) yield line;
    else if (line.value.trim()) yield parseJson(line.value.trim());
  }
}

function parseJson(text: string): Result<unknown, "bad-json"> {
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse("bad-json", "The line is not JSON.");
  }
}

/** What `--jsonl` does: one answer for each line, and an error for a bad one. */
export async function answerLines(answer: (value: unknown) => Result<unknown>): Promise<void> {
  for await (const line of readJsonLines()) {
    const result = line.ok ? answer(line.value) : line;
    await printJson(result.ok ? result.value : { error: result.message, code: result.code });
  }
}
