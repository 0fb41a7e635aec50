import { t } from "@lingui/core/macro";
import { sum } from "../../../cards/statistics.js";
import type { Standings } from "../../../protocol/contest.js";

/** A month's name, in full or as spreadsheets shorten it. */
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = new RegExp(String.raw`^(\P{L}|(true|false)$|(${MONTH})\W*\d)`, "iu");

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A string is text that must stay text, and `null` is a blank. */
export type Cell = string | number | Date | null;

/** Excel reads a file by the system's region, whatever language the app is in. The browser's own is the nearest to that. */
const systemLocale = (): string => Intl.NumberFormat().resolvedOptions().locale;

/** These have a decimal point, and yet a semicolon between the items of a list. */
const SEMICOLON_REGIONS = ["CH", "LI"];

/** The day where this device is, as 2026-12-31, which a spreadsheet reads in any region. */
const isoDay = (date: Date): string => new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * A file for a spreadsheet. The byte order mark tells Excel that it is UTF-8, and where decimals have a comma it wants
 * semicolons between cells. Put a name first, where its quotes hold even if the spreadsheet splits at the other mark.
 */
export function csvOf(
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
  locale = systemLocale(),
): string {
  const point = (0.5).toLocaleString(locale).includes(",") ? "," : ".";
  const separator = point === "," || SEMICOLON_REGIONS.includes(new Intl.Locale(locale).region ?? "") ? ";" : ",";
  const written = (cell: Cell): string => {
    if (typeof cell === "string") return quoted(NOT_TEXT.test(cell) ? `'${cell}` : cell);
    if (typeof cell === "number") return String(Number(cell.toFixed(2))).replace(".", point);
    return cell ? isoDay(cell) : "";
  };
  const lines = [
    headings.map((heading) => (/[,;"]/.test(heading) ? quoted(heading) : heading)),
    ...rows.map((row) => row.map(written)),
  ];
  return `\uFEFF${lines.map((line) => `${line.join(separator)}\r\n`).join("")}`;
}

export function resultsCsv({ holes, entrants }: Pick<Standings, "holes" | "entrants">): string {
  const numbers = Array.from({ length: holes }, (_, i) => i + 1);
  return csvOf(
    [t`Name`, t`Place`, t`To par`, t`Total`, t`Holes played`, ...numbers.map((hole) => t`Hole ${hole}`)],
    entrants.map(({ name, place, toPar, scores }) => [
      name,
      ...(scores.length > 0 ? [place, toPar, sum(scores)] : [null, null, null]),
      scores.length,
      ...numbers.map((hole) => scores[hole - 1] ?? null),
    ]),
  );
}
