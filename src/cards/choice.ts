import { accept, type Result, refuse } from "./result.js";
import { asText, oneOf, quote } from "./words.js";

/** Reads one of a few names, in any letter case. `what` is how a refusal speaks of them: "a Golf preset". */
export function parseChoice<Name extends string>(
  value: unknown,
  names: readonly Name[],
  what: string,
): Result<Name, "unknown-name"> {
  const text = asText(value);
  const name = names.find((name) => name === text.trim().toLowerCase());
  return name ? accept(name) : refuse("unknown-name", `${quote(text)} is not ${what}. Choose ${oneOf(names)}.`);
}
