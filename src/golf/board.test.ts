import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK } from "../cards/card.js";
import { unwrap } from "../cards/result.js";
import { showPosition } from "../cli/shared/cards.js";
import { MAX_BOARD, parseBoard, parsePosition, parseRealBoard } from "./board.js";
import { deal } from "./deal.js";
import { PRESETS } from "./presets.js";
import { replay } from "./rules.js";
import { solve } from "./solver/index.js";

const DEAL = deal(1);

const LINES = `Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
2D KD 3H AH AC
9H KC 2S 3C 4D
JC 9S KS 4C 7S
5D 5S 9D 5C 3S
7H AD QD TS TD
7C QC JS QH 4S
`;

const SOLVITAIRE = JSON.stringify(
  { "tableau piles": DEAL.columns, hole: "TH", stock: DEAL.stock.toReversed() },
  null,
  2,
).replace(/"T([CDHS])"/g, '"10$1"');

const suits = (symbols) => (text) =>
  text.replace(/\b(10|[A2-9TJQK])([CDHS])\b/g, (_, rank, suit) => rank + symbols["CDHS".indexOf(suit)]);

describe.each([
  ["our JSON", JSON.stringify(DEAL, null, 2)],
  ["black-hole-solver's board", LINES],
  ["Solvitaire's JSON", SOLVITAIRE],
])("%s", (_, board) => {
  test.each([
    ["as written", (text) => text],
    ["in lower case", (text) => text.toLowerCase()],
    ["in upper case", (text) => text.toUpperCase()],
    ["with a byte-order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["with CR", (text) => text.replaceAll("\n", "\r")],
    ["with blank lines and indents", (text) => `\n${text.replaceAll("\n", " \n\n\t")}`],
    ["with 10 for T", (text) => text.replace(/\bT([CDHS])\b/g, "10$1")],
    ["with suit symbols", suits("♣♦♥♠")],
    ["with a phone's suit symbols", suits([..."♣♦♥♠"].map((symbol) => `${symbol}\uFE0F`))],
    ["with a space before each suit", suits([" C", " ♦", " h", " ♠"])],
  ])("reads %s", (_, change) => {
    expect(unwrap(parseBoard(change(board)))).toEqual(DEAL);
  });

  test("takes the preset that it is given", () => {
    expect(unwrap(parseBoard(board, "strict")).rules).toBe("strict");
  });
});

test("lines may have commas, tabs, comments, and their labels in any order", () => {
  const [talon, foundations, ...columns] = LINES.split("\n");
  const text = ["# Deal 1", ...columns.map((line) => line.replaceAll(" ", ",\t")), foundations, talon].join("\n");
  expect(unwrap(parseBoard(text))).toEqual(DEAL);
});

test("a dash or a bare label is an empty pile", () => {
  expect(unwrap(parseBoard("Talon:\nFoundations: -\n-\n:\n: 5H 6H\n-\n-\n-\nKS", "open"))).toEqual({
    rules: "open",
    foundation: null,
    stock: [],
    columns: [[], [], ["5H", "6H"], [], [], [], ["KS"]],
  });
});

test("Solvitaire's hole may be null", () => {
  expect(unwrap(parsePosition({ "tableau piles": DEAL.columns, hole: null, stock: [] })).foundation).toBe(null);
});

test("a position keeps its own preset", () => {
  expect(unwrap(parsePosition(deal(5, "open")))).toEqual(deal(5, "open"));
});

test.each([
  [LINES.replace("4S", "8h"), "Line 9: 8♥ is on the board already (Line 1)."],
  [LINES.replace("KD", "ZZ"), 'Line 4: "ZZ" is not a card.'],
  [`My board\n${LINES}`, 'Line 1: "My" is not a card.'],
  [LINES.replace("4H\n2D", "4H 2D\n"), "Line 3: There are 6 cards here. The limit is 5."],
  [LINES.replace("JD 5H KH AS 4H\n", ""), "A board has 7 columns, not 6."],
  [LINES.replace("Foundations: TH\n", ""), 'The board has no "Foundations:" line.'],
  [`${LINES}Talon: AS`, 'Line 10: This is a second "Talon:" line.'],
  [" \n", "The board is empty."],
  ['{"stock": [],\n"columns": [],}', "The board is not valid JSON at line 2."],
  [LINES.padEnd(MAX_BOARD + 1), "A board has at most 65536 characters."],
])("refuses a bad board, and names the cause: %#", (text, message) => {
  expect(parseBoard(text)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});

test.each([
  [[], "A position is a JSON object"],
  [{ ...DEAL, rules: "spider" }, '"spider" is not a Golf preset.'],
  [{ columns: DEAL.columns, stock: [] }, '"foundation" is missing.'],
  [{ "tableau piles": DEAL.columns, stock: [] }, '"hole" is missing.'],
  [{ ...DEAL, foundation: "JD" }, "Column 1: J♦ is on the board already (Foundation)."],
  [{ ...DEAL, stock: ["8H", "8H"] }, "Stock: 8♥ is on the board already (Stock)."],
  [{ ...DEAL, stock: "8H" }, 'Stock: "8H" is not a list of cards.'],
  [{ ...DEAL, columns: DEAL.columns.with(2, [5]) }, 'Column 3: "5" is not a card.'],
  [{ ...DEAL, stock: DEAL.columns.flat().slice(0, 18) }, "Stock: There are 18 cards here. The limit is 17."],
])("refuses a bad position, and names the cause: %#", (value, message) => {
  expect(parsePosition(value)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
});

test("any field may hold any value: it is read or refused, never thrown at", () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(DEAL)), fc.jsonValue(), (field, value) => {
      const result = parsePosition({ ...DEAL, [field]: value });
      expect(result.ok ? result.value.columns : result.message).toEqual(result.ok ? DEAL.columns : expect.any(String));
    }),
  );
});

