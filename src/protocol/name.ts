import { accept, type Result, refuse } from "../cards/result.js";
import { MAX_NAME_LENGTH } from "./limits.js";

/** A name as others will see it: on one line, and with nothing that reorders the text around it. */
export function parseName(text: string): Result<string, "bad-name"> {
  const name = text
    .normalize()
    .replace(/(?!\s)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "")
    .replace(/\s+/g, " ")
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse("bad-name", "Type a name.");
  return name.length > MAX_NAME_LENGTH
    ? refuse("bad-name", `A name has at most ${MAX_NAME_LENGTH} characters.`)
    : accept(name);
}
