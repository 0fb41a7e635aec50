/** The app's languages, each by its own name. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português",
  ja: "日本語",
} as const;

export type LanguageTag = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];

const baseOf = (tag: string): string => tag.split("-")[0].toLowerCase();

/** The language for a tag of any region, if the app has it: Spanish for `es-MX`. */
export const languageOf = (tag: string): LanguageTag | undefined =>
  LANGUAGE_TAGS.find((known) => baseOf(known) === baseOf(tag));