const played = (position, moves) => unwrap(replay(position, moves));

/** Every position of a few holes, to their end: columns empty in many places, and at last the stock. */
const MID_GAME = [deal(1), deal(2), deal(7, "open")].flatMap((start) => played(start, solve(start).moves));

test("reads every board of a game as PySolFC writes it, with blank lines for empty columns", () => {
  for (const position of MID_GAME) {
    const { stock, foundation, columns, rules } = position;
    const lines = [`Foundations: ${foundation ?? "-"}`, ...columns.map((column) => column.join(" "))];
    const text = `${stock.length > 0 ? `Talon: ${stock.join(" ")}\n` : ""}${lines.join("\n")}\n`;
    for (const variant of [text, `\n${text}\n\n`, text.replaceAll("\n", "\r\n")]) {
      expect(unwrap(parseBoard(variant, rules))).toEqual(position);
    }
  }
});

test("reads our own picture of every board of a game, with the preset of its title", () => {
  for (const position of MID_GAME) {
    const text = `${PRESETS[position.rules].name}, deal 2\n\n${showPosition(position)}\n`;
    expect(unwrap(parseBoard(text))).toEqual(position);
  }
});

test("reads the first board of black-hole-solver's output", () => {
  const [talon, foundations, ...columns] = LINES.trim().split("\n");
  const board = ["[START BOARD]", foundations, talon, ...columns.map((line) => `: ${line}`), "[END BOARD]"].join("\n");
  expect(unwrap(parseBoard(board))).toEqual(DEAL);
  expect(unwrap(parseBoard(`Solved!\n\n${board}\n\nDeal talon\n${board.replace("TH", "8H")}`))).toEqual(DEAL);
});

test.each([
  ["Foundations: TH\n\n\nAS\n\n2S\n3S\n4S\n5S\n", "A board has 7 columns, not 5."],
  ["1  2  3  4  5  6  7\n    AS 2S\nFoundation: TH", "Line 2: These cards do not line up"],
  [" 1  2  3  4  5  6  7\nAS\n   2S\nFoundation: TH", "Line 3: These cards do not line up"],
])("does not guess which columns are empty: %#", (text, message) => {
  expect(parseBoard(text).message).toContain(message);
});

describe("a board with no stock", () => {
  const withoutStock = ({ stock, ...rest }) => rest;
  const faceDown = (position) => ({
    position: { ...position, stock: DECK.filter((card) => position.stock.includes(card)) },
    faceDown: true,
  });
  const later = played(DEAL, "dd2").at(-1);

  test("has the rest of the deck if its columns are full", () => {
    expect(unwrap(parseRealBoard(LINES.replace(/Talon.*\n/, "")))).toEqual(faceDown(DEAL));
    expect(unwrap(parseRealBoard(withoutStock(deal(3, "open"))))).toEqual(faceDown(deal(3, "open")));
    expect(unwrap(parseRealBoard(LINES))).toEqual({ position: DEAL, faceDown: false });
  });

  test("has the rest of the deck if the cards that are gone are given", () => {
    expect(unwrap(parseRealBoard(withoutStock(later), { gone: ["10h", "8♥", "2C"] }))).toEqual(faceDown(later));
  });

  test("has otherwise an empty stock, in lines", () => {
    const text = LINES.replace(/Talon.*\n/, "").replace(" 4H", "");
    expect(unwrap(parseRealBoard(text))).toMatchObject({ position: { stock: [] }, faceDown: false });
  });

  test.each([
    [undefined, '"stock" is missing.'],
    [["TH", "JD"], "J♦ is on the board already"],
    [["TH", "1X"], '"1X" is not a card.'],
  ])("is refused with %j gone", (gone, message) => {
    expect(parseRealBoard(withoutStock(later), { gone }).message).toContain(message);
  });

  test("is refused if too many cards are left for a stock", () => {
    const board = { foundation: "TH", columns: DEAL.columns.with(0, []) };
    expect(parseRealBoard(board, { gone: [] }).message).toContain("That leaves 21 cards");
  });
});
