import { I18n, type MessageDescriptor } from "@lingui/core";
import { verbatim } from "../../../cards/sentence.js";

class Translator extends I18n {
  override _(message: MessageDescriptor | string, values?: Record<string, unknown>, options?: object): string {
    const given = typeof message === "string" ? { id: message, values, ...options } : message;
    const safe = Object.entries(given.values ?? {}).map(([name, value]) => [
      name,
      typeof value === "string" ? verbatim(value) : value,
    ]);
    return super._(given.id, Object.fromEntries(safe), given);
  }
}

/** What the `t` macro calls. It has its catalogue before any other part of the app is loaded. */
export const i18n: I18n = new Translator({});
