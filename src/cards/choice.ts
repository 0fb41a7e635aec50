import { accept, type Result, refuse } from "./result.js";
import { choiceOf, paragraph, type Sentence, sentence } from "./sentence.js";
import { asText, quote } from "./words.js";

/** Reads one of a few names, in any letter case. `unknown` says that another `{text}` is not one of them. */
export function parseChoice<Name extends string>(
  value: unknown,
  names: readonly Name[],
  unknown: Sentence,
): Result<Name, "unknown-name"> {
  const text = asText(value);
  const name = names.find((name) => name === text.trim().toLowerCase());
  if (name) return accept(name);
  const choose = sentence("Choose {names}.", { names: choiceOf(names) });
  return refuse("unknown-name", paragraph({ ...unknown, facts: { text: quote(text) } }, choose));
}
