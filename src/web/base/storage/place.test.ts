import { expect, test } from "vitest";
import { mergePlaces, preferred } from "./place.js";

const key = (token, state, rest) => ({ venue: "room", code: "BKTRZF", token, state, chosenAt: 0, ...rest });

test("of two copies of a key, an answered one stands, and then the later", () => {
  expect(mergePlaces(key("a", "held"), key("a", "sent")).state).toBe("held");
  expect(mergePlaces(key("a", "held"), key("a", "removed")).state).toBe("removed");
  expect(mergePlaces(key("a", "removed"), key("a", "held")).state).toBe("held");
});

test("a merge never forgets the coach's help", () => {
  expect(mergePlaces(key("a", "held", { coached: 2 }), key("a", "held", { coached: 1 })).coached).toBe(2);
});

test("a table is listed once, by the key that holds a place and was chosen last", () => {
  const keys = [
    key("lost", "moved", { chosenAt: 9 }),
    key("old", "held", { chosenAt: 1 }),
    key("new", "held", { chosenAt: 2 }),
    key("unanswered", "sent", { code: "BCDFGH" }),
    key("entry", "held", { venue: "contest" }),
  ];
  expect(preferred(keys).map(({ token }) => token)).toEqual(["new", "entry"]);
});
