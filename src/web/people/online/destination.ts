import { accept, type Result } from "../../../cards/result.js";
import { parseCode } from "../../../protocol/code.js";
import { pathOfLink } from "../../../protocol/link.js";
import { paths } from "../../base/paths.js";

/**
 * The address that a code or any link of the app leads to. A bare code is tried as a table's, and the server then says
 * if it is one of the `OTHER_VENUES`.
 */
export function parseDestination(text: string): Result<string> {
  // In a pasted message, words may follow the link.
  const path = text
    .split(/\s+/)
    .map(pathOfLink)
    .find((path) => path !== undefined && /^\/[a-z]+\/./.test(path));
  if (path) return accept(path);
  const code = parseCode(text);
  return code.ok ? accept(paths.room(code.value)) : code;
}
