import { once } from "node:events";

/** Prints a line, and waits if the reader is slow, so that a long run does not pile up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
}

export const printJson = (value: unknown): Promise<void> => print(JSON.stringify(value));
