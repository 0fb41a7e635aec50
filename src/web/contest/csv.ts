import { sum } from "../../cards/statistics.js";
import type { Standings } from "../../protocol/contest.js";

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^(\P{L}|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)/iu;

const text = (name: string): string => `"${NOT_TEXT.test(name) ? "'" : ""}${name.replaceAll('"', '""')}"`;

/**
 * The results as a file for a spreadsheet. The byte order mark tells Excel that it is UTF-8.
 * The name comes first, where its quotes hold even if the spreadsheet splits at semicolons.
 */
export function resultsCsv({ holes, entrants }: Pick<Standings, "holes" | "entrants">): string {
  const numbers = Array.from({ length: holes }, (_, i) => i + 1);
  const rows = [
    ["Name", "Place", "To par", "Total", "Holes played", ...numbers.map((hole) => `Hole ${hole}`)],
    ...entrants.map(({ name, place, toPar, scores }) => [
      text(name),
      ...(scores.length > 0 ? [place, toPar, sum(scores)] : ["", "", ""]),
      scores.length,
      ...numbers.map((hole) => scores[hole - 1] ?? ""),
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.join(",")}\r\n`).join("")}`;
}
