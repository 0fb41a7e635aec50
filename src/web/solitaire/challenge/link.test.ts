import fc from "fast-check";
import { expect, test } from "vitest";
import { below, seededRandom } from "../../../cards/random.js";
import { unwrap } from "../../../cards/result.js";
import { deal } from "../../../golf/deal.js";
import { RULES } from "../../../golf/presets.js";
import { legalMoves, outcome, play } from "../../../golf/rules.js";
import { MAX_NAME_LENGTH } from "../../../protocol/limits.js";
import { dealCode, startOf } from "../../base/storage/dealt.js";
import { dealsOf, scoresOf } from "./course.js";
import { formatChallenge, parseChallenge } from "./link.js";

function lineOf(dealt, choose) {
  let moves = "";
  for (
    let position = startOf(dealt);
    outcome(position) === "playing";
    position = unwrap(play(position, moves.at(-1)))
  ) {
    moves += choose(legalMoves(position));
  }
  return moves;
}

function sent(course, names, seed = 1) {
  const random = seededRandom(seed);
  // Mostly plays, as a person does, since those make the longest lines.
  const choose = (legal) => legal[below(random() < 0.9 ? Math.max(1, legal.length - 1) : legal.length, random)];
  const rows = names.map((name) => ({
    id: below(2 ** 24, random),
    name,
    holes: dealsOf(course).map((dealt) => ({ moves: lineOf(dealt, choose), assisted: random() < 0.5 })),
  }));
  return { course, rows };
}

test("eight rows of nine holes, under the longest names, read back from under 1,900 characters", () => {
  const deals = fc.bigInt({ min: 1n, max: 10n ** 20n - 1n });
  const property = fc.property(fc.constantFrom(...RULES), deals, fc.nat(), (rules, first, seed) => {
    const challenge = sent({ rules, deal: String(first), holes: 9 }, Array(8).fill("語".repeat(MAX_NAME_LENGTH)), seed);
    const text = formatChallenge(challenge);
    expect(text).toMatch(/^[\da-z]{1,1900}$/i);
    expect(unwrap(parseChallenge(text))).toEqual(challenge);
  });
  fc.assert(property, { seed: 14, numRuns: 20 });
});

test.each([
  { rules: "golf", deal: "20261225003", holes: 1, day: "2026-12-25" },
  { rules: "open", deal: dealCode(deal(7, "open")), holes: 1 },
])("one hole reads back: $deal", (course) => {
  const challenge = sent(course, ["Zoë 🏌️", ""]);
  expect(unwrap(parseChallenge(`${formatChallenge(challenge)}.`))).toEqual(challenge);
});

test("a link that was sent is read for good", () => {
  const { course, rows } = unwrap(parseChallenge("W3tBoGrnivzLdC3DclRi0h8KspdEu"));
  expect(course).toEqual({ rules: "golf", deal: "2", holes: 1 });
  expect(rows.map((row) => [row.name, ...scoresOf(course, row)])).toEqual([["Ann", -5]]);
});

test("a link that is cut anywhere, or has any letter changed, is damaged", () => {
  const text = formatChallenge(sent({ rules: "easy", deal: "24", holes: 9 }, ["Ann", "Bo"]));
  for (let i = 0; i < text.length; i++) {
    const changed = text.slice(0, i) + (text[i] === "a" ? "b" : "a") + text.slice(i + 1);
    for (const damaged of [text.slice(0, i), changed]) expect(parseChallenge(damaged).code).toBe("damaged");
  }
  for (const other of ["0", "%20", "a".repeat(1e6)]) expect(parseChallenge(other).code).toBe("damaged");
});

test("a course that cannot be played is damaged, whatever its check", () => {
  const { rows } = sent({ rules: "golf", deal: "2", holes: 1 }, ["Ann"]);
  for (const course of [{ deal: "02" }, { deal: "2", day: "2026-02-30" }]) {
    expect(parseChallenge(formatChallenge({ course: { rules: "golf", holes: 1, ...course }, rows })).code).toBe(
      "damaged",
    );
  }
});

test("a name comes out as one plain line", () => {
  const text = formatChallenge(sent({ rules: "golf", deal: "2", holes: 1 }, ["\u202EAnn\n<b>"]));
  expect(unwrap(parseChallenge(text)).rows[0].name).toBe("Ann <b>");
});
