import { expect, test } from "vitest";
import { arrange } from "./arrange.js";

const HANG_TEN = { rows: 2, columns: 5, piles: true, commons: 4 };
const TABLES = [
  ...[3, 4, 5].map((rivals) => ({ ...HANG_TEN, rivals })),
  ...[
    [2, 2],
    [2, 3],
    [2, 4],
    [3, 3],
  ].flatMap(([rows, columns]) =>
    [1, 2, 3, 4, 5].map((rivals) => ({ rows, columns, piles: false, commons: 3, rivals })),
  ),
];
const USUAL = { rem: 16, largeCards: false, leftHanded: false };

/** The room that is left for the table on a phone, on its side, and on a laptop. */
const [PHONE, SIDEWAYS, LAPTOP] = [
  { width: 360, height: 536 },
  { width: 834, height: 306 },
  { width: 1252, height: 688 },
];

const overlap = (a, b) =>
  Math.min(a.left + a.width - b.left, b.left + b.width - a.left, a.top + a.height - b.top, b.top + b.height - a.top) >
  1;

test.each([
  PHONE,
  SIDEWAYS,
  LAPTOP,
  { width: 320, height: 394 },
  { ...PHONE, largeCards: true, leftHanded: true },
  { ...SIDEWAYS, leftHanded: true },
  { width: 360, height: 420, rem: 32 },
  { width: 834, height: 250, rem: 32 },
])("every table fits %j, and no part lies over another", (room) => {
  for (const table of TABLES) {
    const { near, commons, rivals } = arrange({ ...USUAL, ...room, ...table });
    const parts = [near, commons, ...rivals];
    const outside = ({ left, top, width, height }) =>
      Math.max(-left, -top, left + width - room.width, top + height - room.height) > 1;
    expect(rivals).toHaveLength(table.rivals);
    expect(parts.filter(outside), JSON.stringify(table)).toEqual([]);
    expect(
      parts.filter((a) => parts.some((b) => a !== b && overlap(a, b))),
      JSON.stringify(table),
    ).toEqual([]);
  }
});

test("rivals' cards are always shown at the usual size of text, and grow with the room", () => {
  const smallest = (room) =>
    Math.min(...TABLES.map((table) => arrange({ ...USUAL, ...room, ...table }).rivals[0].card));
  expect(smallest(PHONE)).toBeGreaterThanOrEqual(23);
  expect(smallest(SIDEWAYS)).toBeGreaterThanOrEqual(23);
  expect(smallest(LAPTOP)).toBeGreaterThanOrEqual(50);
});

test("large cards put the rivals' layouts away, and show every card that can be taken at full size", () => {
  const { near, commons, rivals } = arrange({ ...USUAL, ...PHONE, ...HANG_TEN, rivals: 5, largeCards: true });
  expect(rivals.map(({ card }) => card)).toEqual([0, 0, 0, 0, 0]);
  expect(Math.min(near.card, commons.card, rivals[0].pile)).toBeGreaterThanOrEqual(48);
});
