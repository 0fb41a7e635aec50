import { t } from "@lingui/core/macro";
import { sum } from "../../cards/statistics.js";
import type { Standings } from "../../protocol/contest.js";

/** A month's name, in full or as spreadsheets shorten it. */
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = new RegExp(String.raw`^(\P{L}|(true|false)$|(${MONTH})\W*\d)`, "iu");

const text = (name: string): string => `"${NOT_TEXT.test(name) ? "'" : ""}${name.replaceAll('"', '""')}"`;

/**
 * The results as a file for a spreadsheet. The byte order mark tells Excel that it is UTF-8.
 * The name comes first, where its quotes hold even if the spreadsheet splits at semicolons.
 */
export function resultsCsv({ holes, entrants }: Pick<Standings, "holes" | "entrants">): string {
  const numbers = Array.from({ length: holes }, (_, i) => i + 1);
  const rows = [
    [t`Name`, t`Place`, t`To par`, t`Total`, t`Holes played`, ...numbers.map((hole) => t`Hole ${hole}`)],
    ...entrants.map(({ name, place, toPar, scores }) => [
      text(name),
      ...(scores.length > 0 ? [place, toPar, sum(scores)] : ["", "", ""]),
      scores.length,
      ...numbers.map((hole) => scores[hole - 1] ?? ""),
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;
}
