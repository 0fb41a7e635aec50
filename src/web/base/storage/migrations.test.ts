import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unwrap } from "../../../cards/result.js";
import { checkGames, parseContents, parseItems } from "./export-file.js";
import { Finished, LocalMatch, Round } from "./formats.js";
import { migrated, namesTheUnknown } from "./migrations.js";

const file = unwrap(parseContents(readFileSync("e2e/samples/export-1.json", "utf8")));

test("from format 1, a match names its game, and a person who gave no name has none", () => {
  const [match] = unwrap(parseItems(file, "matches", LocalMatch));
  expect(match).toMatchObject({ game: "hangten", record: file.matches[0].record });
  expect(match.players.map(({ name }) => name)).toEqual(["", "Birdie", "Bogey", "Mulligan"]);
});

test("from format 1, a round's hole gets the same id on its shelf and in the archive", () => {
  const [{ id, holes }] = unwrap(parseItems(file, "rounds", Round));
  const games = unwrap(parseItems(file, "games", Finished));
  expect(holes.map((hole) => hole.id)).toEqual([`${id}-100`, `${id}-101`]);
  expect(games).toContainEqual(holes[0].result);
  expect(checkGames(games).ok).toBe(true);
});

test("an item that never had its format's shape is refused at the place, and is not taken for a newer one", () => {
  const { error } = migrated("rounds", Round, 1, { ...file.rounds[0], holes: null });
  expect(error.issues[0].path).toEqual(["holes"]);
  expect(namesTheUnknown(error)).toBe(false);
  expect(namesTheUnknown(migrated("matches", LocalMatch, 2, { ...file.matches[0], game: "skyjo" }).error)).toBe(true);
});
