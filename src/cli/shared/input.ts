import { createReadStream, fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { fail } from "./options.js";

/** Node's own stream takes a directory for an empty input. Read as a file, it fails as it should. */
export const standardInput = (): Readable =>
  fstatSync(0).isDirectory() ? createReadStream("", { fd: 0 }) : process.stdin;

/** Ends the command with the system's reason for a read that failed. Any other error is thrown on. */
export function failToRead(error: unknown, what = "standard input", advice = ""): never {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (!cause) throw error;
  fail(`Cannot read ${what}: ${cause}.${advice}`);
}
