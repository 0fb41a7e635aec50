import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { type Language, type Sentence, wordsIn } from "./sentence.js";

/** Says sentences in a language, given its translation of each English text. Each is compiled when it is first said. */
export function speaker(
  locale: string,
  translations: Readonly<Record<string, string | undefined>>,
  join: Language["join"],
): (sentence: Sentence) => string {
  const i18n = setupI18n({ locale, messages: { [locale]: {} } });
  function idOf(text: string): string {
    i18n.messages[text] ??= compileMessage(translations[text] ?? text);
    return text;
  }
  return (sentence) => wordsIn({ i18n, idOf, join }, sentence);
}
