import { readFileSync } from "node:fs";
import { listFormatter, type Sentence } from "../cards/sentence.js";
import { speaker } from "../cards/speaker.js";
import { LANGUAGE_TAGS, languageOf } from "../protocol/languages.js";

/** The build writes this, from the app's catalogues. The path is right from `src` too. */
const TRANSLATIONS = JSON.parse(readFileSync(new URL("../../dist/server/translations.json", import.meta.url), "utf8"));

const SPEAKERS = Object.fromEntries(
  LANGUAGE_TAGS.map((tag) => [tag, speaker(tag, TRANSLATIONS[tag] ?? {}, listFormatter(tag))]),
);

/** One of the server's sentences in the language of a tag such as `es-MX`, or else in English. */
export const sayIn = (tag: string | undefined, sentence: Sentence): string =>
  SPEAKERS[languageOf(tag ?? "") ?? "en"](sentence);
