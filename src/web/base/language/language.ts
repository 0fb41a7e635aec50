import type { Messages } from "@lingui/core";
import { type LanguageTag, languageOf } from "../../../protocol/languages.js";
import { i18n } from "./i18n.js";

/** The choice is not among the settings, because it is needed before they are loaded. */
const KEY = "underpar/language";

const CATALOGUES = import.meta.glob<{ messages: Messages }>("./catalogues/*.po");

/** The language that the player picked, if any. Reading storage throws where it is blocked. */
export function chosenLanguage(): LanguageTag | undefined {
  try {
    return languageOf(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}

/** Loads the chosen language, or else the first of the browser's that the app has. */
export async function loadLanguage(): Promise<void> {
  const locale = chosenLanguage() ?? navigator.languages.map(languageOf).find(Boolean) ?? "en";
  // Dates and numbers follow the browser's region: in Mexico, Spanish has a decimal point.
  const region = navigator.languages.find((tag) => languageOf(tag) === locale) ?? locale;
  const { messages } = await CATALOGUES[`./catalogues/${locale}.po`]();
  i18n.loadAndActivate({ locale, locales: [region], messages });
  document.documentElement.lang = locale;
}

/** With no language, the app follows the browser again. Every screen survives the reload. */
export function chooseLanguage(language: LanguageTag | undefined): void {
  if (language) localStorage.setItem(KEY, language);
  else localStorage.removeItem(KEY);
  location.reload();
}
