import { writeFileSync } from "node:fs";
import { COMPUTER_NAMES } from "../dist/match/seats.js";
import { LANGUAGE_TAGS, LANGUAGES } from "../dist/protocol/languages.js";
import { commands } from "./engines/drivers.js";
import { FILLER, textsInPage, useLanguage, usePseudoLanguage } from "./engines/languages.js";
import { tabOf } from "./engines/tab.js";
import { LEGS } from "./engines/tour.js";
import { caption, expect, lanUrl, PHONE, test } from "./support/app.js";
import { robotAt } from "./support/online.js";

const NAMES = [
  "Underpar",
  ...COMPUTER_NAMES,
  "North",
  "East",
  "South",
  "West",
  "Friday",
  "Sundays",
  ...Object.values(LANGUAGES),
];
/** What is the same in every language: addresses, quoted input, codes and cards, a key, a board's format, and names. */
const SAME = new RegExp(
  [
    /\S*(#\/|underpar\.test)\S*/,
    /"[^"]*"/,
    /\b[A-Z\d]+\b/,
    /^Esc$/,
    /^(Talon|Foundations):/,
    /golf, easy, open . strict/,
  ]
    .map(({ source }) => source)
    .concat(NAMES)
    .join("|"),
  "gm",
);

const isEnglish = (text) =>
  text
    .replace(SAME, "")
    .split(/[^\p{L}]+/u)
    .some((word) => word.length > 1 && /[aeiou]/i.test(word) && !word.includes(FILLER));

/** A name can be of any length, so a label that holds one may be shortened. */
const cutOff = (texts) =>
  texts.filter(({ text, cut }) => cut && !NAMES.some((name) => text.includes(name))).map(({ text }) => text);

for (const leg of LEGS) {
  test(`in a pseudo-language with longer words, no text is English or cut off: ${leg.name}`, async ({
    device,
    server,
  }) => {
    test.slow();
    const page = await device({ viewport: PHONE.viewport, reducedMotion: "reduce" });
    await usePseudoLanguage(page);
    const tab = tabOf(commands(page), lanUrl(server));
    await page.goto("./");
    await leg.walk(tab, server, async (screen) => {
      await tab.rest();
      const texts = await page.evaluate(textsInPage);
      const faults = {
        english: texts.filter(({ text }) => isEnglish(text)).map(({ text }) => text),
        cut: cutOff(texts),
      };
      expect.soft(faults, screen).toEqual({ english: [], cut: [] });
    });
  });

  for (const language of LANGUAGE_TAGS.filter((tag) => tag !== "en")) {
    test(`in ${language}, no text is cut off: ${leg.name}`, async ({ device, server }) => {
      test.slow();
      const page = await device({ viewport: PHONE.viewport, reducedMotion: "reduce" });
      const tab = tabOf(commands(page), lanUrl(server));
      await page.goto("./");
      await useLanguage(tab, language);
      let count = 0;
      await leg.walk(tab, server, async (screen) => {
        await tab.rest();
        // For translators to look at.
        const name = `${String(count++).padStart(2, "0")} ${screen}.png`;
        writeFileSync(test.info().outputPath(name), await tab.screenshot());
        expect.soft(cutOff(await page.evaluate(textsInPage)), screen).toEqual([]);
      });
    });
  }
}

test("the language follows the browser's, and only its catalogue is fetched", async ({ device }) => {
  for (const [locale, language] of [
    ["es-MX", "es"],
    ["pt-PT", "pt-BR"],
    ["fi-FI", "en"],
  ]) {
    const page = await device({ locale });
    const fetched = [];
    page.on("request", (request) => fetched.push(...LANGUAGE_TAGS.filter((tag) => request.url().includes(`/${tag}-`))));
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(fetched).toEqual([language]);
  }
});

test("a chosen language outlasts a reload, and the games' own sentences are in it", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Deutsch");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await page.goto("#/golf/golf/2");
  await page.reload();
  await page.locator("button.pile").first().waitFor();
  await page.keyboard.press("1");
  await expect(caption(page)).toContainText(/Sechs.*Zwei.*Ass oder.*Drei/);
});

test("a name that looks like a tag, a placeholder or an escape stays as it was typed", async ({ page, server }) => {
  const host = robotAt(server);
  const { room } = await host.ask("create", { name: "<0>{a}\\x41</0>", rules: "standard", holes: 1 });
  await page.goto(`#/room/${room}`);
  await page.getByRole("textbox", { name: "Your name" }).fill("North");
  await page.getByRole("button", { name: "Take a seat" }).click();
  await expect(page.getByText(/Waiting for <0>\{a\}\\\u2060?x41<\/0>/)).toBeVisible();
  host.close();
});
