import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "./index.js";

const examplesIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => [page, code]);

test.each(["README.md", "docs/library.md"].flatMap(examplesIn))(
  "an example in %s prints what its comments say",
  (_, code) => {
    const printed = execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8", env: {} });
    expect(printed.trim().split("\n")).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, promised]) => promised));
  },
);

// A name may be added to these lists, but never taken from them.
const EXPORTS = {
  top: "RefusalError cardName golf hangten parseCard seededRandom shuffler unwrap",
  golf: "PRESETS deal hint isWinnable legalMoves outcome parseBoard parseDealNumber parsePosition play replay score sightOf solve",
  hangten: "BOTS LEVELS PRESETS coach legalMoves play replay score startMatch viewOf winners",
};

test.each(Object.entries(EXPORTS))("the %s exports are those promised, and each is documented", (part, names) => {
  expect(Object.keys({ ...library, top: library }[part]).sort()).toEqual(names.split(" "));
  const manual = readFileSync("docs/library.md", "utf8");
  for (const name of names.split(" ")) expect(manual).toMatch(new RegExp(`\`${name}[\`(]`));
});

test("a bot that is asked out of turn throws, as the coach does", () => {
  const { hangten, seededRandom, shuffler, unwrap } = library;
  const random = seededRandom(1);
  const match = unwrap(hangten.startMatch({ rules: "standard", players: 4, holes: 1, dealer: 0 }, shuffler(random)));
  for (const ask of [...Object.values(hangten.BOTS), hangten.coach]) {
    expect(() => ask(hangten.viewOf(match, 0), random)).toThrow("This seat has no move to make.");
  }
});
