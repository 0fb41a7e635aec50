import { on } from "node:events";
import { emitKeypressEvents, type Key } from "node:readline";
import { unwrap } from "../../cards/result.js";
import { colours } from "../shared/colours.js";
import { inputLines } from "../shared/lines.js";
import { print } from "../shared/output.js";

/** Someone is watching the game as it goes, and not reading a transcript of it. */
export const isLive = Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** Shows paragraphs: in place of the last screen on a terminal, and after it through a pipe. */
export async function showScreen(...paragraphs: string[]): Promise<void> {
  if (isLive) console.clear();
  await print(`${paragraphs.filter(Boolean).join("\n\n")}\n`);
}

/** What is typed, a line at a time, trimmed and in lower case. A line that is too long ends the command. */
export async function* typedLines(): AsyncGenerator<string, void> {
  for await (const line of inputLines()) yield unwrap(line).trim().toLowerCase();
}

/** Each printable key as it is pressed, until Ctrl-C or Ctrl-D. Only for a terminal. */
export async function* pressedKeys(): AsyncGenerator<string, void> {
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true);
  try {
    for await (const [text, key] of on(process.stdin, "keypress") as AsyncIterable<[string | undefined, Key]>) {
      if (key.ctrl && (key.name === "c" || key.name === "d")) return;
      if (text && !/\p{Cc}/u.test(text)) yield text.toLowerCase();
    }
  } finally {
    process.stdin.setRawMode(false).pause();
  }
}

/** Shows what can be typed. The first word of each item is the key: "d draw". */
export const showKeys = (keys: readonly string[]): string =>
  keys
    .map((item) => item.replace(/(\S+) (.*)/, (_, key, use) => `${colours.bold(key)} ${colours.dim(use)}`))
    .join("   ");

/** Breaks prose between words, to fit a terminal of the usual width. */
export const wrap = (text: string): string => text.replace(/(?![^\n]{1,79}$)([^\n]{1,79}) /gm, "$1\n");
