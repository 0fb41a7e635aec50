import { type Command, CommanderError } from "commander";
import { RefusalError } from "../../cards/result.js";

const BAD_INPUT = 2;

/** Runs a program on the command line's arguments. Bad input gets a sentence and a status, and no stack trace. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof RefusalError) console.error(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
  }
}
