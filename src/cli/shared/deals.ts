import { unwrap } from "../../cards/result.js";
import { quote } from "../../cards/words.js";
import { parseDealNumber } from "../../golf/deal.js";
import { fail } from "./options.js";

/** Deal numbers from `first` to `last`, both included. */
export interface DealRange {
  readonly first: bigint;
  readonly last: bigint;
}

export const DEALS_HELP = "deal numbers or inclusive ranges, such as 24 1..1000";

export function parseDealRange(text: string): DealRange {
  // In a list, "100,200" is as likely two deals as one.
  if (/[,\s]/.test(text.trim())) {
    fail(`${quote(text)} has a comma or a space. Give each deal or range as a word of its own, such as 24 1..1000.`);
  }
  const ends = text.split("..");
  if (ends.length > 2 || ends.some((end) => !/^#?[\d_]+$/.test(end.trim())))
    fail(`${quote(text)} is not a deal number, or a range such as 1..1000.`);
  const [first, last = first] = ends.map((end) => unwrap(parseDealNumber(end)));
  if (last < first) fail(`The range ${quote(text)} runs backwards.`);
  return { first, last };
}
