import { t } from "@lingui/core/macro";
import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { LANGUAGE_TAGS, LANGUAGES, languageOf } from "../../../protocol/languages.js";
import { warn } from "../ui/notices.js";
import { i18n } from "./i18n.js";
import { chooseLanguage, chosenLanguage } from "./language.js";
import "./language.css";

/** Its icon, and each language's own name, are for someone who cannot read the page. */
export function LanguagePicker({ iconOnly }: { readonly iconOnly?: boolean }): ReactNode {
  function choose(tag: string): void {
    try {
      chooseLanguage(languageOf(tag));
    } catch {
      warn(t`This browser cannot save your choice. Change the language in the browser's own settings.`);
    }
  }
  return (
    <label className={iconOnly ? "language button icon" : "language"}>
      <Languages aria-hidden />
      <select aria-label={t`Language`} value={i18n.locale} onChange={(event) => choose(event.currentTarget.value)}>
        {LANGUAGE_TAGS.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGES[tag]}
          </option>
        ))}
        {chosenLanguage() && <option value="">{t`Same as the browser`}</option>}
      </select>
    </label>
  );
}
