import type { I18n } from "@lingui/core";

/** Several things in a row: "a, b and c", or "a, b or c". */
export interface List {
  readonly list: "and" | "or";
  readonly items: readonly Fact[];
}

/** A number that is always shown with one decimal. */
export interface Tenths {
  readonly tenths: number;
}

export type Fact = string | number | Tenths | Sentence | List;

/**
 * Something to tell a player, before it is put into any language: an ICU message in English, and the facts that fill
 * it. It is plain data, so it can leave a worker or the server.
 */
export interface Sentence {
  readonly text: string;
  readonly facts?: Readonly<Record<string, Fact>>;
}

/** A `text` that is written out in the call goes into the translators' catalogues. */
export const sentence = (text: string, facts?: Sentence["facts"]): Sentence => (facts ? { text, facts } : { text });

export const tenths = (number: number): Tenths => ({ tenths: Math.round(10 * number) });
export const listOf = (items: readonly Fact[]): List => ({ list: "and", items });
export const choiceOf = (items: readonly Fact[]): List => ({ list: "or", items });

/** Whole sentences, one after the other. */
export const paragraph = (first: Sentence, ...others: readonly (Sentence | false | undefined)[]): Sentence =>
  others.reduce<Sentence>((before, after) => (after ? sentence("{before} {after}", { before, after }) : before), first);

/** Lingui reads `\x41` as "A" even in a player's name. An invisible character after the backslash prevents that. */
export const verbatim = (text: string): string => text.replace(/\\(?=[ux][\da-fA-F]{2})/g, "\\\u2060");

export interface Language {
  readonly i18n: I18n;
  /** Where the catalogue keeps the translation of this English text. */
  idOf(text: string): string;
  join(items: readonly string[], list: List["list"]): string;
}

/** Puts a sentence into words. */
export function wordsIn(language: Language, { text, facts = {} }: Sentence): string {
  const { i18n, idOf, join } = language;
  const digits = (number: number, minimumFractionDigits = 0): string =>
    i18n.number(number, { minimumFractionDigits, signDisplay: "negative" }).replace("-", "−");
  function wordsFor(fact: Fact): string | number {
    if (typeof fact === "string") return verbatim(fact);
    // A count stays a number, so that it can choose a plural.
    if (typeof fact === "number") return fact >= 0 ? fact : digits(fact);
    if ("tenths" in fact) return digits(fact.tenths / 10, 1);
    return "list" in fact ? join(fact.items.map(wordsFor).map(String), fact.list) : wordsIn(language, fact);
  }
  return i18n._(idOf(text), Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, wordsFor(fact)])));
}

/** Joins lists as a language does. A formatter is slow to make, so each waits until it is needed. */
export function listFormatter(locale: string): Language["join"] {
  const formats: { and?: Intl.ListFormat; or?: Intl.ListFormat } = {};
  return (items, list) => {
    formats[list] ??= new Intl.ListFormat(locale, { type: list === "and" ? "conjunction" : "disjunction" });
    return formats[list].format(items);
  };
}
