import { expect, test } from "vitest";
import { csvOf, resultsCsv } from "./csv.js";

const rowOf = (name) =>
  resultsCsv({ holes: 1, entrants: [{ name, place: 1, toPar: -7, scores: [-2] }] }).split("\r\n")[1];

test("a card has a row, with blanks for the holes that were not played", () => {
  const entrants = [
    { name: "Zoë", place: 1, toPar: -8, scores: [-1, 3] },
    { name: "Sam 2", place: 2, toPar: 4, scores: [9] },
    { name: "Late", place: null, toPar: 0, scores: [] },
  ];
  expect(resultsCsv({ holes: 2, entrants })).toBe(
    '\uFEFFName,Place,To par,Total,Holes played,Hole 1,Hole 2\r\n"Zoë",1,-8,2,2,-1,3\r\n"Sam 2",2,4,9,1,9,\r\n"Late",,,,0,,\r\n',
  );
});

test.each(["=1+1", "+44", "-x", "@SUM(A1)", "＝1", "007", "1/2", "TRUE", "May 2", "March 2", "Sept. 2"])(
  "%s stays text",
  (name) => {
    expect(rowOf(name)).toBe(`"'${name}",1,-7,-2,1,-2`);
  },
);

test.each(["Mark 2", "Janet 2", "Julia 3", "Declan 2", "Maya 2", "May"])("%s is no date", (name) => {
  expect(rowOf(name)).toBe(`"${name}",1,-7,-2,1,-2`);
});

test("quotes and commas stay inside the name", () => {
  expect(rowOf('Al "Ace", Jr')).toBe('"Al ""Ace"", Jr",1,-7,-2,1,-2');
});

test.each([
  ["en-GB", 'Name,Points,Date\r\n"A; B",3.33,2026-03-04'],
  ["es-MX", 'Name,Points,Date\r\n"A; B",3.33,2026-03-04'],
  ["de-DE", 'Name;Points;Date\r\n"A; B";3,33;2026-03-04'],
  ["pt-BR", 'Name;Points;Date\r\n"A; B";3,33;2026-03-04'],
  ["de-CH", 'Name;Points;Date\r\n"A; B";3.33;2026-03-04'],
])("in %s, cells and decimals have that region's marks", (locale, lines) => {
  const rows = [["A; B", 10 / 3, new Date(2026, 2, 4, 23, 30)]];
  expect(csvOf(["Name", "Points", "Date"], rows, locale)).toBe(`\uFEFF${lines}\r\n`);
});
