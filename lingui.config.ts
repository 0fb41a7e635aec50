import babel from "@lingui/cli/api/extractors/babel";
import { formatter } from "@lingui/format-po";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { LANGUAGES } from "./src/protocol/languages.ts";

const { match, extract } = babel.default ?? babel;

/** Besides the app's macros, this finds each `sentence("…")`, which code that only `tsc` compiles has in their place. */
const extractor = {
  match: (file) => match(file),
  async extract(file, code, found, context) {
    const marked = code.replace(/\bsentence\(\s*(?=["'])/g, "$&/*i18n*/");
    if (!/@lingui\/\w+\/macro|\/\*i18n\*\//.test(marked)) return;
    const withId = (one) => (one.message ? one : { ...one, id: generateMessageId(one.id), message: one.id });
    await extract(file, marked, (one) => found(withId(one)), context);
  },
};

export default {
  locales: Object.keys(LANGUAGES),
  sourceLocale: "en",
  catalogs: [
    { path: "src/web/base/language/catalogues/{locale}", include: ["src"], exclude: ["**/*.test.ts", "**/*.d.ts"] },
  ],
  format: formatter({ lineNumbers: false }),
  orderBy: "origin",
  extractors: [extractor],
  runtimeConfigModule: { i18n: ["#language/i18n", "i18n"], Trans: ["#language/Trans", "Trans"] },
};
