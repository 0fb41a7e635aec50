import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const css = readFileSync(new URL("tokens.css", import.meta.url), "utf8");
const looks = (kind) => [...css.matchAll(new RegExp(`\\[data-${kind}="(\\w+)"\\] \\{([^}]*)`, "g"))];

/** A token's colour in a theme, from the first place where `rules` sets it. */
function colour(name, theme, rules = css) {
  const [light, dark = light] = rules.match(new RegExp(`--${name}: (.*);`))[1].match(/#\w{6}/g);
  return { light, dark }[theme];
}

/** WCAG 2's relative luminance, and its contrast ratio. */
function luminance(hex) {
  const channels = hex.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16) / 255);
  const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}
function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The least that WCAG's level AA allows. */
const [TEXT, SHAPE] = [4.5, 3];

test("the contrast of known colours is right", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54);
});

test("there are four felts and four card backs", () => {
  expect([looks("felt").length, looks("back").length]).toEqual([4, 4]);
});

describe.each(["light", "dark"])("in the %s theme", (theme) => {
  for (const [, felt, rules] of looks("felt")) {
    test(`words, cards and rings stand out on every part of the ${felt} felt`, () => {
      for (const part of ["felt", "felt-lit", "felt-edge"]) {
        const ground = colour(part, theme, rules);
        expect(contrast(colour("on-felt-soft", theme, rules), ground)).toBeGreaterThanOrEqual(TEXT);
        expect(contrast(colour("on-felt", theme), ground)).toBeGreaterThanOrEqual(TEXT);
        for (const shape of ["card", "accent", "accent-lit"])
          expect(contrast(colour(shape, theme), ground)).toBeGreaterThanOrEqual(SHAPE);
      }
    });
  }

  // A back has a border in the colour of a card's face, which sets it off from any felt.
  for (const [, back, rules] of looks("back")) {
    test(`the ${back} back is not taken for a card's face`, () => {
      expect(contrast(colour("card-back", theme, rules), colour("card", theme))).toBeGreaterThanOrEqual(SHAPE);
    });
  }
});
