import { expect, test } from "vitest";
import { lineupOf, youAmong } from "./lineup.js";

const person = (name) => ({ name, level: null });
const computer = (name) => ({ name, level: "club" });

test.each([
  [
    [person(""), computer("Birdie")],
    ["You", "Birdie"],
  ],
  [
    [computer(""), person(""), computer("Birdie"), computer("")],
    ["Bogey", "You", "Birdie", "Bogey 2"],
  ],
  [
    [computer("You"), person("Ann")],
    ["You 2", "Ann"],
  ],
  [
    [computer("Sam"), person("Sam")],
    ["Sam 2", "Sam"],
  ],
  [
    [person("Sam"), person("sam"), person("Sam 2"), person("")],
    ["Sam", "sam 2", "Sam 2 2", "Player 4"],
  ],
  [
    [person("   "), person("x".repeat(30))],
    ["Player 1", "x".repeat(30)],
  ],
])("no two seats have one name: %j", (players, names) => {
  expect(lineupOf(players, youAmong(players)).players.map(({ name }) => name)).toEqual(names);
});
