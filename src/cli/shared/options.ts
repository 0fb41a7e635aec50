import { Option } from "commander";
import { RefusalError, type Result, refuse, unwrap } from "../../cards/result.js";
import { oneOf, quote } from "../../cards/words.js";
import { DEFAULT_LEVEL, LEVELS, parseLevel } from "../../match/seats.js";

export const MAX_SEED = 2 ** 32 - 1;

/** Ends the command with status 2 and this message. */
export function fail(message: string): never {
  throw new RefusalError(refuse("bad-input", message));
}

export const jsonOption = (): Option => new Option("--json", "print each result as one line of JSON");

export const jsonlOption = (): Option =>
  new Option("--jsonl", "answer each line of JSON on standard input with one line");

/** The app's public address. It is given back with a slash at its end, so that a file's name can follow. */
export const urlOption = (): Option =>
  new Option("--url <address>", "where players open the app, so that a link in a chat shows its picture").argParser(
    (text) => {
      if (!isWebAddress(text)) fail(`--url takes an address such as https://golf.example.com, not ${quote(text)}.`);
      const { origin, pathname } = new URL(text);
      return origin + pathname.replace(/\/?$/, "/");
    },
  );

export const isWebAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

export const levelOption = (): Option =>
  new Option("--level <level>", oneOf(LEVELS)).argParser((text) => unwrap(parseLevel(text))).default(DEFAULT_LEVEL);

export const timeoutOption = (): Option =>
  numberOption("--timeout <seconds>", "how long a command may take over a move", 1, 3600).default(10);

/** `--rules`, for the game whose presets module is given. */
export function rulesOption<Rules extends string>(game: {
  RULES: readonly Rules[];
  parseRules: (text: string) => Result<Rules>;
}): Option {
  return new Option("--rules <preset>", oneOf(game.RULES)).argParser((text) => unwrap(game.parseRules(text)));
}

/** A script's unset variable leaves a flag empty, and an empty host would mean every address. */
export function textOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => text || fail(`${option.long} cannot be empty.`));
}

/** An option whose value is a whole number within limits. */
export function numberOption(flags: string, description: string, low: number, high: number): Option {
  const option = new Option(flags, description);
  return option.argParser((text) =>
    /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high
      ? Number(text)
      : fail(`${option.long} takes a whole number from ${low} to ${high}, not ${quote(text)}.`),
  );
}
