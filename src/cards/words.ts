const MAX_QUOTED = 40;

/** Someone's text, fit for a message: short, and with nothing that a terminal would obey. */
export function quote(text: string, limit = MAX_QUOTED): string {
  const short = text.length > limit ? `${text.slice(0, limit)}…` : text;
  return `"${short.replace(/[\p{Cc}\p{Cf}]/gu, "\uFFFD")}"`;
}

/** Enough of a JSON value to name it in a refusal, however deeply it is nested. */
export function asText(value: unknown): string {
  if (typeof value !== "object" || !value) return String(value);
  return Array.isArray(value) ? "[…]" : "{…}";
}

/** "1 card", "2 cards". */
export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`;

// Not Intl.ListFormat, which is slow to make, at every move or at the command's start.
const listed = (items: readonly string[], conjunction: string): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");

/** "a, b or c". */
export const oneOf = (items: readonly string[]): string => listed(items, "or");

/** "a, b and c". */
export const allOf = (items: readonly string[]): string => listed(items, "and");

/** A score with a true minus sign. */
export const formatScore = (score: number): string => String(score).replace("-", "−");

const ENDINGS: Readonly<Record<string, string | undefined>> = { one: "st", two: "nd", few: "rd" };

/** "1st", "12th". */
export const ordinal = (number: number): string =>
  `${number}${ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th"}`;
